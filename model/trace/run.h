// What one run of a program showed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/problem.h"
#include "model/contract/output.h"
#include "model/trace/event.h"
#include "model/trace/printed_text.h"

namespace tickwise {

// A callback that was queued and never ran.
struct Waiting {
  TaskKind kind = TaskKind::Main;
  Position position;  // where it was queued
};

struct Run {
  Problem problem;  // its status is Finished when there is none
  Output output;
  std::vector<ErrorText> errors;
  std::vector<Waiting> waiting;
  // Where the output shows a clock's value, a random number, a path or an error's stack.
  std::vector<VariableSpan> variable_spans;
  // Such a value steered the program, so this run is one example among others.
  bool variable_order = false;
  // Or it is so for this reason, such as a file that may be missing. A literal, or empty.
  std::string_view assumption;
  std::uint64_t loop_steps = 0;     // phases of the event loop that it went through
  std::int64_t elapsed_ms = 0;      // on the loop's clock
  Trace trace;                      // only when asked for
  std::vector<std::string> paints;  // with the trace: the HTML of the body at each paint

  [[nodiscard]] bool finished() const { return problem.status == Status::Finished; }
  // Whether a real run could show this one as `observed`, and with that on standard error.
  [[nodiscard]] bool matches(const Output& observed,
                             std::optional<std::string_view> standard_error = {}) const;
  // The examples of what the program itself wrote to standard error.
  [[nodiscard]] std::string own_errors() const;
};

// What tells one order from another.
struct OrderIdentity {
  std::string output;
  std::string errors;
  int exit_code = 0;
  Status status = Status::Finished;

  auto operator<=>(const OrderIdentity&) const = default;
};

OrderIdentity identity_of(std::string_view text, std::span<const VariableSpan> spans,
                          std::span<const ErrorText> errors, int exit_code, Status status);
OrderIdentity identity_of(const Run& run);

}  // namespace tickwise
