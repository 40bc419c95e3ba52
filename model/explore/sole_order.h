// A search has to try each way that n timers can fall into batches, even if all print the same. For
// many programs, one more run shows that no schedule can change which callback comes next.
#pragma once

#include <cstdint>
#include <optional>

#include "model/explore/ideal_run.h"

namespace tickwise::explore {

// Whether the run is long enough for a search to cost much more than the proof.
bool is_worth_a_proof(const IdealRun& ideal);

// True only if each schedule with at most `stall_ms` of stalls (any, if absent) prints what `ideal`
// did. False says nothing.
bool proves_sole_order(const Program& program, const HostFactory& host, const Limits& limits,
                       const Run& ideal, std::optional<std::int64_t> stall_ms);

}  // namespace tickwise::explore
