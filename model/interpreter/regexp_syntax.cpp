// https://tc39.es/ecma262/#sec-patterns, with the leniencies of Annex B outside Unicode mode.
#include "model/interpreter/regexp_syntax.h"

#include <algorithm>
#include <optional>
#include <span>

#include "model/interpreter/regexp_properties.h"
#include "model/runtime/agent.h"
#include "model/runtime/code_points.h"

namespace tickwise {
namespace {

using Text = std::u16string;

constexpr std::size_t kMaxNesting = 200;
constexpr std::u16string_view kNoLineEnd = u"[^\\n\\r\\x{2028}\\x{2029}]";
constexpr std::u16string_view kSpace =
    u"\\t-\\r \\xa0\\x{1680}\\x{2000}-\\x{200a}\\x{2028}\\x{2029}\\x{202f}\\x{205f}\\x{3000}"
    u"\\x{feff}";
// Lacks the upper end of its last range, which depends on the mode.
constexpr std::u16string_view kNoSpace =
    u"\\x00-\\x08\\x0e-\\x1f!-\\x9f\\xa1-\\x{167f}\\x{1681}-\\x{1fff}\\x{200b}-\\x{2027}"
    u"\\x{202a}-\\x{202e}\\x{2030}-\\x{205e}\\x{2060}-\\x{2fff}\\x{3001}-\\x{fefe}\\x{ff00}-";

struct Invalid {
  const char* reason;
};

Text literal(char32_t character) { return u"\\x{" + hex_digits(character, 1, false) + u"}"; }

// One character or a set of them, written as inside brackets.
struct ClassAtom {
  Text text;
  std::optional<char32_t> character;

  static ClassAtom of(char32_t character) { return {literal(character), character}; }
};

class Translator {
 public:
  // What an escape means depends on groups that may follow it, so the first pass only finds those.
  Translator(std::u16string_view source, PatternMode mode,
             const std::vector<PatternGroup>* all_groups)
      : rest_(source), mode_(mode), all_groups_(all_groups) {}

  Translation run() {
    result_.groups.push_back({.captures = true});
    disjunction(0, 0);
    if (!rest_.empty()) throw Invalid{"Unmatched ')'"};
    return std::move(result_);
  }

 private:
  bool eat(std::u16string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }
  [[nodiscard]] char16_t next() const { return rest_.empty() ? u'\0' : rest_[0]; }
  char32_t take() {
    const char32_t character =
        mode_.unicode ? code_point_at(rest_, 0) : static_cast<char32_t>(rest_[0]);
    rest_.remove_prefix(units_in(character));
    return character;
  }
  void emit(std::u16string_view text) { result_.pattern += text; }
  void forbid_in_unicode_mode(const char* reason) const {
    if (mode_.unicode) throw Invalid{reason};
  }

  std::optional<std::size_t> number(int radix = 10) {
    constexpr std::size_t kHuge = 1U << 30U;
    std::optional<std::size_t> value;
    while (digit_value(next()) < radix) {
      value = std::min(value.value_or(0) * radix + digit_value(take()), kHuge);
    }
    return value;
  }

  void disjunction(std::size_t parent, std::size_t depth);
  void term(std::size_t parent, std::size_t depth);
  bool assertion(std::size_t parent, std::size_t depth);
  void body(std::size_t parent, std::size_t depth);
  void lookbehind_body(std::size_t depth);
  std::size_t group(std::size_t parent, std::size_t depth);
  Text group_name();
  void atom();
  bool back_reference();
  void quantifier(std::size_t group_number);
  std::optional<std::pair<std::size_t, std::size_t>> braced_bounds();
  void character_class();
  ClassAtom escape(bool in_class);
  Text property(char32_t letter);
  std::optional<char32_t> unicode_escape();
  char32_t character_escape(char32_t letter, bool in_class);

  static constexpr std::size_t kUnbounded = -1;

