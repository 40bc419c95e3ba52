// Where a run's output varies, by line.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "model/trace/run.h"

namespace tickwise::report {

struct PlacedSpan {
  std::size_t line = 0;  // counted from 0
  SpanKind kind{};
  std::string_view example;  // part of the run's output
};

// Without the spans that are only spacing.
std::vector<PlacedSpan> placed_spans(const Run& run);
std::vector<std::size_t> variable_lines(const Run& run);

}  // namespace tickwise::report
