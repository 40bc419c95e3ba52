// How Node's util.inspect quotes text and arranges entries on lines
// (lib/internal/util/inspect.js, v26). Lengths are in UTF-16 units, as they are there.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

using Text = std::u16string;

// In the columns of a terminal.
std::size_t display_width(std::u16string_view text);
// With control characters, backslashes and `quote` escaped.
Text escape_text(std::u16string_view text, char16_t quote = u'\'');
Text quote_text(std::u16string_view text);
// A string as a value: cut if huge, and continued after each line break if long.
Text format_string(std::u16string_view text, std::size_t indentation);
// Indents every line but the first.
Text indent_lines(std::u16string_view text, std::size_t indentation);
// "... 3 more items"
Text more_text(std::size_t count, std::u16string_view noun);

// The printed form of an object: `base opening entries closing`.
struct Block {
  enum class Columns : std::uint8_t { None, AlignLeft, AlignRight };
  static constexpr std::size_t kMostItems = 100;

  Text base;
  Text opening = u"{";
  char16_t closing = u'}';
  std::vector<Text> entries;
  Columns columns = Columns::None;  // whether many short entries may share lines
  bool may_be_one_line = true;
};

Text lay_out(Block block, std::size_t indentation);

}  // namespace tickwise
