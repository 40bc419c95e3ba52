// The three questions that the model answers about a program: run, list and judge.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/base/limits.h"
#include "model/base/problem.h"
#include "model/contract/output.h"
#include "model/contract/schedule.h"
#include "model/host/profile.h"
#include "model/program.h"
#include "model/trace/event.h"
#include "model/trace/recorder.h"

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

OrderIdentity identity_of(const Run& run);

struct RunOptions {
  Limits limits;
  Schedule schedule;
  bool trace = false;
};

Run run(const Program& program, const Profile& profile, const RunOptions& options = {});

inline constexpr std::int64_t kDefaultJitterMs = 4;

struct Order {
  Run run;
  std::int64_t stall_ms = 0;  // the least total stall that brings it about
  Schedule schedule;          // one that does
};

struct ListOptions {
  Limits limits;
  std::optional<std::int64_t> jitter_ms = kDefaultJitterMs;  // absent: any stall
  bool trace = false;
};

struct Listing {
  std::vector<Order> orders;  // the ideal one first, then by stall
  // Why orders may be missing or a stall may not be the least; absent when the list is complete.
  std::optional<Problem> incomplete;
};

Listing list_orders(const Program& program, const Profile& profile,
                    const ListOptions& options = {});

enum class Verdict : std::uint8_t { Permitted, Forbidden, Inconclusive };

struct Judgement {
  Verdict verdict = Verdict::Inconclusive;
  Problem problem;  // Inconclusive: why
  // Forbidden: the permitted order that shares the most leading lines with the observed one.
  Output nearest;
  std::string nearest_errors;
};

// Whether some schedule, with any stalls, prints `observed`.
Judgement judge(const Program& program, const Profile& profile, const Output& observed,
                const Limits& limits = {}, std::optional<std::string_view> standard_error = {});

}  // namespace tickwise
