// Timers for a run that leaves time out: see Backlog.
#include "model/host/backlog.h"
#include "model/host/node/node_host.h"
#include "model/host/node/timer_scheduler.h"

namespace tickwise::node {
namespace {

void fire(Agent& agent, Cell& subject) {
  NodeHost& host = node_host(agent);
  auto& timer = static_cast<Timeout&>(subject);
  const bool threw = timer.callback.run(agent, &timer).threw();
  if (timer.repeats && !timer.is_unenrolled) {
    host.clock.backlog()->entries.push_back({.subject = &timer, .run = fire});
  } else {
    timer.is_destroyed = true;
    timer.answers_to_number = false;
  }
  host.finish_callback(agent, threw);
}

// What `unref` and `refresh` do depends on where a batch ends.
class UntimedTimers final : public TimerScheduler {
 public:
  explicit UntimedTimers(Backlog& backlog) : backlog_(&backlog) {}

  Timeout& start(Agent& agent, Object* prototype, const Callback& callback, double /*delay*/,
                 TimerOptions options) override {
    if (!options.is_referenced) needs_time();
    auto* timer = agent.make<Timeout>(prototype, callback);
    timer->repeats = options.repeats;
    backlog_->entries.push_back({.subject = timer, .run = fire});
    return *timer;
  }
  void clear(Agent& /*agent*/, Timeout& timer) override {
    if (std::exchange(timer.callback.function, nullptr) == nullptr || timer.is_destroyed) return;
    timer.is_destroyed = timer.is_unenrolled = true;
    backlog_->remove(timer);
  }
  void refresh(Agent& /*agent*/, Timeout& /*timer*/) override { needs_time(); }
  Value set_referenced(Agent& /*agent*/, Timeout& timer, bool is_referenced) override {
    if (!is_referenced) needs_time();
    return &timer;
  }
  bool run_pass(Agent& /*agent*/) override { return false; }

  [[nodiscard]] bool is_armed() const override { return false; }
  [[nodiscard]] bool keeps_loop_alive() const override { return !backlog_->entries.empty(); }
  std::optional<Instant> deadline(Clock& /*clock*/) override { needs_time(); }
  void list_waiting(std::vector<Ticket>& /*waiting*/) const override {}
  void trace(Tracer& tracer) override { tracer(*backlog_); }

 private:
  Backlog* backlog_;
};

}  // namespace

TimerScheduler& make_untimed_timers(Agent& agent, Backlog& backlog) {
  return *agent.make<UntimedTimers>(backlog);
}

}  // namespace tickwise::node
