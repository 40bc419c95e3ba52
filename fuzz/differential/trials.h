// What each check asks of the model, and which runs it then wants from the runtime.
#pragma once

#include <vector>

#include "fuzz/differential/check.h"
#include "fuzz/differential/comparison.h"
#include "fuzz/generate/random.h"
#include "fuzz/tree/printer.h"

namespace tickwise::fuzz {

// Far above what a generated program needs, and low enough that a faulty model or a search through
// very many orders costs a fraction of a second.
inline constexpr Limits kGeneratedLimits{.steps = 2'000'000, .paths = 20'000};

constexpr Process process_for(Check check) {
  return check == Check::Audit ? Process::Fresh : Process::Worker;
}

// The program, compiled, with the model's run on the ideal schedule.
Trial predict(const Source& source, const Profile& profile, const RunOptions& options);

// The trials of one program, from its `ideal` trial. There is one, unless the check is Replay: then
// there is one for each order, and none if there is only one order. `earlier` is a difference that
// a similar program showed. Stalls then tries several schedules like its own, and Replay a sole
// order too.
std::vector<Trial> plan_trials(const Comparer& comparer, Check check, const Source& source,
                               Trial ideal, Random& random, const Comparison* earlier = nullptr);
std::vector<Trial> plan_trials(const Comparer& comparer, Check check, const Source& source,
                               Random& random, const Comparison* earlier = nullptr);

}  // namespace tickwise::fuzz
