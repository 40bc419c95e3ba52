// Reads, requests and sleeping workers can finish in more orders than a search can try, and their
// times tell apart states that are otherwise one. Yet a program is usually written so that their
// order does not matter. That can be shown with time left out, by letting any callback that waits
// come next, which is more than any schedule can do.
#pragma once

#include "model/host/host.h"
#include "model/trace/run.h"

namespace tickwise::explore {

// A search that has found one order after so many paths had better try the proof.
inline constexpr double kPathsBeforeAnyOrderProof = 100;

// True only if each schedule, with any stalls, prints what `ideal` did. False says nothing.
bool proves_any_order_alike(const Program& program, const HostFactory& host, const Limits& limits,
                            const Run& ideal);

}  // namespace tickwise::explore
