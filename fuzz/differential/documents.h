// The JSON forms that the fuzzer's records share with the harness. See docs/fuzzer-records.md.
#pragma once

#include <optional>

#include "fuzz/differential/comparison.h"
#include "model/report/json.h"

namespace tickwise::fuzz {

using report::Json;
using report::text_of;

Json to_json(const std::optional<Schedule>& schedule);
Json to_json(const oracle::Observation& observation);
Json to_json(const oracle::RuntimeInfo& runtime);
// `symptom`, `schedule`, `expected`, `observed`, and `transformed` if there is a transform.
Json to_json(const Comparison& difference);

}  // namespace tickwise::fuzz
