// Each known deviation of a runtime, as a change to its profile.
#pragma once

#include <string_view>
#include <vector>

#include "model/profiles/profile.h"

namespace tickwise {

struct KnownDeviation {
  std::string_view name;  // a finding's id
  void (*apply)(Profile&);
};

// Of a kind of runtime, such as "firefox", the commonest first.
std::vector<KnownDeviation> deviations_of(std::string_view name);

}  // namespace tickwise
