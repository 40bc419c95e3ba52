// The one comparison of the model's text with a real run's: fixed text must be equal, and each
// variable span must fit its kind.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/trace/printed_text.h"

namespace tickwise {

// No text fits an unknown span, as nothing could show that it is right.
bool fits(SpanKind kind, std::string_view text);

struct Agreement {
  bool is_prefix = false;  // the observed text starts with the model's
  bool is_whole = false;
  std::size_t shared_bytes = 0;  // of the observed text
};

// The spans ascend.
Agreement compare_text(std::string_view modelled, std::span<const VariableSpan> spans,
                       std::string_view observed);

// The examples of what the program itself wrote to standard error.
std::string own_text(std::span<const ErrorText> errors);

// Whether `observed` has the program's own writes, in order and no more often. A runtime writes to
// standard error too, so lines that the program does not write may stand between them.
bool matches_errors(std::span<const ErrorText> errors, std::string_view observed);

// Equal for two texts that stand for the same real ones.
std::string without_examples(std::string_view text, std::span<const VariableSpan> spans);
// The same, for what the program writes to standard error.
std::string without_examples(std::span<const ErrorText> errors);

}  // namespace tickwise
