// What a run's trace says about its scheduling, as features for a guided search to collect.
#pragma once

#include <cstdint>
#include <span>

#include "model/trace/event.h"

namespace tickwise::fuzz {

// Sets to 1 the element of `marks` that each feature hashes to. A feature is one of these.
// - A kind of callback was queued, was cancelled or threw, in some phase, while some kind ran that
//   some other kind had queued.
// - Four kinds queued each other in turn.
// - A kind that some kind had queued ran, in some phase, past an older one of some kind.
void mark_scheduling(const Trace& trace, std::span<std::uint8_t> marks);

}  // namespace tickwise::fuzz
