#include "fuzz/cli/exhaustive.h"

#include <utility>
#include <vector>

#include "fuzz/cli/job.h"
#include "fuzz/differential/trials.h"
#include "fuzz/generate/small_programs.h"

namespace tickwise::fuzz {
namespace {

// With any stall. A list that is not complete adds a trial that can only be inconclusive.
std::vector<Trial> trials_of_every_order(const Source& source, const Profile& profile) {
  Trial blank = predict(source, profile, {.limits = kGeneratedLimits});
  blank.predicted = {};
  Listing listing =
      list_orders(*blank.program, profile, {.limits = kGeneratedLimits, .jitter_ms = std::nullopt});
  std::vector<Trial> trials;
  for (Order& order : listing.orders) {
    Trial& trial = trials.emplace_back(blank);
    trial.job.schedule = std::move(order.schedule);
    trial.predicted = std::move(order.run);
  }
  if (listing.incomplete) trials.emplace_back(blank).predicted.problem = *listing.incomplete;
  return trials;
}

}  // namespace

int run_exhaustively(const Arguments& arguments) {
  Arguments replaying = arguments;
  replaying.checks = {Check::Replay, Check::Audit};
  Job job(replaying);
  Step& step = job.step();
  SmallPrograms programs(job.profile(), *arguments.exhaustive, arguments.policy.goal);
  while (job.carries_on()) {
    const std::uint64_t index = job.take_index();
    if (!programs.seek(index)) {
      job.run_out_of_programs();
    } else if (step.checks().front() != Check::Replay) {
      // The runtime cannot be steered, so all that can be asked is that its order be permitted.
      step.submit(programs.tree(), index);
    } else {
      TestProgram program(programs.tree());
      std::vector<Trial> trials = trials_of_every_order(program.source, job.profile());
      step.submit_trials(std::move(program), std::move(trials), index);
    }
  }
  return job.finish();
}

}  // namespace tickwise::fuzz
