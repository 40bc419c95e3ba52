// SpinEventLoopInternal in src/api/embed_helpers.cc and createOnGlobalUncaughtException in
// lib/internal/process/execution.js (Node 26), and uv_run in libuv's src/unix/core.c.
#include "model/host/node/node_host.h"

#include "model/host/backlog.h"
#include "model/host/node/es_modules.h"
#include "model/host/node/event_dispatch.h"
#include "model/host/node/globals.h"
#include "model/host/node/import_binding.h"
#include "model/host/node/listener_limit.h"
#include "model/host/node/main_module.h"
#include "model/host/node/process.h"
#include "model/host/node/standard_streams.h"
#include "model/host/node/timers.h"
#include "model/host/node/timers_api.h"
#include "model/runtime/native.h"

namespace tickwise::node {
namespace {

constexpr int kErrorInErrorListener = 7;

Completion<bool> offer_to_listeners(Agent& agent, Value error, const String* origin) {
  if (agent.rules.has(Change::Node12Additions)) {
    TRY(emit_on_process(agent, "uncaughtExceptionMonitor"_s, {error, origin}));
  }
  return emit_on_process(agent, "uncaughtException"_s, {error, origin});
}

TimerScheduler& make_timers(Agent& agent, const Clock& clock, const NodeRules& rules) {
  if (Backlog* backlog = clock.backlog()) return make_untimed_timers(agent, *backlog);
  return rules.timers_share_one_handle ? *agent.make<Timers>() : make_legacy_timers(agent);
}

// Unless it throws.
bool drains_all_after_each_callback(const NodeRules& rules) {
  return rules.timers_share_one_handle && rules.drains_between_callbacks &&
         rules.late_handling_prolongs_drain;
}

// What the parent process sees.
int exit_status(int code) { return code & 0xFF; }

}  // namespace

Host* make_host(Agent& agent, Clock& clock, const NodeRules& rules, const Program& program) {
  agent.realm->global = make_node_global(agent);
  return agent.make<NodeHost>(clock, rules, program, make_timers(agent, clock, rules));
}

std::optional<int> NodeHost::step(Agent& agent) {
  agent.count_steps();
  if (const Backlog* backlog = clock.backlog(); backlog != nullptr && backlog->chosen) {
    if (!drains_all_after_each_callback(rules())) needs_time();
    backlog->chosen->run(agent, *backlog->chosen->subject);
    return std::nullopt;
  }
  switch (stage_) {
    case Stage::Startup:
      stage_ = start(agent);
      break;
    case Stage::EnterLoop:
      stage_ = enter_loop(agent);
      break;
    case Stage::Timers:
      stage_ = run_timers(agent);
      break;
    case Stage::Poll:
      stage_ = poll(agent);
      break;
    case Stage::Check:
      stage_ = check(agent);
      break;
    case Stage::BeforeExit:
      stage_ = before_exit(agent);
      break;
    case Stage::Exit:
      return exit_status(exit_naturally(agent));
  }
  return std::nullopt;
}

NodeHost::Stage NodeHost::start(Agent& agent) {
  const bool is_in_poll = program.goal() == Goal::Module && !rules().module_runs_before_loop;
  if (is_in_poll) agent.recorder.enter(Phase::Poll);
  if (start_main_module(agent) || rules().drains_after_main_script_throws) drain(agent);
  if (is_in_poll) loop.put_handles_before_platform();
  return is_in_poll ? Stage::Check : Stage::EnterLoop;
}

bool NodeHost::is_alive() const {
  return timers.keeps_loop_alive() || immediates.has_referenced() || loop.is_alive();
}

NodeHost::Stage NodeHost::enter_loop(Agent& agent) {
  poll_follows_timers_ = is_alive();
  if (poll_follows_timers_) return Stage::Timers;
  timers.read_clock(agent);
  if (rules().loop_shape != LoopShape::TimersLast) return Stage::BeforeExit;
  // If this pass brings the loop to life, Node enters it afresh.
  agent.recorder.enter(Phase::Timers);
  timers.run_pass(agent);
  return is_alive() ? Stage::EnterLoop : Stage::BeforeExit;
}

NodeHost::Stage NodeHost::run_timers(Agent& agent) {
  agent.recorder.enter(Phase::Timers);
  const bool has_run_batch = timers.run_pass(agent);
  // While the timer is armed, turns that look alike still bring it nearer.
  if (clock.is_concrete() && (has_run_batch || !timers.is_armed()) && watch_.is_due()) {
    agent.prover.look(agent, watch_, nullptr, "the event loop never runs out of work");
  }
  return std::exchange(poll_follows_timers_, false) || is_alive() ? Stage::Poll : Stage::BeforeExit;
}

NodeHost::Stage NodeHost::poll(Agent& agent) {
  agent.recorder.enter(Phase::Poll);
  const bool was_woken =
      loop.wait(agent, clock,
                {.has_referenced_timer = timers.keeps_loop_alive(),
                 .has_referenced_immediate = immediates.has_referenced(),
                 .check_phase_has_work = immediates.has_any() || queues.has_work(agent)},
                [this] { return timers.deadline(clock); });
  timers.poll_returned(agent);
  if (was_woken) loop.dispatch(agent, clock);
  return check(agent);
}

NodeHost::Stage NodeHost::check(Agent& agent) {
  agent.recorder.enter(Phase::Check);
  immediates.run_check_phase(agent);
  loop.run_closing_handles(agent);
  if (rules().loop_shape != LoopShape::TimersFirst) return Stage::Timers;
  poll_follows_timers_ = is_alive();
  return poll_follows_timers_ ? Stage::Timers : Stage::BeforeExit;
}

// Ticks and jobs from a listener run, but do not bring the loop back to life.
NodeHost::Stage NodeHost::before_exit(Agent& agent) {
  agent.recorder.enter(Phase::BeforeExit);
  finish_callback(
      agent,
      emit_on_process(agent, "beforeExit"_s, {Value::number(exit_code.value_or(0))}).threw());
  return is_alive() ? Stage::EnterLoop : Stage::Exit;
}

int NodeHost::exit_naturally(Agent& agent) {
  agent.recorder.enter(Phase::Exit);
  int announced = exit_code.value_or(0);
  if (main_module_is_unsettled) {
    if (!rules().exit_event_knows_unsettled_module) {
      exit_code = exit_code.value_or(kUnsettledModule);
    } else if (announced == 0) {
      exit_code = announced = kUnsettledModule;
    }
  }
  is_exiting_ = true;
  finish_callback(agent, emit_on_process(agent, "exit"_s, {Value::number(announced)}).threw());
  // EmitProcessExitInternal: a listener that unsets the code does not undo what was announced.
  return exit_code.value_or(agent.rules.has(Change::ExitKeepsAnnouncedCode) ? announced : 0);
}

Thrown NodeHost::exit(Agent& agent) {
  if (!std::exchange(is_exiting_, true)) {
    TRY(emit_on_process(agent, "exit"_s, {Value::number(exit_code.value_or(0))}));
  }
  throw ProcessEnded{exit_status(exit_code.value_or(0))};
}

void NodeHost::raise(Agent& agent, Value error, const String* origin) {
  agent.recorder.note_throw(agent.source_offset);
  Completion<bool> is_handled = offer_to_listeners(agent, error, origin);
  if (is_handled.threw()) {
    print_fatal_error(agent, agent.exception());
    throw ProcessEnded{kErrorInErrorListener};
  }
  if (is_handled.take()) {
    if (!agent.rules.has(Change::ContextFrames)) agent.realm->job_context = nullptr;
    if (clock.backlog() != nullptr) needs_time();
    // So that the loop turns again, and whatever the throw cut short gets its drain.
    if (const Immediate* empty = start_empty_immediate(agent)) {
      agent.recorder.label(
          empty->callback.ticket,
          {"empty immediate",
           "After a listener takes an error, Node makes sure the loop turns again."});
    }
    return;
  }
  if (!std::exchange(is_exiting_, true)) {
    exit_code = kUncaughtError;
    static_cast<void>(emit_on_process(agent, "exit"_s, {Value::number(kUncaughtError)}));
  }
  print_fatal_error(agent, error);
  throw ProcessEnded{exit_status(exit_code.value_or(kUncaughtError))};
}

void NodeHost::report_exception(Agent& agent, Value error) {
  raise(agent, error, "uncaughtException"_s);
}

void NodeHost::drain(Agent& agent) { finish_callback(agent, false); }

bool NodeHost::finish_callback(Agent& agent, bool threw) {
  const bool is_done = !threw && !queues.drain_after_callback(agent).threw();
  if (!is_done) report_exception(agent, agent.exception());
  agent.realm->job_context = nullptr;
  return is_done;
}

void NodeHost::rejected_without_handler(Agent& agent, Promise& promise) {
  queues.rejected_without_handler(agent, promise);
}

void NodeHost::handled_after_rejection(Agent& agent, Promise& promise) {
  queues.handled_after_rejection(agent, promise);
}

Completion<Module*> NodeHost::load_module(Agent& agent, const ModuleRequest& request) {
  return node::load_module(agent, request);
}

Object* NodeHost::import_dynamically(Agent& agent, const ModuleRequest& request) {
  return node::import_dynamically(agent, request);
}

Object* NodeHost::make_import_meta(Agent& agent, const Script& script) {
  return node::make_import_meta(agent, script);
}

void NodeHost::dispatch(Agent& agent, web::EventTarget& target, web::WebEvent& event) {
  if (event.is_trusted) require_original(agent, target, "dispatchEvent"_s);
  dispatch_in_node(agent, target, event, &event);
}

void NodeHost::listener_added(Agent& agent, web::EventTarget& target, const String* type,
                              std::uint32_t count) {
  require_plain_listening(agent, target, type);
  check_target_limit(agent, target, type, count);
}

void NodeHost::start_signal_timer(Agent& agent, Object& callback, std::uint32_t delay) {
  require_original_timers(agent, {"setTimeout"_s});
  Timeout& timer = *MUST(start_timeout(agent, callback, Value::number(delay), {}));
  require_original(agent, timer, "unref"_s);
  timers.set_referenced(agent, timer, false);
}

Object* NodeHost::console_writer(Agent& agent, Stream stream) {
  return console_writer_for(agent, stream);
}

bool NodeHost::has_plain_timers() const {
  return drains_all_after_each_callback(rules()) && static_cast<const Timers&>(timers).are_plain();
}

void NodeHost::list_waiting(std::vector<Ticket>& waiting) {
  queues.list_waiting(waiting);
  timers.list_waiting(waiting);
  immediates.list_waiting(waiting);
  loop.list_waiting(waiting);
}

void NodeHost::trace(Tracer& tracer) {
  tracer(queues, &timers, immediates, loop, exit_code.has_value(), exit_code.value_or(0),
         main_module_is_unsettled, stage_, poll_follows_timers_, is_exiting_);
}

}  // namespace tickwise::node
