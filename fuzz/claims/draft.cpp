#include "fuzz/claims/draft.h"

#include <fmt/format.h>

#include <regex>

namespace tickwise::fuzz::claims {

Source Draft::print() const { return with_delays(fuzz::print(tree), delays); }

Source with_delays(Source source, const LongDelays& delays) {
  if (delays == kGeneratedDelays) return source;
  static const std::regex argument(
      fmt::format(R"((, |delay: )(?:({})|{})\b)", kGeneratedDelays[0], kGeneratedDelays[1]));
  std::string text;
  std::string rest = source.text;
  for (std::smatch found; std::regex_search(rest, found, argument); rest = found.suffix()) {
    text += fmt::format("{}{}{}", found.prefix().str(), found.str(1),
                        found[2].matched ? delays[0] : delays[1]);
  }
  source.text = text + rest;
  return source;
}

}  // namespace tickwise::fuzz::claims
