// Runs patterns on PCRE2. The heap cannot own compiled code, so a bounded cache per thread does.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/builtins/regexp.h"

namespace tickwise {

struct Capture {
  std::optional<std::u16string_view> text;  // a part of the subject
  std::u16string name;
};

struct PatternMatch {
  std::vector<Capture> captures;  // the whole match first
  // A group took an optional round that matched nothing, which JavaScript would have refused. The
  // pattern does match, but its captures and its extent may be others.
  bool took_empty_round = false;
};

// V8's reason if the pattern is invalid, or else empty.
std::string pattern_error(Agent& agent, const RegExp& regexp);
std::optional<PatternMatch> match_pattern(Agent& agent, const RegExp& regexp,
                                          std::u16string_view subject, std::size_t start);

}  // namespace tickwise
