#include "model/trace/run.h"

#include "model/trace/text_matching.h"

namespace tickwise {

bool Run::matches(const Output& observed, std::optional<std::string_view> standard_error) const {
  if (standard_error && !matches_errors(errors, *standard_error)) return false;
  if (variable_spans.empty()) return observed == output;
  return observed.exit_code == output.exit_code &&
         compare_text(output.text, variable_spans, observed.text).is_whole;
}

std::string Run::own_errors() const {
  std::string text;
  for (const ErrorText& error : errors) text += error.is_report ? "" : error.text;
  return text;
}

OrderIdentity identity_of(const Run& run) {
  return {.output = without_examples(run.output.text, run.variable_spans),
          .errors = without_examples(run.errors),
          .exit_code = run.output.exit_code,
          .status = run.problem.status};
}

}  // namespace tickwise
