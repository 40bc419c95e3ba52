#include "model/report/subject.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <utility>

namespace tickwise::report {

Profile profile_named(std::string_view host) {
  if (std::optional<Profile> profile = find_profile(host)) return *std::move(profile);
  throw Refusal(
      fmt::format("unknown host '{}'; the hosts are {}, and minor versions such as node@26.10",
                  host, fmt::join(profile_names(), ", ")));
}

}  // namespace tickwise::report
