#include "model/builtins/inspect_layout.h"

#include <algorithm>
#include <cmath>

#include "model/builtins/support.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

constexpr std::size_t kBreakLength = 80;
constexpr std::size_t kSeparatorWidth = 2;

// DEVIATION: Node asks ICU; these are the main ranges of combining, wide and emoji characters.
std::size_t character_width(char32_t character) {
  const auto within = [character](char32_t first, char32_t last) {
    return character >= first && character <= last;
  };
  if (character < ' ' || within(0x7F, 0x9F) || within(0x300, 0x36F) || within(0x200B, 0x200F) ||
      within(0x20D0, 0x20FF) || within(0xFE00, 0xFE0F)) {
    return 0;
  }
  constexpr std::u32string_view kWideSymbols =
      U"⌚⌛⏩⏪⏫⏬⏰⏳☔☕⚡⚪⚫⚽⛔✅✊✋✨❌❎❓❔❕❗➕➖⬛⬜⭐⭕";
  const bool wide = within(0x1100, 0x115F) || within(0x2E80, 0xA4CF) || within(0xAC00, 0xD7A3) ||
                    within(0xF900, 0xFAFF) || within(0xFF01, 0xFF60) || within(0x1F1E6, 0x1FAFF) ||
                    within(0x20000, 0x3FFFD) || kWideSymbols.find(character) != Text::npos;
  return wide ? 2 : 1;
}

// Aims at a block that looks about square. 1 means one entry to a line.
std::size_t count_columns(const std::vector<std::size_t>& widths, std::size_t entries,
                          std::size_t indentation) {
  constexpr double kCharacterAspect = 2.5;
  constexpr std::size_t kMostColumns = 12;
  const std::size_t widest = std::ranges::max(widths);
  const std::size_t cell = widest + kSeparatorWidth;
  std::size_t total = 0;
  for (const std::size_t width : widths) total += width + kSeparatorWidth;
  if (cell * 3 + indentation >= kBreakLength || (total <= 5 * cell && widest > 6)) return 1;
  const double slack =
      static_cast<double>(cell) - static_cast<double>(total) / static_cast<double>(entries);
  const double typical = std::max(static_cast<double>(cell) - 3 - std::sqrt(slack), 1.0);
  const auto square = static_cast<std::size_t>(std::round(
      std::sqrt(kCharacterAspect * typical * static_cast<double>(widths.size())) / typical));
  return std::min({square, (kBreakLength - indentation) / cell, kMostColumns});
}

// Where entries vary in width, real runs may break and pad the lines in other ways.
Text spacing(const Text& example, bool has_variable_width) {
  return has_variable_width ? mark(SpanKind::Spacing, example) : example;
}

// groupArrayElements
void arrange_in_columns(Block& block, std::size_t indentation, bool has_variable_width) {
  const std::vector<Text>& entries = block.entries;
  // The note on further items keeps a line to itself.
  const std::size_t count = entries.size() - (entries.size() > Block::kMostItems ? 1 : 0);
  std::vector<std::size_t> widths(count);
  for (std::size_t index = 0; index < count; ++index)
    widths[index] = display_width(without_marks(entries[index]));
  const std::size_t columns = count_columns(widths, entries.size(), indentation);
  if (columns <= 1) return;

  std::vector<std::size_t> column_widths(columns);
  for (std::size_t index = 0; index < count; ++index) {
    column_widths[index % columns] = std::max(column_widths[index % columns], widths[index]);
  }
  std::vector<Text> rows;
  Text after;  // what the entry before falls short of its column
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t column = index % columns;
    const Text padding(column_widths[column] - widths[index], ' ');
    const bool pads_before = block.columns == Block::Columns::AlignRight;
    if (column == 0) rows.emplace_back();
    if (column != 0 || pads_before) {
      rows.back() +=
          spacing((column == 0 ? u"" : u" ") + (pads_before ? padding : after), has_variable_width);
    }
    rows.back() += entries[index];
    if (column + 1 < columns && index + 1 < count) rows.back() += u",";
    after = padding;
  }
  if (count < entries.size()) rows.push_back(entries.back());
  block.entries = std::move(rows);
  block.may_be_one_line = false;
}

