#include "model/host/node/task_queues.h"

#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/runtime/errors.h"
#include "model/runtime/repetition.h"

namespace tickwise {
namespace {

// Promise::host_mark
enum Mark : std::uint8_t { NotRejectedOrHandled, ToBeReported, BeingReported, Reported };

Value as_error(Agent& agent, Value reason) {
  if (reason.is_object() && reason.as_object()->find_own(agent, "stack"_s) != nullptr)
    return reason;
  return make_unhandled_rejection(agent, reason);
}

// throwUnhandledRejectionsMode, the default
Completion<void> report_unhandled(Agent& agent, Promise& promise) {
  promise.host_mark = Reported;
  if (TRY(emit_on_process(agent, "unhandledRejection"_s, {promise.result(), &promise}))) return {};
  NodeHost& host = node_host(agent);
  if (host.rules().unhandled_rejection_is_fatal) {
    host.raise(agent, as_error(agent, promise.result()), "unhandledRejection"_s);
  } else {
    if (is_listened_for(agent, "warning"_s)) unsupported("the warnings for an unhandled rejection");
    emit_warning(agent, "UnhandledPromiseRejectionWarning"_s, describe(agent, promise.result()));
  }
  return {};
}

}  // namespace

void TaskQueues::next_tick(Agent& agent, Object& callback, Arguments arguments) {
  if (node_host(agent).is_exiting()) return;
  ticks_.push(agent.heap, Callback(agent, TaskKind::Tick, &callback, arguments));
}

void TaskQueues::rejected_without_handler(Agent& agent, Promise& promise) {
  promise.host_mark = ToBeReported;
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
      TRY(ticks_.pop().run(agent, Value::undefined()));
      collect_garbage_if_due(agent);
    }
    tick_watch = {};
    run_jobs(agent);
  } while (!ticks_.empty() || TRY(process_rejections(agent)));
  collect_garbage_if_due(agent);
  return {};
}

// processPromiseRejections. Nothing is drained between two events.
Completion<bool> TaskQueues::process_rejections(Agent& agent) {
  const NodeRules& rules = node_host(agent).rules();
  bool goes_on = !handled_late_.empty() && rules.late_handling_prolongs_drain;
  while (!handled_late_.empty()) {
    if (!TRY(emit_on_process(agent, "rejectionHandled"_s, {handled_late_.pop()}))) {
      emit_warning(agent, "PromiseRejectionHandledWarning"_s,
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
    if (!report_unhandled(agent, promise).threw()) continue;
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

}  // namespace tickwise
