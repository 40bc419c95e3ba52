// Why a task was the next to run. A rule is picked by what else was waiting, so it names the
// rival that a reader is likely to have bet on.
#pragma once

#include <string>
#include <string_view>

#include "model/explain/queues.h"

namespace tickwise::explain {

struct Rule {
  std::string_view id;
  std::string text;
};

struct Situation {
  const Profile& profile;
  const Queues& queues;  // without the task
  const Task* previous;  // the last to begin, unless a phase has begun since
  Phase phase;
};

Rule rule_for(const Task& task, const Situation& situation);

}  // namespace tickwise::explain
