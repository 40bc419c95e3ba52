#pragma once

#include "model/trace/event.h"

namespace tickwise {

class Agent;

// The jobs among `count` tasks in a row.
struct LateJobs {
  TaskId first = 0;
  TaskId count = 0;
};

// They will let the others go first, for as long as there are any. No runtime does this: it stands
// for code that needs more jobs than the language does.
void make_jobs_late(Agent& agent, LateJobs late);

}  // namespace tickwise
