#include "model/host/node/task_queues.h"

#include "model/builtins/support.h"
#include "model/host/backlog.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/host/node/warnings.h"
#include "model/runtime/errors.h"
#include "model/runtime/repetition.h"
#include "model/runtime/strings.h"

namespace tickwise::node {
namespace {

// processTicksAndRejections spreads any more.
constexpr std::uint32_t kMostListedArguments = 4;

// Promise::host_mark
enum Mark : std::uint8_t { NotRejectedOrHandled, ToBeReported, BeingReported, Reported };

bool is_error_like(Agent& agent, Value reason) {
  return reason.is_object() && reason.as_object()->find_own(agent, "stack"_s) != nullptr;
}

Value as_error(Agent& agent, Value reason) {
  return is_error_like(agent, reason) ? reason : make_unhandled_rejection(agent, reason);
}

// The id counts Node's own rejections too, so it varies.
void warn_with_id(Agent& agent, const String* name, const std::string& text) {
  TextBuilder message(agent);
  message.append(widen(text + " (rejection id: "));
  MUST(message.append_value(Value::number(1).tracked_as(Tracking::Varying)));
  message.append(u")");
  Object* warning = make_error(agent, kErrorPrototype, "");
  warning->put(agent, "message"_s, MUST(message.finish()), kHidden);
  warning->put(agent, "name"_s, name);
  emit_warning(agent, *warning);
}

// emitUnhandledRejectionWarning
void warn_of(Agent& agent, Value reason) {
  const Value stack =
      is_error_like(agent, reason) ? peek(agent, reason.as_object(), "stack"_s) : Value();
  emit_warning(agent, "UnhandledPromiseRejectionWarning"_s,
               stack.is_string() ? stack : make_string(agent, describe(agent, reason)));
  const std::string advice =
      !agent.rules.has(Change::RejectionWarningAdvises)
          ? ""
          : " To terminate the node process on unhandled promise rejection, use the CLI flag "
            "`--unhandled-rejections=strict` (see "
            "https://nodejs.org/api/cli.html#cli_unhandled_rejections_mode).";
  warn_with_id(agent, "UnhandledPromiseRejectionWarning"_s,
               "Unhandled promise rejection. " + std::string(kOriginOfRejection) + advice);
}

// throwUnhandledRejectionsMode and its four siblings
Completion<void> report_unhandled(Agent& agent, Promise& promise) {
  NodeHost& host = node_host(agent);
  const RejectionMode mode = host.rules().rejection_mode;
  const Value reason = promise.result();
  const auto raise = [&] { host.raise(agent, as_error(agent, reason), "unhandledRejection"_s); };
  promise.host_mark = Reported;
  if (mode == RejectionMode::Strict) raise();
  const bool is_taken = TRY(emit_on_process(agent, "unhandledRejection"_s, {reason, &promise}));
  if (mode == RejectionMode::None || (is_taken && mode != RejectionMode::Warn)) return {};
  if (mode == RejectionMode::Throw) {
    raise();
    return {};
  }
  if (mode == RejectionMode::WarnOfDeprecation && is_listened_for(agent, "warning"_s)) {
    unsupported("the warnings for an unhandled rejection");
  }
  warn_of(agent, reason);
  if (mode == RejectionMode::WarnWithErrorCode) host.exit_code = kUncaughtError;
  return {};
}

}  // namespace

void TaskQueues::next_tick(Agent& agent, Object& callback, Arguments arguments) {
  if (node_host(agent).is_exiting()) return;
  ticks_.push(agent.heap, Callback(agent, TaskKind::Tick, &callback, arguments));
}

void TaskQueues::rejected_without_handler(Agent& agent, Promise& promise) {
  promise.host_mark = ToBeReported;
  if (agent.rules.has(Change::ContextFrames)) promise.context = agent.realm->job_context;
  unhandled_.push(agent.heap, &promise);
}

void TaskQueues::handled_after_rejection(Agent& agent, Promise& promise) {
  if (promise.host_mark == Reported) handled_late_.push(agent.heap, &promise);
  if (promise.host_mark != BeingReported) promise.host_mark = NotRejectedOrHandled;
  // So that a loop which throws and catches does not fill the queue.
  if (!unhandled_.empty() && unhandled_.front() == &promise) unhandled_.pop();
}

Completion<void> TaskQueues::drain(Agent& agent) {
  RepetitionWatch tick_watch;
  RepetitionWatch round_watch;
  do {
    if (round_watch.is_due()) {
      agent.prover.look(agent, round_watch, nullptr,
                        "ticks and microtasks keep queueing one another");
    }
    while (!ticks_.empty()) {
      if (tick_watch.is_due()) {
        agent.prover.look(agent, tick_watch, nullptr, "ticks keep queueing ticks");
      }
      ++turns_;
      const Callback tick = ticks_.pop();
      if (tick.arguments.size() > kMostListedArguments) tick.require_plain_spreading(agent);
      TRY(tick.run(agent, Value::undefined()));
      collect_garbage_if_due(agent);
    }
    ++turns_;
    tick_watch = {};
    context_of_drain_ = agent.realm->job_context;
    run_jobs(agent);
    agent.realm->job_context = std::exchange(context_of_drain_, nullptr);
  } while (!ticks_.empty() || TRY(process_rejections(agent)));
  collect_garbage_if_due(agent);
  return {};
}

Completion<void> TaskQueues::drain_after_callback(Agent& agent) {
  agent.realm->job_context = outermost_context_;
  const Completion<void> outcome = drain(agent);
  if (agent.rules.has(Change::ContextFrames)) outermost_context_ = agent.realm->job_context;
  // Which callbacks then get that context depends on where their batch ends.
  if (outermost_context_ != nullptr && node_host(agent).clock.backlog() != nullptr) needs_time();
  return outcome;
}

// processPromiseRejections. Nothing is drained between two events.
Completion<bool> TaskQueues::process_rejections(Agent& agent) {
  const NodeRules& rules = node_host(agent).rules();
  bool goes_on = !handled_late_.empty() && rules.late_handling_prolongs_drain;
  while (!handled_late_.empty()) {
    if (!TRY(emit_on_process(agent, "rejectionHandled"_s, {handled_late_.pop()}))) {
      warn_with_id(agent, "PromiseRejectionHandledWarning"_s,
                   "Promise rejection was handled asynchronously");
    }
  }
  HeapQueue<Promise*> batch = std::exchange(unhandled_, {});
  const bool is_fixed = rules.rejection_set_is_fixed;
  for (Promise* promise : batch) {
    if (is_fixed && promise->host_mark == ToBeReported) promise->host_mark = BeingReported;
  }
  while (!batch.empty()) {
    Promise& promise = *batch.pop();
    if (promise.host_mark == NotRejectedOrHandled) continue;
    goes_on = true;
    Cell* prior = std::exchange(agent.realm->job_context, promise.context);
    const bool threw = report_unhandled(agent, promise).threw();
    agent.realm->job_context = prior;
    if (!threw) continue;
    // A listener threw. A fixed set is lost with it; otherwise the rest keep their place.
    if (!is_fixed) {
      for (Promise* later : unhandled_) batch.push(agent.heap, later);
      unhandled_ = batch;
    }
    return Thrown{};
  }
  return goes_on || !unhandled_.empty();
}

bool TaskQueues::has_work(Agent& agent) const {
  return !ticks_.empty() || has_jobs(agent) || !unhandled_.empty() || !handled_late_.empty();
}

void TaskQueues::list_waiting(std::vector<Ticket>& waiting) const {
  for (const Callback& tick : ticks_) waiting.push_back(tick.ticket);
}

}  // namespace tickwise::node
