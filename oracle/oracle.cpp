#include "oracle/oracle.h"

#include <array>

namespace tickwise::oracle {

std::string_view name_of(Ending ending) {
  constexpr std::array kNames{"exited",  "crashed",      "timed-out",
                              "flooded", "cannot-force", "untransformed"};
  return kNames.at(static_cast<std::size_t>(ending));
}

std::string_view name_of(RuntimeKind kind) {
  constexpr std::array kNames{"node", "bun", "deno", "v8", "engine", "chromium", "firefox"};
  return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace tickwise::oracle
