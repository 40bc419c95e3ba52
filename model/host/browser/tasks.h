// https://html.spec.whatwg.org/#task-queue
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <vector>

#include "model/host/browser/browser_rules.h"
#include "model/host/clock.h"
#include "model/host/deadline_queue.h"
#include "model/runtime/agent.h"
#include "model/runtime/heap_vector.h"
#include "model/trace/recorder.h"

namespace tickwise::browser {

// Tasks of one source keep their order, and nothing orders two sources.
enum class TaskSource : std::uint8_t {
  // A task of these can run as soon as it is queued.
  Port,  // each port is a source of its own
  PostedMessage,
  DomManipulation,
  Intersection,
  Scheduler,
  Idle,
  // These wait for something outside the loop. Those that wait for a delay are the ordering
  // identifiers of https://html.spec.whatwg.org/#run-steps-after-a-timeout
  Timer,
  SignalTimer,
  SchedulerDelay,
  IdleTimeout,
  IdlePeriod,
  Input,
  Network,  // each request is a source of its own
  Rendering,
};

class Task : public Cell {
 public:
  // As https://wicg.github.io/scheduling-apis/#scheduler-task-queue-effective-priority has it.
  static constexpr int kNormalPriority = 2;

  virtual void run(Agent& agent) = 0;
  // Strict within the scheduler. Between sources it only says what a browser usually does.
  [[nodiscard]] virtual int priority() const;
  void trace(Tracer& tracer) override;

  TaskSource source;
  Cell* owner = nullptr;  // tells apart the sources that share a name
  Ticket ticket;
  DeadlineEntry deadline;  // while it is a distant timer

 protected:
  explicit Task(TaskSource from) : source(from) {}
  ~Task() = default;

 private:
  friend class TaskSources;

  std::uint32_t delay_ = 0;
  Alternative window_;
  std::uint64_t age_ = 0;  // the older has the lower
  bool is_distant_ = false;
  // For the ideal schedule alone: when it comes, and its place in line once it has.
  std::int64_t usual_time_ = 0;
  std::uint64_t rank_ = 0;
  bool has_come_ = false;
};

// A task whose steps are a function of a few values.
using TaskSteps = void (*)(Agent&, std::span<const Value>);
Task& make_task(Agent& agent, TaskSource source, TaskKind kind, TaskSteps steps,
                std::initializer_list<Value> values = {});

// Every task that is queued or awaited, and the choice of which runs next.
class TaskSources {
 public:
  TaskSources(Clock& clock, const BrowserHabits& habits) : clock_(&clock), habits_(&habits) {}

  [[nodiscard]] bool empty() const;
  // Oldest first.
  [[nodiscard]] std::vector<Task*> all() const;

  // `delay` is for the sources that wait for one.
  void add(Agent& agent, Task& task, std::uint32_t delay = 0);
  // Does nothing if the task is not queued.
  void cancel(Agent& agent, Task& task);
  // https://html.spec.whatwg.org/#event-loop-processing-model, step 2
  Task& take_next(Agent& agent);
  // For a source whose steps run in parallel, and so need not wait for the running task to end: one
  // whose delay is over by now, if the clock so chooses. None is on the ideal schedule.
  Task* take_in_parallel(Agent& agent, TaskSource source);
  // On the ideal schedule: whether some task's time has yet to come, or has but just come.
  [[nodiscard]] bool is_waiting_for_time() const;

  void trace(Tracer& tracer);

 private:
  [[nodiscard]] std::span<Task* const> near() const { return {tasks_.begin(), tasks_.end()}; }
  void make_near(Agent& agent, Task& task);
  // Whether there were any.
  bool fetch_timers_due_by(Agent& agent, std::int64_t time);
  // All that may run next, but for timers that the clock has no interest in yet.
  std::vector<Task*> next_candidates(Agent& agent);
  // Leaves out the timers that wait for the first of the convoy.
  [[nodiscard]] std::span<Task* const> up_to_convoy() const;
  [[nodiscard]] std::vector<Task*> runnable(Agent& agent) const;
  void line_up_due_tasks(std::int64_t now);
  void remove(Task& task);

  Clock* clock_;
  const BrowserHabits* habits_;
  HeapQueue<Task*> tasks_;  // oldest first
  // Timers that stay out of those, and out of each turn's work, until they are nearly due.
  DeadlineQueue<Task> distant_;
  // So many of the newest tasks are timers whose delays never fall. They come due and run in order,
  // so a turn need not look at them all.
  std::uint32_t convoy_ = 0;
  std::uint64_t next_rank_ = 0;
  std::int64_t drawing_until_ = -1;  // on the ideal schedule, the end of the last frame
};

}  // namespace tickwise::browser
