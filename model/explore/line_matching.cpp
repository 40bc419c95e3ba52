#include "model/explore/line_matching.h"

#include <algorithm>

namespace tickwise {
namespace {

bool is_digit(char character) { return character >= '0' && character <= '9'; }

void append_without_numbers(std::string& out, std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool precedes_digit = at + 1 < line.size() && is_digit(line[at + 1]);
    const bool is_in_number = !out.empty() && out.back() == '#';
    if (is_digit(line[at]) || (precedes_digit && line[at] == '-')) {
      if (!is_in_number) out += '#';
    } else if (!is_in_number || !precedes_digit || line[at] != '.') {
      out += line[at];
    }
  }
}

}  // namespace

std::string without_variable_numbers(std::string_view text,
                                     std::span<const std::uint32_t> variable_lines) {
  std::string out;
  for (std::uint32_t number = 0; !text.empty() && !variable_lines.empty(); ++number) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    if (number == variable_lines.front()) {
      append_without_numbers(out, line);
      variable_lines = variable_lines.subspan(1);
    } else {
      out += line;
    }
  }
  return out.append(text);
}

}  // namespace tickwise
