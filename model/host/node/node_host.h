#pragma once

#include <optional>

#include "model/host/node/event_loop.h"
#include "model/host/node/immediates.h"
#include "model/host/node/node_rules.h"
#include "model/host/node/task_queues.h"
#include "model/host/node/timer_scheduler.h"
#include "model/host/web/web_host.h"
#include "model/runtime/repetition.h"

namespace tickwise::node {

// The life of a Node process: start-up, uv_run, and the ways that it ends.
class NodeHost final : public web::WebHost {
 public:
  NodeHost(Clock& clock, const NodeRules& rules, const Program& program, TimerScheduler& scheduler)
      : web::WebHost(clock, program), timers(scheduler), rules_(&rules) {}

  [[nodiscard]] const NodeRules& rules() const { return *rules_; }
  [[nodiscard]] bool is_exiting() const { return is_exiting_; }

  // What follows a callback from C++: a drain, and a report of what that throws.
  void drain(Agent& agent);
  // MakeCallback in src/api/callback.cc, given the call's outcome: a throw is reported and skips
  // the drain. False if either threw.
  bool finish_callback(Agent& agent, bool threw);
  // triggerUncaughtException. Returns only if a listener took the error.
  void raise(Agent& agent, Value error, const String* origin);
  // process.exit. Returns only if an `exit` listener throws.
  Thrown exit(Agent& agent);

  std::optional<int> step(Agent& agent) override;
  void list_waiting(std::vector<Ticket>& waiting) override;
  [[nodiscard]] bool keeps_timers_in_lists() const override { return true; }
  [[nodiscard]] bool listener_removal_takes_boolean() const override {
    return rules().listener_removal_takes_boolean;
  }
  [[nodiscard]] bool has_plain_timers() const override;
  [[nodiscard]] bool calls_own_methods() const override { return true; }
  Object* console_writer(Agent& agent, Stream stream) override;
  void report_exception(Agent& agent, Value error) override;
  void rejected_without_handler(Agent& agent, Promise& promise) override;
  void handled_after_rejection(Agent& agent, Promise& promise) override;
  Completion<Module*> load_module(Agent& agent, const ModuleRequest& request) override;
  Object* import_dynamically(Agent& agent, const ModuleRequest& request) override;
  Object* make_import_meta(Agent& agent, const Script& script) override;
  void dispatch(Agent& agent, web::EventTarget& target, web::WebEvent& event) override;
  void listener_added(Agent& agent, web::EventTarget& target, const String* type,
                      std::uint32_t count) override;
  void start_signal_timer(Agent& agent, Object& callback, std::uint32_t delay) override;
  void trace(Tracer& tracer) override;

  TaskQueues queues;
  TimerScheduler& timers;
  Immediates immediates;
  EventLoop loop;
  std::optional<int> exit_code;  // process.exitCode
  bool main_module_is_unsettled = false;

 private:
  enum class Stage : std::uint8_t { Startup, EnterLoop, Timers, Poll, Check, BeforeExit, Exit };

  Stage start(Agent& agent);
  Stage enter_loop(Agent& agent);
  Stage run_timers(Agent& agent);
  Stage poll(Agent& agent);
  Stage check(Agent& agent);
  Stage before_exit(Agent& agent);
  int exit_naturally(Agent& agent);
  [[nodiscard]] bool is_alive() const;

  Stage stage_ = Stage::Startup;
  bool poll_follows_timers_ = false;  // whether or not the loop is still alive
  bool is_exiting_ = false;
  RepetitionWatch watch_{.countdown = 64};
  const NodeRules* rules_;
};

inline NodeHost& node_host(Agent& agent) { return static_cast<NodeHost&>(agent.host()); }

Host* make_host(Agent& agent, Clock& clock, const NodeRules& rules, const Program& program);

}  // namespace tickwise::node
