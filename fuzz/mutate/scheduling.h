// What a run's trace says about its scheduling, as features for a guided search to collect.
#pragma once

#include <cstdint>
#include <vector>

#include "model/trace/event.h"

namespace tickwise::fuzz {

// The number below `bound` that each feature hashes to. A feature is one of these.
// - A kind of callback was queued, was cancelled or threw, in some phase, while some kind ran that
//   some other kind had queued.
// - Four kinds queued each other in turn.
// - A kind that some kind had queued ran, in some phase, past an older one of some kind.
std::vector<std::uint32_t> scheduling_features(const Trace& trace, std::uint32_t bound);

}  // namespace tickwise::fuzz
