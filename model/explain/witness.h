#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "model/explain/explain.h"
#include "model/explain/stack_view.h"
#include "model/explore/scheduled_clock.h"
#include "model/trace/observer.h"

namespace tickwise::explain {

// Writes down the tasks and the bare steps of a run, and stops the run once it has enough.
// The queues and the words are left to narrate().
class Witness final : public Observer {
 public:
  Witness(Agent& agent, const Program& program, const explore::ScheduledClock& clock,
          const Options& options, Explanation& explanation);
  void finish();

  void recorded(const Event& event) override;
  void printed_error(std::string_view text) override;
  void labelled(TaskId task, const Label& label) override;
  void will_call(TaskId task, Object& callback) override;
  void became_due_at(TaskId task, std::int64_t millisecond) override;
  void entered(const interpreter::Frame& frame) override;
  void left(FrameExit how) override;
  void entered_builtin(const Call& call) override;
  void left_builtin() override;
  void subscribed(const Reaction& reaction, bool is_pending) override;
  void triggered(const Reaction& reaction, bool fulfilled) override;
  void ran_out_of_jobs() override;

 private:
  struct Subscription {
    TaskNumber task = 0;
    Subscriber subscriber;
  };

  void queued(const Event& event);
  void began(const Event& event);
  TaskNumber add_task(TaskKind kind, std::uint32_t offset);
  void add_to_queue_step(TaskNumber number, bool is_pending);
  Task& task_of(TaskId id) { return tasks_[numbers_.at(id)]; }

  // Adds a step, after those for whatever has passed unseen since the last.
  Step& add(Step::Type type);
  Step& append(Step::Type type);
  [[nodiscard]] bool last_step_is(Step::Type type) const;
  void catch_up_with_clock();
  // Whether a call or a return is one too many to show.
  bool folds();

  Agent* agent_;
  const Program* program_;
  const explore::ScheduledClock* clock_;
  const Options* options_;
  Explanation* explanation_;
  std::vector<Task>& tasks_;
  std::vector<Step>& steps_;

  StackView stack_;
  std::unordered_map<TaskId, TaskNumber> numbers_{{0, 0}};
  std::unordered_map<const Reaction*, Subscription> subscriptions_;
  std::optional<TaskNumber> triggered_;
  std::optional<TaskNumber> running_;
  TaskNumber last_of_loop_ = 0;  // the last task to begin that was no job
  TaskNumber last_frame_ = 0;
  bool is_first_call_ = false;  // of the running task
  bool has_begun_script_ = false;
  std::string last_to_await_;
  Phase phase_ = Phase::Startup;
  std::int64_t clock_ms_ = 0;
  Nanoseconds stalls_shown_ = 0;
  std::size_t printed_bytes_ = 0;
  std::size_t quiet_steps_ = 0;  // calls and returns since any other step
  std::int64_t folded_calls_ = 0;
};

}  // namespace tickwise::explain
