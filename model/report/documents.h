// The JSON of `run` and `orders`. docs/commands.md says what each field means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/report/subject.h"

namespace tickwise::report {

std::string run_document(const Subject& subject, const Run& run);
// The orders must have their traces. `runtime` and `confirmed` are null, for whoever replays them
// to fill in.
std::string orders_document(const Subject& subject, const Listing& listing,
                            std::optional<std::int64_t> jitter_ms);
std::string schedule_document(const Schedule& schedule);

}  // namespace tickwise::report
