// A program that breaks a claim, and the ways to make it smaller and never less telling.
#pragma once

#include "fuzz/claims/examination.h"
#include "fuzz/claims/rewording.h"

namespace tickwise::fuzz::claims {

struct Catch {
  Draft draft;
  Source source;  // the draft's, until `reduce_text`
  Breach breach;

  // It is short, and its output shows the breach.
  [[nodiscard]] bool is_presentable() const;
  [[nodiscard]] bool is_better_than(const Catch& other) const;
};

void reduce_tree(Catch& caught, const Condition& condition, const Profile& profile);
void reduce_text(Catch& caught, const Condition& condition, const Profile& profile);

}  // namespace tickwise::fuzz::claims
