// For a difference that the worker shows and no fresh process does: what must run before it.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "fuzz/differential/reproducer.h"

namespace tickwise::fuzz {

// The shortest sequence found, after which a new worker shows it. It is empty if a new worker shows
// it straight away, and absent if none does. `history` is what the worker had run when it did.
std::optional<std::vector<Repetition>> find_warm_up(Comparer& comparer, const Trial& trial,
                                                    std::vector<oracle::Job> history,
                                                    const std::function<bool()>& should_stop);

// Whether the trial differs in a new worker after that sequence, or in a few turns more.
bool differs_after(Comparer& comparer, std::span<const Repetition> warm_up, const Trial& trial);

}  // namespace tickwise::fuzz
