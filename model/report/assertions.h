// What users' own tests ask of an output. Each throws a Refusal if the model cannot tell.
#pragma once

#include <cstdint>
#include <optional>

#include "model/report/subject.h"

namespace tickwise::report {

// Whether some schedule prints it.
bool permits(const Subject& subject, const Output& output);
// Whether every schedule does, of those with no more stall than `jitter_ms`.
bool guarantees(const Subject& subject, const Output& output,
                std::optional<std::int64_t> jitter_ms);

}  // namespace tickwise::report
