// What a run prints, with the parts that differ from one real run to the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

// What real runs may print in the place of a variable span.
enum class SpanKind : std::uint8_t {
  Number,     // as JavaScript writes one
  Digits,     // in any radix, or a part of a number
  Timestamp,  // what toISOString gives
  Date,       // a date or a time in any other form, or a part of one
  Duration,   // as console.timeEnd writes it
  Path,       // an absolute one
  Text,       // anything within a line
  Spacing,    // spaces and line breaks that follow from the width of another span
  Frames,     // those of a stack, each after a line break
  Unknown,    // made from a variable value in a way that the model does not follow
};

std::string_view name_of(SpanKind kind);

// The bytes from `begin` to `end` are only an example.
struct VariableSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
  SpanKind kind = SpanKind::Unknown;
};

// One write to standard error.
struct ErrorText {
  std::size_t after = 0;  // how many bytes of standard output preceded it
  std::string text;
  std::vector<VariableSpan> spans;
  // A warning or a fatal error, which each runtime words in its own way. It is not compared.
  bool is_report = false;
};

}  // namespace tickwise
