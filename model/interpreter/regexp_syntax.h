// Checks a JavaScript pattern and rewrites it in PCRE2's syntax.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

struct PatternMode {
  bool unicode = false;
  bool multiline = false;
  bool dot_all = false;
};

// Every group captures in the translation, so that the matcher can see what each one matched.
struct PatternGroup {
  bool captures = false;  // in the original
  std::u16string name;
  std::size_t parent = 0;  // the group around it; 0 is the whole match
  bool repeats = false;
  bool has_optional_rounds = false;
};

struct Translation {
  std::u16string pattern;
  std::vector<PatternGroup> groups;  // by PCRE2's numbers
  std::u16string disputed;           // more alternatives for kDisputedCharacters
  bool has_property = false;
  bool has_odd_case = false;        // names one of kOddCases
  bool refers_into_repeat = false;  // by a back-reference
  std::string error;                // V8's reason, if the pattern is invalid
};

Translation translate_pattern(std::u16string_view source, PatternMode mode);

}  // namespace tickwise
