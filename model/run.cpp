#include "model/explore/ideal_run.h"
#include "model/explore/scheduled_clock.h"
#include "model/model.h"

namespace tickwise {

Run run(const Program& program, const Profile& profile, const RunOptions& options) {
  explore::ScheduledClock clock(options.schedule);
  return explore::run_on(clock, program, host_of(profile), options.limits, options.trace);
}

}  // namespace tickwise
