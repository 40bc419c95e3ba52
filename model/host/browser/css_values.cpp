#include "model/host/browser/css_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "model/builtins/support.h"
#include "model/host/browser/node.h"

namespace tickwise::browser {
namespace {

using Text = std::u16string_view;
using Parsed = std::optional<std::u16string>;

// Browsers keep six digits, and write an exponent for what is very large or small.
Parsed parse_number(Text text) {
  if (text.empty() || text.back() == '.' || text.find_first_not_of(u"-.0123456789") != Text::npos)
    return std::nullopt;
  const double number = string_to_number(text);
  const std::string digits = number_to_text(number);
  if (std::isnan(number) || std::ranges::count_if(digits, is_decimal_digit) > 6 ||
      (number != 0 && std::abs(number) < 1e-3) || std::abs(number) >= 1e6) {
    return std::nullopt;
  }
  return widen(digits);
}

// `units` start with the one that a bare zero gets. Any other bare number is invalid.
Parsed parse_dimension(Text text, Text units) {
  const std::size_t end = std::min(text.find_first_not_of(u"-.0123456789"), text.size());
  const Parsed number = parse_number(text.substr(0, end));
  if (!number) return std::nullopt;
  if (end == text.size())
    return number == u"0" ? *number + std::u16string(split_words(units)[0]) : u"";
  if (!has_word(units, text.substr(end))) return std::nullopt;
  return *number + std::u16string(text.substr(end));
}

Parsed parse_offset(Text text) { return parse_dimension(text, u"px % em rem vw vh"); }

Parsed parse_size(Text text) {
  const Parsed size = parse_offset(text);
  return size && size->starts_with('-') ? u"" : size;
}

Parsed parse_integer(Text text) {
  return text.find('.') == Text::npos ? parse_number(text) : std::nullopt;
}

// `#f00`, `#ff0000` or `rgb(255, 0, 0)`. Fewer than three if it is none of those.
std::vector<int> color_channels(Text text) {
  std::vector<int> channels;
  if (text.starts_with('#') && (text.size() == 4 || text.size() == 7)) {
    const std::size_t width = text.size() / 3;
    for (std::size_t at = 1; at < text.size(); at += width)
      channels.push_back(parse_hex(text.substr(at), width) * (width == 1 ? 0x11 : 1));
  } else if (text.starts_with(u"rgb(") && text.ends_with(')')) {
    for (const auto part : std::views::split(text.substr(4, text.size() - 5), u',')) {
      const Parsed number = parse_integer(trim(Text(part.begin(), part.end())));
      channels.push_back(number ? static_cast<int>(string_to_number(*number)) : -1);
    }
  }
  return channels;
}

Parsed parse_color(Text text) {
  constexpr Text kNames =
      u"transparent black silver gray grey white maroon red purple fuchsia green lime olive yellow "
      u"navy blue teal aqua orange pink brown cyan magenta gold tomato coral crimson salmon violet "
      u"lightblue lightgreen lightgray skyblue";
  if (has_word(kNames, text)) return std::u16string(text);
  const std::vector<int> channels = color_channels(text);
  const auto is_byte = [](int channel) { return channel >= 0 && channel <= 0xFF; };
  if (channels.size() != 3 || !std::ranges::all_of(channels, is_byte)) return std::nullopt;
  return widen(fmt::format("rgb({}, {}, {})", channels[0], channels[1], channels[2]));
}

// One function of one argument.
Parsed parse_transform(Text text) {
  const std::size_t open = text.find('(');
  if (open == Text::npos || !text.ends_with(')')) return std::nullopt;
  std::u16string name(text.substr(0, open));
  const Text given = text.substr(open + 1, text.size() - open - 2);
  Parsed argument;
  if (name == u"scale") argument = parse_number(given);
  if (name == u"rotate") argument = parse_dimension(given, u"deg turn");
  if (has_word(u"translatex translatey", name)) {
    argument = parse_offset(given);
    name.back() = name.back() == 'x' ? 'X' : 'Y';
  }
  if (!argument || argument->empty()) return argument;
  return name + u"(" + *argument + u")";
}

struct Syntax {
  Text properties;
  Text keywords;
  Parsed (*parse)(Text) = nullptr;
};

constexpr auto kSyntaxes = std::to_array<Syntax>({
    {u"width height min-width min-height", u"auto", parse_size},
    {u"max-width max-height", u"none", parse_size},
    {u"font-size padding padding-top padding-right padding-bottom padding-left", u"", parse_size},
    {u"top right bottom left margin margin-top margin-right margin-bottom margin-left", u"auto",
     parse_offset},
    {u"color background background-color", u"", parse_color},
    {u"opacity", u"", parse_number},
    {u"z-index", u"auto", parse_integer},
    {u"transform", u"none", parse_transform},
    {u"display", u"none block inline inline-block flex inline-flex grid contents"},
    {u"visibility", u"visible hidden collapse"},
    {u"position", u"static relative absolute fixed sticky"},
    {u"overflow", u"visible hidden scroll auto"},
    {u"font-weight", u"normal bold"},
    {u"text-align", u"left right center justify"},
    {u"cursor", u"auto default pointer wait"},
    {u"pointer-events", u"auto none"},
    {u"transition", u"none"},
});

const Syntax* syntax_of(Text property) {
  const auto found = std::ranges::find_if(
      kSyntaxes, [property](const Syntax& one) { return has_word(one.properties, property); });
  return found != kSyntaxes.end() ? &*found : nullptr;
}

}  // namespace

bool is_known_property(Text name) { return syntax_of(name) != nullptr; }

Parsed parse_css_value(Text property, Text text) {
  const Syntax* syntax = syntax_of(property);
  if (syntax == nullptr) return std::nullopt;
  std::u16string lower = ascii_lower(text);
  if (has_word(syntax->keywords, lower)) return lower;
  return syntax->parse != nullptr ? syntax->parse(lower) : std::nullopt;
}

}  // namespace tickwise::browser
