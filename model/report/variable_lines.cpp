#include "model/report/variable_lines.h"

#include <algorithm>

namespace tickwise::report {

std::vector<PlacedSpan> placed_spans(const Run& run) {
  std::vector<PlacedSpan> placed;
  const std::string_view text = run.output.text;
  std::size_t line = 0;
  std::size_t counted = 0;
  for (const auto& [begin, end, kind] : run.variable_spans) {
    line +=
        static_cast<std::size_t>(std::ranges::count(text.substr(counted, begin - counted), '\n'));
    counted = begin;
    if (kind == SpanKind::Spacing) continue;
    placed.push_back({.line = line, .kind = kind, .example = text.substr(begin, end - begin)});
  }
  return placed;
}

std::vector<std::size_t> variable_lines(const Run& run) {
  std::vector<std::size_t> lines;
  for (const PlacedSpan& span : placed_spans(run)) {
    if (lines.empty() || lines.back() != span.line) lines.push_back(span.line);
  }
  return lines;
}

}  // namespace tickwise::report