  std::u16string_view rest_;
  PatternMode mode_;
  const std::vector<PatternGroup>* all_groups_;
  std::vector<std::size_t> open_groups_;
  Translation result_;
};

void Translator::disjunction(std::size_t parent, std::size_t depth) {
  if (depth > kMaxNesting) unsupported("a regular expression nested more than 200 deep");
  while (!rest_.empty() && next() != ')') {
    if (eat(u"|")) {
      emit(u"|");
    } else {
      term(parent, depth);
    }
  }
}

void Translator::term(std::size_t parent, std::size_t depth) {
  if (assertion(parent, depth)) return;
  if (eat(u"(")) {
    quantifier(group(parent, depth));
  } else {
    atom();
    quantifier(0);
  }
}

bool Translator::assertion(std::size_t parent, std::size_t depth) {
  if (eat(u"^")) {
    emit(mode_.multiline ? u"(?<!" + Text(kNoLineEnd) + u")" : u"\\A");
    return true;
  }
  if (eat(u"$")) {
    emit(mode_.multiline ? u"(?!" + Text(kNoLineEnd) + u")" : u"\\z");
    return true;
  }
  constexpr std::array<std::u16string_view, 6> kStarts{u"\\b", u"\\B",  u"(?=",
                                                       u"(?!", u"(?<=", u"(?<!"};
  const auto start = std::ranges::find_if(kStarts, [this](auto text) { return eat(text); });
  if (start == kStarts.end()) return false;
  emit(*start);
  if (start->starts_with(u"(?<")) {
    lookbehind_body(depth);
  } else if (start->starts_with(u"(")) {
    body(parent, depth);
    if (!mode_.unicode) quantifier(0);
  }
  return true;
}

// JavaScript matches it backwards and PCRE2 forwards, which shows in captures if there is a choice.
void Translator::lookbehind_body(std::size_t depth) {
  const std::size_t first_group = result_.groups.size();
  const std::size_t first_unit = result_.pattern.size();
  body(0, depth);  // its captures may lie before the group around it
  const bool has_choice = result_.pattern.find_first_of(u"|,", first_unit) != Text::npos;
  if (has_choice && std::ranges::any_of(std::span(result_.groups).subspan(first_group),
                                        &PatternGroup::captures)) {
    unsupported("a capture in a lookbehind with alternatives or quantifiers");
  }
}

void Translator::body(std::size_t parent, std::size_t depth) {
  disjunction(parent, depth + 1);
  if (!eat(u")")) throw Invalid{"Unterminated group"};
  emit(u")");
}

std::size_t Translator::group(std::size_t parent, std::size_t depth) {
  PatternGroup group{.captures = !eat(u"?:"), .parent = parent};
  if (group.captures && eat(u"?<")) {
    group.name = group_name();
    if (std::ranges::count(result_.groups, group.name, &PatternGroup::name) != 0) {
      unsupported("two groups of one name in a regular expression");
    }
  } else if (group.captures && eat(u"?")) {
    if (std::u16string_view(u"ims-").find(next()) == Text::npos) throw Invalid{"Invalid group"};
    unsupported("modifiers in a regular expression");
  }
  const std::size_t number = result_.groups.size();
  result_.groups.push_back(group);
  emit(u"(");
  open_groups_.push_back(number);
  body(number, depth);
  open_groups_.pop_back();
  return number;
}

Text Translator::group_name() {
  Text name;
  while (digit_value(next()) < 36 || next() == '_' || next() == '$') {
    name += static_cast<char16_t>(take());
  }
  if (next() == '\\' || next() > 0x7F) unsupported("a group name beyond ASCII");
  if (name.empty() || is_decimal_digit(name[0]) || !eat(u">")) {
    throw Invalid{"Invalid capture group name"};
  }
  return name;
}

void Translator::atom() {
  if (eat(u".")) {
    emit(mode_.dot_all ? u"(?s:.)" : kNoLineEnd);
  } else if (eat(u"[")) {
    character_class();
  } else if (eat(u"\\")) {
    if (!back_reference()) emit(u"[" + escape(false).text + u"]");
  } else if (next() == '*' || next() == '+' || next() == '?' || braced_bounds()) {
    throw Invalid{"Nothing to repeat"};
  } else {
    if (next() == '{' || next() == '}' || next() == ']') {
      forbid_in_unicode_mode("Lone quantifier brackets");
    }
    emit(literal(take()));
  }
}

bool Translator::back_reference() {
  if (all_groups_ == nullptr) {
    return mode_.unicode && (eat(u"k") || (next() != '0' && number()));
  }
  const std::u16string_view start = rest_;
  const std::vector<PatternGroup>& groups = *all_groups_;
  const auto is_named = [](const PatternGroup& group) { return !group.name.empty(); };
  auto target = groups.end();
  if (next() == 'k' && (mode_.unicode || std::ranges::any_of(groups, is_named))) {
    if (!eat(u"k<")) throw Invalid{"Invalid named reference"};
    target = std::ranges::find(groups, group_name(), &PatternGroup::name);
    if (target == groups.end()) throw Invalid{"Invalid named capture referenced"};
  } else if (next() != '0' && is_decimal_digit(next())) {
    std::size_t before = number().value_or(0);
    target = std::ranges::find_if(
        groups, [&](const PatternGroup& group) { return group.captures && before-- == 0; });
  }
  if (target == groups.end()) {
    rest_ = start;
    return false;
  }
  const std::size_t group_number = target - groups.begin();
  // Inside itself a group has captured nothing yet.
  if (std::ranges::find(open_groups_, group_number) != open_groups_.end()) {
    emit(u"(?:)");
    return true;
  }
  // PCRE2 remembers a capture from an earlier round, where JavaScript forgets it.
  for (std::size_t outer = target->parent; outer != 0; outer = groups[outer].parent) {
    result_.refers_into_repeat |= groups[outer].repeats;
  }
  emit(u"\\g{" + decimal_digits(group_number) + u"}");
  return true;
}

std::optional<std::pair<std::size_t, std::size_t>> Translator::braced_bounds() {
  const std::u16string_view start = rest_;
  if (const std::optional<std::size_t> least = eat(u"{") ? number() : std::nullopt) {
    const std::size_t most = eat(u",") ? number().value_or(kUnbounded) : *least;
    if (eat(u"}")) return std::pair(*least, most);
  }
  rest_ = start;
  return std::nullopt;
}

void Translator::quantifier(std::size_t group_number) {
  std::optional<std::pair<std::size_t, std::size_t>> bounds;
  if (eat(u"*")) {
    bounds = {0, kUnbounded};
  } else if (eat(u"+")) {
    bounds = {1, kUnbounded};
  } else if (eat(u"?")) {
    bounds = {0, 1};
  } else {
    bounds = braced_bounds();
  }
  if (!bounds) return;
  const auto [least, most] = *bounds;
  if (least > most) throw Invalid{"numbers out of order in {} quantifier"};
  emit(u"{" + decimal_digits(least) + u"," + (most == kUnbounded ? u"" : decimal_digits(most)) +
       u"}");
  if (eat(u"?")) emit(u"?");
  if (group_number != 0) {
    result_.groups[group_number].repeats = most > 1;
    result_.groups[group_number].has_optional_rounds = least != most;
  }
}

void Translator::character_class() {
  const auto class_atom = [this] {
    if (rest_.empty()) throw Invalid{"Unterminated character class"};
    return eat(u"\\") ? escape(true) : ClassAtom::of(take());
  };
  emit(eat(u"^") ? u"[^" : u"[");
  while (!eat(u"]")) {
    const ClassAtom first = class_atom();
    emit(first.text);
    if (rest_.starts_with(u"-]") || !eat(u"-")) continue;
    const ClassAtom last = class_atom();
    const bool is_range = first.character && last.character;
    if (!is_range) forbid_in_unicode_mode("Invalid character class");
    if (is_range && first.character > last.character) {
      throw Invalid{"Range out of order in character class"};
    }
    emit((is_range ? u"-" : literal('-')) + last.text);
  }
  emit(u"]");
}

ClassAtom Translator::escape(bool in_class) {
  if (rest_.empty()) throw Invalid{"\\ at end of pattern"};
  const std::u16string_view start = rest_;
  const char32_t letter = take();
  switch (letter) {
    case 'd':
    case 'D':
    case 'w':
    case 'W':
      return {Text{u'\\', static_cast<char16_t>(letter)}};
    case 's':
      return {Text(kSpace)};
    case 'S':
      return {Text(kNoSpace) + literal(mode_.unicode ? kMaxCodePoint : 0xFFFF)};
    case 'c': {
      const int digit = digit_value(next());
      const bool lenient = in_class && !mode_.unicode && (digit < 10 || next() == '_');
      if (lenient || (digit >= 10 && digit < 36)) return ClassAtom::of(take() % 32);
      forbid_in_unicode_mode("Invalid unicode escape");
      rest_ = start;
      return ClassAtom::of('\\');
    }
    default:
      if (mode_.unicode && (letter == 'p' || letter == 'P')) return {property(letter)};
      return ClassAtom::of(character_escape(letter, in_class));
  }
}

// PCRE2 knows most of the same names; compiling fails, as unsupported, for the others.
Text Translator::property(char32_t letter) {
  const std::size_t end = rest_.find('}');
  if (next() != '{' || end == Text::npos) throw Invalid{"Invalid property name"};
  const std::u16string_view name = rest_.substr(1, end - 1);
  if (!is_property_name(name)) throw Invalid{"Invalid property name"};
  rest_.remove_prefix(end + 1);
  result_.has_property = true;
  if (const Text more(disputed_in_property(name)); !more.empty()) result_.disputed += u"|" + more;
  return Text{u'\\', static_cast<char16_t>(letter), u'{'} + Text(name) + u'}';
}

std::optional<char32_t> Translator::unicode_escape() {
  if (mode_.unicode && eat(u"{")) {
    const std::optional<std::size_t> code = number(16);
    if (!code || *code > kMaxCodePoint || !eat(u"}")) return std::nullopt;
    return static_cast<char32_t>(*code);
  }
  const int first = parse_hex(rest_, 4);
  if (first < 0) return std::nullopt;
  rest_.remove_prefix(4);
  const int second =
      mode_.unicode && rest_.starts_with(u"\\u") ? parse_hex(rest_.substr(2), 4) : -1;
  const Text pair{static_cast<char16_t>(first), static_cast<char16_t>(second)};
  const char32_t code_point = code_point_at(pair, 0);
  if (units_in(code_point) == 2) rest_.remove_prefix(6);
  return code_point;
}

char32_t Translator::character_escape(char32_t letter, bool in_class) {
  constexpr std::u32string_view kControls = U"btnvfr";  // from U+0008 on
  constexpr std::u32string_view kSyntax = U"^$\\.*+?()[]{}|/";
  if (kControls.find(letter) != Text::npos) return '\b' + kControls.find(letter);
  if (letter == '0' && !is_decimal_digit(next())) return 0;
  if (const int code = letter == 'x' ? parse_hex(rest_, 2) : -1; code >= 0) {
    rest_.remove_prefix(2);
    return code;
  }
  if (letter == 'u') {
    if (const std::optional<char32_t> code = unicode_escape()) return *code;
    forbid_in_unicode_mode("Invalid Unicode escape");
  }
  if (kSyntax.find(letter) != Text::npos || (in_class && letter == '-')) return letter;
  forbid_in_unicode_mode("Invalid escape");
  if (digit_value(letter) >= 8) return letter;
  char32_t octal = letter - '0';
  for (int digits = 1; digits < 3 && octal < 32 && digit_value(next()) < 8; ++digits) {
    octal = octal * 8 + (take() - '0');
  }
  return octal;
}

}  // namespace

Translation translate_pattern(std::u16string_view source, PatternMode mode) {
  try {
    const Translation first_pass = Translator(source, mode, nullptr).run();
    Translation translation = Translator(source, mode, &first_pass.groups).run();
    translation.has_odd_case = std::ranges::any_of(kOddCases, [&](char16_t odd) {
      return translation.pattern.find(literal(odd)) != Text::npos;
    });
    return translation;
  } catch (const Invalid& invalid) {
    return {.error = invalid.reason};
  }
}

}  // namespace tickwise
