#pragma once

#include "model/explain/explain.h"

namespace tickwise::explain {

struct Setting {
  const Profile& profile;
  const Problem& problem;
  int exit_code;
  std::string main_file;
};

// Gives bare steps their queues, their rules and their words.
void narrate(Explanation& explanation, const Setting& setting);

}  // namespace tickwise::explain
