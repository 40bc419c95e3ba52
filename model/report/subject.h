// What a report is about.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise::report {

struct Subject {
  const Program& program;
  Profile profile;
  Limits limits;
  std::string file;  // the name in its SourceOptions
};

// The question has no answer, for a reason that is told to the user in one line.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws a Refusal that lists the hosts.
Profile profile_named(std::string_view host);

}  // namespace tickwise::report
