// The methods of String.prototype that need to know about letters. The model has no Unicode tables,
// so each handles a stated range and is unsupported outside it.
#include <algorithm>

#include "model/builtins/text.h"

namespace tickwise {
namespace {

struct Capitals {
  char16_t first;
  char16_t last;
  char16_t to_lower;
};

// ASCII, Latin-1 and the basic Cyrillic alphabet.
constexpr std::array kCapitals{
    Capitals{u'A', u'Z', 0x20},     Capitals{0xC0, 0xD6, 0x20},   Capitals{0xD8, 0xDE, 0x20},
    Capitals{0x178, 0x178, 0xFF87}, Capitals{0x400, 0x40F, 0x50}, Capitals{0x410, 0x42F, 0x20},
};

// Punctuation, symbols, emoji, and the scripts of the Middle East, India and East Asia.
bool is_caseless(char16_t unit) {
  const auto within = [unit](char16_t first, char16_t last) {
    return unit >= first && unit <= last;
  };
  return (unit <= 0xF7 && unit != 0xB5) || within(0x590, 0x109F) || within(0x2000, 0x2125) ||
         within(0x2190, 0x24B5) || within(0x24EA, 0x2BFF) || within(0x2E00, 0xA63F) ||
         within(0xAC00, 0xD7FF) || within(0xD83C, 0xDFFF) || within(0xFE00, 0xFF20);
}

template <bool Upper>
Completion<Value> change_case(Agent& agent, const Call& args) {
  constexpr char16_t kSharpS = 0xDF;
  TextBuilder text(agent);
  for (const char16_t unit : TRY(this_text(agent, args))) {
    std::optional<char16_t> changed;
    for (const auto [first, last, to_lower] : kCapitals) {
      const auto as_capital = static_cast<char16_t>(unit - to_lower);
      if (unit >= first && unit <= last) changed = Upper ? unit : unit + to_lower;
      if (as_capital >= first && as_capital <= last) changed = Upper ? as_capital : unit;
    }
    if (!changed && !is_caseless(unit)) {
      unsupported("changing the case of U+" + narrow(hex_digits(unit, 4, true)));
    }
    if (Upper && unit == kSharpS) {
      text.append(u"SS");
    } else {
      text.append(changed.value_or(unit));
    }
  }
  return text.finish();
}

// Printable ASCII in the order of CLDR's root collation, where case only breaks ties.
std::vector<std::size_t> collation_key(std::u16string_view text) {
  constexpr std::u16string_view kOrder =
      u" _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";
  const auto is_capital = [](char16_t unit) { return unit >= 'A' && unit <= 'Z'; };
  std::vector<std::size_t> key;
  for (const char16_t unit : text) {
    const std::size_t rank = kOrder.find(is_capital(unit) ? unit + 0x20 : unit);
    if (rank == std::u16string_view::npos) unsupported("localeCompare beyond ASCII");
    key.push_back(rank + 1);
  }
  key.push_back(0);
  for (const char16_t unit : text) key.push_back(is_capital(unit) ? 1 : 0);
  return key;
}

Completion<Value> locale_compare(Agent& agent, const Call& args) {
  const std::u16string_view left = TRY(this_text(agent, args));
  const std::u16string_view right = TRY(to_text(agent, args[0]));
  if (args.arguments.size() > 1) unsupported("localeCompare with a locale or options");
  if (left == right) return Value::number(0);
  agent.count_steps(left.size() + right.size());
  return Value::number(collation_key(left) < collation_key(right) ? -1 : 1);
}

constexpr std::array kRows{
    pure_method("toLowerCase"_s, 0, change_case<false>),
    pure_method("toUpperCase"_s, 0, change_case<true>),
    pure_method("localeCompare"_s, 1, locale_compare),
    missing("normalize toLocaleLowerCase toLocaleUpperCase"),
};

}  // namespace

const BuiltinTable kStringLetterMethods = kRows;

}  // namespace tickwise