bool fits_one_line(const Block& block, std::size_t indentation) {
  constexpr std::size_t kMargin = 10;
  std::size_t length = indentation + block.base.size() + block.opening.size() + kMargin;
  for (const Text& entry : block.entries) {
    if (entry.find('\n') != Text::npos) return false;
    length += (has_marks(entry) ? without_marks(entry).size() : entry.size()) + kSeparatorWidth;
  }
  return length <= kBreakLength && block.base.find('\n') == Text::npos;
}

}  // namespace

std::size_t display_width(std::u16string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t character = code_point_at(text, 0);
    width += character_width(character);
    text.remove_prefix(units_in(character));
  }
  return width;
}

Text escape_text(std::u16string_view text, char16_t quote) {
  constexpr std::u16string_view kShortEscapes = u"\b\t\n\f\r\\";
  Text escaped;
  while (!text.empty()) {
    const char32_t character = code_point_at(text, 0);
    if (const std::size_t which = kShortEscapes.find(text[0]); which != Text::npos) {
      escaped += {u'\\', std::u16string_view(u"btnfr\\")[which]};
    } else if (text[0] == quote) {
      escaped += {u'\\', quote};
    } else if (character < ' ' || (character >= 0x7F && character <= 0x9F)) {
      escaped += u"\\x" + hex_digits(character, 2, true);
    } else if (is_surrogate(character)) {
      escaped += u"\\u" + hex_digits(character, 4, false);
    } else {
      escaped += text.substr(0, units_in(character));
    }
    text.remove_prefix(units_in(character));
  }
  return escaped;
}

Text quote_text(std::u16string_view text) {
  const auto has = [text](std::u16string_view part) { return text.find(part) != Text::npos; };
  char16_t quote = '\'';
  if (has(u"'") && !has(u"\"")) {
    quote = '"';
  } else if (has(u"'") && !has(u"`") && !has(u"${")) {
    quote = '`';
  }
  return quote + escape_text(text, quote) + quote;
}

Text format_string(std::u16string_view text, std::size_t indentation) {
  constexpr std::size_t kLongestShown = 10'000;
  constexpr std::size_t kShortestSplit = 17;
  const Text trailer =
      text.size() > kLongestShown ? more_text(text.size() - kLongestShown, u"character") : u"";
  text = text.substr(0, kLongestShown);
  Text result;
  if (text.size() >= kShortestSplit && text.size() + indentation + 4 > kBreakLength) {
    for (std::size_t end = text.find('\n'); end < text.size() - 1; end = text.find('\n')) {
      result += quote_text(text.substr(0, end + 1)) + u" +\n" + Text(indentation + 2, ' ');
      text.remove_prefix(end + 1);
    }
  }
  return result + quote_text(text) + trailer;
}

Text indent_lines(std::u16string_view text, std::size_t indentation) {
  Text result;
  for (const char16_t unit : text) {
    result += unit;
    if (unit == '\n') result.append(indentation, ' ');
  }
  return result;
}

Text more_text(std::size_t count, std::u16string_view noun) {
  return u"... " + decimal_digits(count) + u" more " + Text(noun) + (count > 1 ? u"s" : u"");
}

// reduceToSingleString
Text lay_out(Block block, std::size_t indentation) {
  const bool has_variable_width =
      has_marks(block.base) || std::ranges::any_of(block.entries, has_marks);
  if (block.columns != Block::Columns::None && block.entries.size() > 6) {
    arrange_in_columns(block, indentation, has_variable_width);
  }
  const bool one_line = block.may_be_one_line && fits_one_line(block, indentation);
  const Text line_break = u"\n" + Text(indentation, ' ');
  const Text outer_break = spacing(one_line ? u" " : line_break, has_variable_width);
  const Text inner_break = spacing(one_line ? u" " : line_break + u"  ", has_variable_width);
  Text text = (block.base.empty() ? u"" : block.base + u" ") + block.opening + inner_break;
  for (const Text& entry : block.entries) {
    if (&entry != block.entries.data()) text += u"," + inner_break;
    text += entry;
  }
  return text + outer_break + block.closing;
}

}  // namespace tickwise
