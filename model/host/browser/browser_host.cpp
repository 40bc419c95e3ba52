#include "model/host/browser/browser_host.h"

#include "model/async/jobs.h"
#include "model/builtins/support.h"
#include "model/host/browser/errors.h"
#include "model/host/browser/input.h"
#include "model/host/browser/window.h"
#include "model/interpreter/interface.h"
#include "model/interpreter/source_module.h"

namespace tickwise::browser {
namespace {

// https://html.spec.whatwg.org/#run-a-module-script
class ModuleOutcome final : public Continuation {
 public:
  void settled(Agent& agent, bool fulfilled, Value result) override {
    if (!fulfilled) report_value(agent, result);
  }
  [[nodiscard]] Label label() const override {
    return {"module's outcome", "The browser awaits the module, to report what it throws."};
  }
  void trace(Tracer& /*tracer*/) override {}
};

}  // namespace

Host* make_host(Agent& agent, Clock& clock, const BrowserRules& rules, const Program& program) {
  agent.realm->global = make_window(agent);
  return agent.make<BrowserHost>(clock, rules, program);
}

// A page has no exit code. It is over when nothing is left that could run.
std::optional<int> BrowserHost::step(Agent& agent) {
  if (std::exchange(has_started_, true)) {
    run_next_task(agent);
  } else {
    run_main_script(agent);
  }
  pinned_.clear();
  collect_garbage_if_due(agent);
  if (tasks.empty()) return 0;
  return std::nullopt;
}

void BrowserHost::run_main_script(Agent& agent) {
  set_up_page(agent);
  if (has(Deviation::UnusedThenDropsResult)) let_then_drop_results(agent);
  begin_task(agent, Ticket{});
  run_script(agent, [&] {
    if (program.goal() == Goal::Module) {
      MUST(load_main_module(agent, program.script()))
          ->evaluate(agent)
          ->then(agent, *agent.make<ModuleOutcome>());
    } else if (run_as_classic_script(agent, program.script()).threw()) {
      report_exception(agent, agent.exception());
    }
  });
}

void BrowserHost::run_next_task(Agent& agent) {
  const Instant before = clock.present();
  Task& task = tasks.take_next(agent);
  // While a timer is pending, turns that look alike still bring it nearer.
  const bool may_repeat =
      clock.is_concrete() && (clock.present() != before || !tasks.is_waiting_for_time());
  pin(agent, Value::internal(&task));
  agent.recorder.enter(task.source == TaskSource::Rendering ? Phase::Rendering : Phase::Task);
  begin_task(agent, task.ticket);
  task.run(agent);
  perform_microtask_checkpoint(agent);
  pinned_.clear();
  if (may_repeat && watch_.is_due()) {
    agent.prover.look(agent, watch_, nullptr, "the event loop never runs out of work");
  }
}

// https://html.spec.whatwg.org/#perform-a-microtask-checkpoint
void BrowserHost::perform_microtask_checkpoint(Agent& agent) {
  if (!has(Deviation::MicrotaskKeepsNesting)) timer_nesting = 0;
  ++script_depth_;
  run_jobs(agent);
  timer_nesting = 0;
  --script_depth_;
  agent.realm->job_context = nullptr;
  queue_rejection_notice(agent);
}

// DEVIATION: Web IDL reports the exception after the callback's microtasks. HTML reports a script's
// before them, and every browser treats callbacks in that way too.
void BrowserHost::run_callback(Agent& agent, Value callback, Value this_value,
                               Arguments arguments) {
  run_script(agent, [&] {
    if (call(agent, callback, this_value, arguments).threw())
      report_exception(agent, agent.exception());
  });
}

std::size_t BrowserHost::choose_freely(std::size_t count) {
  return clock.choose(std::vector(count, Alternative{.latest = Instant{}}), 0, clock.present());
}

void BrowserHost::start_signal_timer(Agent& agent, Object& callback, std::uint32_t delay) {
  const TaskSteps time_out = [](Agent& agent, Arguments values) {
    MUST(values[0].as_object()->call(agent, Value(), {}));
  };
  tasks.add(agent,
            make_task(agent, TaskSource::SignalTimer, TaskKind::Timeout, time_out, {&callback}),
            delay);
}

Completion<Module*> BrowserHost::load_module(Agent& /*agent*/, const ModuleRequest& request) {
  unsupported("the module '" + to_utf8(request.specifier.as_string()) + "' in a browser");
}

Object* BrowserHost::import_dynamically(Agent& /*agent*/, const ModuleRequest& /*request*/) {
  unsupported("import() in a browser");
}

Object* BrowserHost::make_import_meta(Agent& /*agent*/, const Script& /*script*/) {
  unsupported("import.meta");
}

void BrowserHost::list_waiting(std::vector<Ticket>& waiting) {
  for (const Task* task : tasks.all()) waiting.push_back(task->ticket);
}

void BrowserHost::trace(Tracer& tracer) {
  tracer(tasks, timer_nesting, current_event, pinned_, rejected_, script_depth_, has_started_,
         is_reporting_error_);
}

}  // namespace tickwise::browser
