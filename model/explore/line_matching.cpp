#include "model/explore/line_matching.h"

#include <algorithm>
#include <utility>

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

Agreement compare_lines(std::string_view modelled, std::string_view observed,
                        std::span<const std::uint32_t> variable_lines) {
  if (!variable_lines.empty()) {
    const std::string masked = without_variable_numbers(modelled, variable_lines);
    Agreement agreement =
        compare_lines(masked, without_variable_numbers(observed, variable_lines), {});
    const auto line = std::ranges::count(masked.substr(0, agreement.shared_bytes), '\n');
    agreement.is_certain = std::ranges::none_of(variable_lines, [line](std::uint32_t variable) {
      return std::cmp_equal(variable, line) || std::cmp_equal(variable + 1, line);
    });
    return agreement;
  }
  const auto [ours, theirs] = std::ranges::mismatch(modelled, observed);
  return {.is_prefix = ours == modelled.end(),
          .is_whole = ours == modelled.end() && theirs == observed.end(),
          .shared_bytes = static_cast<std::size_t>(ours - modelled.begin())};
}

}  // namespace tickwise
