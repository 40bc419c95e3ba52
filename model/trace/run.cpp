#include "model/trace/run.h"

#include "model/trace/text_matching.h"

namespace tickwise {

bool Run::matches(const Output& observed, std::optional<std::string_view> standard_error) const {
  if (standard_error && !matches_errors(errors, *standard_error)) return false;
  if (variable_spans.empty()) return observed == output;
  return observed.exit_code == output.exit_code &&
         compare_text(output.text, variable_spans, observed.text).is_whole;
}

std::string Run::own_errors() const { return own_text(errors); }

OrderIdentity identity_of(std::string_view text, std::span<const VariableSpan> spans,
                          std::span<const ErrorText> errors, int exit_code, Status status) {
  return {.output = without_examples(text, spans),
          .errors = without_examples(errors),
          .exit_code = exit_code,
          .status = status};
}

OrderIdentity identity_of(const Run& run) {
  return identity_of(run.output.text, run.variable_spans, run.errors, run.output.exit_code,
                     run.problem.status);
}

}  // namespace tickwise
