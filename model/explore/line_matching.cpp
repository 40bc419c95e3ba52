#include "model/explore/line_matching.h"

#include <algorithm>
#include <array>
#include <vector>

namespace tickwise {
namespace {

bool is_digit(char character) { return character >= '0' && character <= '9'; }
bool is_letter(char character) { return (character | 0x20) >= 'a' && (character | 0x20) <= 'z'; }

// A word of a date that changes as its numbers do.
bool is_word_of_date(std::string_view word) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"AM",  "PM",  "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "Jan", "Feb",
       "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"});
  return std::ranges::find(kWords, word) != kWords.end();
}

void append_without_numbers(std::string& out, std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool precedes_digit = at + 1 < line.size() && is_digit(line[at + 1]);
    const bool is_in_number = !out.empty() && out.back() == '#';
    if (is_letter(line[at])) {
      const std::string_view rest = line.substr(at);
      const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_letter));
      out += is_word_of_date(word) ? "#" : word;
      at += word.size() - 1;
    } else if (is_digit(line[at]) || (precedes_digit && line[at] == '-')) {
      if (!is_in_number) out += '#';
    } else if (!is_in_number || !precedes_digit || line[at] != '.') {
      out += line[at];
    }
  }
}

// With its line end, if it has one.
std::string_view first_line(std::string_view text) {
  return text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
}

bool starts_with_frame(std::string_view text) {
  const std::size_t indentation = std::min(text.find_first_not_of(' '), text.size());
  text = first_line(text.substr(indentation));
  return indentation >= 4 &&
         (text.starts_with("at ") || (text.starts_with("... ") && text.ends_with("trace ...\n")));
}

// Moves the first line of `text` to `out`. One that varies loses its numbers, and the frames of a
// stack that follow it; what comes after the last frame, as in `at f (a.js:1:1) {`, stays.
// Returns how many lines it took.
std::uint32_t take_line(std::string& out, std::string_view& text, bool varies) {
  const std::string_view line = first_line(text);
  text.remove_prefix(line.size());
  if (!varies) {
    out += line;
    return 1;
  }
  append_without_numbers(out, line);
  std::uint32_t taken = 1;
  for (; starts_with_frame(text); ++taken) {
    const std::string_view frame = first_line(text);
    text.remove_prefix(frame.size());
    for (const std::string_view ending : {" {\n", ",\n"}) {
      if (frame.ends_with(ending)) out.replace(out.size() - 1, 1, ending);
    }
  }
  return taken;
}

// Two texts, with what varies taken out of the first and out of the same lines of the second.
struct Masked {
  Masked(std::string_view ours, std::string_view theirs, std::span<const std::uint32_t> lines) {
    for (std::uint32_t number = 0; !ours.empty() && !lines.empty();) {
      const bool varies = number == lines.front();
      if (varies) variable_starts.push_back(modelled.size());
      number += take_line(modelled, ours, varies);
      take_line(observed, theirs, varies);
      while (!lines.empty() && lines.front() < number) lines = lines.subspan(1);
    }
    modelled += ours;
    observed += theirs;
  }

  std::string modelled;
  std::string observed;
  std::vector<std::size_t> variable_starts;  // in `modelled`
};

}  // namespace

std::string without_variable_numbers(std::string_view text,
                                     std::span<const std::uint32_t> variable_lines) {
  return Masked(text, "", variable_lines).modelled;
}

Agreement compare_lines(std::string_view modelled, std::string_view observed,
                        std::span<const std::uint32_t> variable_lines) {
  if (!variable_lines.empty()) {
    const Masked masked(modelled, observed, variable_lines);
    Agreement agreement = compare_lines(masked.modelled, masked.observed, {});
    const auto later = std::ranges::upper_bound(masked.variable_starts, agreement.shared_bytes);
    if (later != masked.variable_starts.begin()) {
      const std::string_view since =
          std::string_view(masked.modelled).substr(later[-1], agreement.shared_bytes - later[-1]);
      agreement.is_certain = std::ranges::count(since, '\n') > 1;
    }
    return agreement;
  }
  const auto [ours, theirs] = std::ranges::mismatch(modelled, observed);
  return {.is_prefix = ours == modelled.end(),
          .is_whole = ours == modelled.end() && theirs == observed.end(),
          .shared_bytes = static_cast<std::size_t>(ours - modelled.begin())};
}

}  // namespace tickwise
