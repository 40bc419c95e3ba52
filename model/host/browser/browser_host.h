#pragma once

#include <optional>

#include "model/host/browser/browser_rules.h"
#include "model/host/browser/deviations.h"
#include "model/host/browser/tasks.h"
#include "model/host/web/event_target.h"
#include "model/host/web/web_host.h"
#include "model/runtime/repetition.h"

namespace tickwise::browser {

// One window and its event loop: https://html.spec.whatwg.org/#event-loops
class BrowserHost final : public web::WebHost {
 public:
  BrowserHost(Clock& clock, const BrowserRules& rules, const Program& program)
      : web::WebHost(clock, program), tasks(clock, rules.habits), rules_(&rules) {}

  [[nodiscard]] const BrowserRules& rules() const { return *rules_; }
  [[nodiscard]] bool has(Deviation deviation) const { return deviates(rules(), deviation); }

  // https://webidl.spec.whatwg.org/#invoke-a-callback-function
  // Microtasks follow if no script is below it, so the caller must pin what it still needs. What it
  // throws is reported.
  void run_callback(Agent& agent, Value callback, Value this_value, Arguments arguments);
  void run_callback(Agent& agent, Value callback, Value this_value,
                    std::initializer_list<Value> arguments) {
    run_callback(agent, callback, this_value, Arguments(arguments.begin(), arguments.size()));
  }
  // The same for any steps that may run the program's code, which handle their own exceptions.
  template <typename Steps>
  void run_script(Agent& agent, Steps steps) {
    ++script_depth_;
    steps();
    if (--script_depth_ == 0) perform_microtask_checkpoint(agent);
  }
  // Keeps a value from the collector until the running task ends.
  void pin(Agent& agent, Value value) {
    if (script_depth_ == 0) pinned_.push_back(agent.heap, value);
  }
  // One of `count` ways that are all open now. The ideal schedule takes the first.
  std::size_t choose_freely(std::size_t count);
  // An event that the browser itself fires.
  void fire(Agent& agent, web::EventTarget& target, web::WebEvent& event);
  // Fires `error`. `thrown` is null for an error of the browser's own.
  void report_error(Agent& agent, Value message, Value thrown);

  std::optional<int> step(Agent& agent) override;
  void list_waiting(std::vector<Ticket>& waiting) override;
  void report_exception(Agent& agent, Value error) override;
  void rejected_without_handler(Agent& agent, Promise& promise) override;
  void handled_after_rejection(Agent& agent, Promise& promise) override;
  Completion<Module*> load_module(Agent& agent, const ModuleRequest& request) override;
  Object* import_dynamically(Agent& agent, const ModuleRequest& request) override;
  Object* make_import_meta(Agent& agent, const Script& script) override;
  web::WebEvent& make_plain_event(Agent& agent, const String* type) override;
  void dispatch(Agent& agent, web::EventTarget& target, web::WebEvent& event) override;
  void listener_added(Agent& agent, web::EventTarget& target, const String* type,
                      std::uint32_t count) override;
  void start_signal_timer(Agent& agent, Object& callback, std::uint32_t delay) override;
  void trace(Tracer& tracer) override;

  TaskSources tasks;
  // https://html.spec.whatwg.org/#timer-nesting-level of the running task. A microtask has none.
  std::uint32_t timer_nesting = 0;
  Value current_event;  // https://dom.spec.whatwg.org/#window-current-event

 private:
  void run_main_script(Agent& agent);
  void run_next_task(Agent& agent);
  void perform_microtask_checkpoint(Agent& agent);
  void queue_rejection_notice(Agent& agent);

  HeapVector<Value> pinned_;
  HeapVector<Value>
      rejected_;  // https://html.spec.whatwg.org/#about-to-be-notified-rejected-promises-list
  std::uint32_t script_depth_ = 0;
  bool has_started_ = false;
  bool is_reporting_error_ = false;
  RepetitionWatch watch_{.countdown = 64};
  const BrowserRules* rules_;
};

inline BrowserHost& browser_host(Agent& agent) { return static_cast<BrowserHost&>(agent.host()); }
inline web::EventTarget& window_of(Agent& agent) {
  return static_cast<web::EventTarget&>(*agent.realm->global);
}

// The state behind one API. It is kept as an intrinsic, so a run that does not use it pays nothing.
template <typename State>
Object* make_state(Agent& agent) {
  return agent.make<State>();
}
template <typename State>
State& state_of(Agent& agent, const Intrinsic& which) {
  return static_cast<State&>(*agent.intrinsic(which));
}

Host* make_host(Agent& agent, Clock& clock, const BrowserRules& rules, const Program& program);

}  // namespace tickwise::browser
