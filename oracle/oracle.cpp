#include "oracle/oracle.h"

#include <array>

#include "oracle/runtimes.h"

namespace tickwise::oracle {

std::string_view name_of(Ending ending) {
  constexpr std::array kNames{"exited", "crashed", "timed-out", "flooded", "cannot-force"};
  return kNames.at(static_cast<std::size_t>(ending));
}

std::string_view name_of(RuntimeKind kind) {
  constexpr std::array kNames{"node", "bun", "deno", "v8", "chromium", "firefox"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::unique_ptr<Oracle> open_oracle(const RuntimeOptions& options) {
  if (const auto browser = browser_named(options.runtime)) return open_browser(*browser, options);
  return options.runtime == name_of(RuntimeKind::V8) ? open_embedded_v8(options)
                                                     : open_executable(options);
}

}  // namespace tickwise::oracle
