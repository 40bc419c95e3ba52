#include "fuzz/claims/rewording.h"

#include <fmt/format.h>

#include <regex>

namespace tickwise::fuzz::claims {
namespace {

struct Rewrite {
  std::regex pattern;
  const char* replacement;
};

const std::vector<Rewrite>& rewrites() {
  static const std::vector<Rewrite> all{
      // A statement on one line that declares nothing.
      {std::regex(R"((^|\n) *(?!const |let |[ }])[^\n]*;\n)"), "$1"},
      {std::regex(R"(if \(n\d+\+\+ < \d+\) )"), ""},
      {std::regex(R"(, \{ once: true \})"), ""},
      {std::regex(R"(, childList: true)"), ""},
      {std::regex(R"(, subtree: true)"), ""},
      // Names that nothing after them uses.
      {std::regex(R"(let (n\d+) = 0;\n(?![^]*\b\1\b))"), ""},
      {std::regex(R"(\b(n\d+) = 0, (?![^]*\b\1\b))"), ""},
      {std::regex(R"(, (n\d+) = 0(?![^]*\b\1\b))"), ""},
      {std::regex(R"(\((?:\{ \w+: )?(\w+)(?: \})?\) =>(?![^]*\b\1\b))"), "() =>"},
      {std::regex(R"(\(entries, observer\) =>(?![^]*\bobserver\.))"), "() =>"},
      // An arrow's body of one short statement.
      {std::regex(R"(=> \{\n *\})"), "=> {}"},
      {std::regex(R"(=> \{\n *(throw [^\n]*)\n *\})"), "=> { $1 }"},
      {std::regex(R"(=> \{\n *([^\n]{1,72});\n *\})"), "=> $1"},
  };
  return all;
}

}  // namespace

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

std::vector<std::string> plainer_texts(const std::string& text) {
  std::vector<std::string> texts;
  for (const auto& [pattern, replacement] : rewrites()) {
    // One match may begin on the line break that ends another.
    std::smatch found;
    auto flags = std::regex_constants::match_default;
    for (auto from = text.begin(); std::regex_search(from, text.end(), found, pattern, flags);
         from = found[0].first + 1) {
      texts.push_back(std::string(text.begin(), found[0].first) + found.format(replacement) +
                      found.suffix().str());
      flags = std::regex_constants::match_prev_avail | std::regex_constants::match_not_bol;
    }
  }
  return texts;
}

std::string relabelled(std::string text) {
  // The last letters are the names of events.
  static const std::regex label(R"re("[a-w]")re");
  const std::string old = text;
  char next = 'a';
  for (std::sregex_iterator found(old.begin(), old.end(), label), end; found != end; ++found)
    text[static_cast<std::size_t>(found->position()) + 1] = next++;
  return text;
}

}  // namespace tickwise::fuzz::claims
