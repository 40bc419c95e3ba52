#include "model/host/browser/tasks.h"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <utility>

#include "model/builtins/support.h"
#include "model/host/backlog.h"
#include "model/host/browser/handles.h"

namespace tickwise::browser {
namespace {

constexpr std::size_t kSourceCount = static_cast<std::size_t>(TaskSource::Rendering) + 1;
// A frame or an idle period that is later than this was held up: a frame lasts 16.7 ms at 60 Hz.
constexpr std::int64_t kLongestFrameMs = 17;
constexpr int kLowestPriority = -1;
constexpr int kHighestPriority = 6;

bool is_queued_at_once(const Task* task) { return task->source <= TaskSource::Idle; }

bool is_plain_timer(const Task& task) {
  return task.source == TaskSource::Timer && task.owner == nullptr;
}

class FunctionTask final : public Task {
 public:
  FunctionTask(TaskSource from, TaskSteps steps, HeapVector<Value> values)
      : Task(from), steps_(steps), values_(values) {}

  void run(Agent& agent) override { steps_(agent, values_.span()); }
  void trace(Tracer& tracer) override {
    Task::trace(tracer);
    tracer.address(steps_);
    tracer(values_);
  }

 private:
  TaskSteps steps_;
  HeapVector<Value> values_;
};

}  // namespace

Task& make_task(Agent& agent, TaskSource source, TaskKind kind, TaskSteps steps,
                std::initializer_list<Value> values) {
  Task& task = *agent.make<FunctionTask>(source, steps, HeapVector<Value>(agent.heap, values));
  task.ticket = agent.recorder.queue(kind, agent.source_offset);
  return task;
}

int Task::priority() const {
  if (source == TaskSource::Idle || source == TaskSource::IdlePeriod) return kLowestPriority;
  if (source == TaskSource::Input || source == TaskSource::Rendering ||
      source == TaskSource::SchedulerDelay)
    return kHighestPriority;
  return kNormalPriority;
}

void Task::trace(Tracer& tracer) {
  tracer(source, owner, delay_);
  if (window_.latest && *window_.latest != Instant{}) tracer(*window_.latest);
}

void TaskSources::add(Agent& agent, Task& task, std::uint32_t delay) {
  if (Backlog* backlog = clock_->backlog()) {
    if (!is_plain_timer(task) && task.source != TaskSource::Network) needs_time();
    backlog->entries.push_back({.subject = &task});
    return;
  }
  const bool is_timed =
      delay != 0 || task.source == TaskSource::Rendering || task.source == TaskSource::IdlePeriod;
  const Instant now = is_timed ? clock_->read() : clock_->present();
  std::int64_t usual_wait = delay;
  task.window_ = {};
  switch (task.source) {
    case TaskSource::Rendering:
      usual_wait =
          habits_->first_frame_is_immediate && now.offset > drawing_until_ ? 0 : habits_->frame_ms;
      [[fallthrough]];
    case TaskSource::IdlePeriod:
      task.window_.latest = now + kLongestFrameMs;
      break;
    case TaskSource::Input:
      usual_wait = habits_->click_ms;
      break;
    case TaskSource::Network:
      usual_wait = habits_->network_ms;
      break;
    default:
      // With no delay it is due from the start of the run, which spares a search a variable.
      task.window_.earliest = delay == 0 ? Instant{} : now + delay;
      task.window_.latest = task.window_.earliest;
  }
  if (task.source == TaskSource::Timer || delay != 0)
    agent.recorder.note_due(task.ticket, now.offset + delay);
  task.delay_ = delay;
  task.usual_time_ = now.offset + usual_wait;
  task.rank_ = next_rank_++;
  task.has_come_ = usual_wait == 0;
  task.age_ = task.rank_;
  task.is_distant_ = delay != 0 && is_plain_timer(task) && clock_->foresight();
  if (task.is_distant_) {
    distant_.insert(agent.heap, task, {.offset = task.usual_time_});
  } else {
    make_near(agent, task);
  }
}

void TaskSources::make_near(Agent& agent, Task& task) {
  const bool is_newest = tasks_.empty() || near().back()->age_ < task.age_;
  if (!is_plain_timer(task)) {
    convoy_ = 0;
  } else if (is_newest) {
    convoy_ = convoy_ != 0 && near().back()->delay_ <= task.delay_ ? convoy_ + 1 : 1;
  }
  tasks_.push(agent.heap, &task);
  if (is_newest) return;
  Task** const last = tasks_.end() - 1;
  Task** const place = std::ranges::upper_bound(tasks_.begin(), last, task.age_, {}, &Task::age_);
  std::rotate(place, last, tasks_.end());
  convoy_ = std::min(convoy_, static_cast<std::uint32_t>(last - place));
}

bool TaskSources::fetch_timers_due_by(Agent& agent, std::int64_t time) {
  std::vector<Task*> due;
  while (!distant_.empty() && distant_.top(*clock_).usual_time_ <= time) {
    due.push_back(&distant_.top(*clock_));
    due.back()->is_distant_ = false;
    distant_.remove(*due.back());
  }
  std::ranges::sort(due, {}, &Task::age_);
  for (Task* task : due) make_near(agent, *task);
  return !due.empty();
}

// A timer waits only for those that are due no later, so none that is left out holds one back.
std::vector<Task*> TaskSources::next_candidates(Agent& agent) {
  std::vector<Task*> candidates = runnable(agent);
  if (distant_.empty()) return candidates;
  std::int64_t next = distant_.top(*clock_).usual_time_;
  for (const Task* task : candidates) next = std::min(next, task->usual_time_);
  next = std::max(next, clock_->present().offset);
  const std::int64_t room = std::numeric_limits<std::int64_t>::max() - next;
  const std::int64_t time = next + std::min(clock_->foresight().value_or(room), room);
  if (fetch_timers_due_by(agent, time)) candidates = runnable(agent);
  if (!distant_.empty()) candidates.push_back(&distant_.top(*clock_));
  return candidates;
}

bool TaskSources::empty() const {
  const Backlog* backlog = clock_->backlog();
  return tasks_.empty() && distant_.empty() && (backlog == nullptr || backlog->entries.empty());
}

std::vector<Task*> TaskSources::all() const {
  const std::vector<Task*> distant = distant_.in_sequence();
  std::vector<Task*> tasks(tasks_.size() + distant.size());
  std::ranges::merge(tasks_, distant, tasks.begin(), {}, &Task::age_, &Task::age_);
  return tasks;
}

void TaskSources::remove(Task& task) {
  if (std::cmp_less_equal(tasks_.end() - std::ranges::find(tasks_, &task), convoy_)) --convoy_;
  erase_item(tasks_, task);
}

std::span<Task* const> TaskSources::up_to_convoy() const {
  return near().first(tasks_.size() - convoy_ + std::min(convoy_, 1U));
}

void TaskSources::cancel(Agent& agent, Task& task) {
  if (Backlog* backlog = clock_->backlog()) backlog->remove(task);
  if (std::exchange(task.is_distant_, false)) {
    agent.recorder.cancel(task.ticket, agent.source_offset);
    distant_.remove(task);
    return;
  }
  count_bulk_work(agent, tasks_.size());
  if (std::ranges::find(tasks_, &task) == tasks_.end()) return;
  agent.recorder.cancel(task.ticket, agent.source_offset);
  remove(task);
}

// A task waits for each older one of its source whose delay is no longer than its own.
std::vector<Task*> TaskSources::runnable(Agent& agent) const {
  std::array<std::int64_t, kSourceCount> shortest_delay{};
  shortest_delay.fill(std::numeric_limits<std::int64_t>::max());
  std::vector<Task*> runnable;
  const bool is_busy = std::ranges::any_of(up_to_convoy(), is_queued_at_once);
  for (Task* task : up_to_convoy()) {
    const bool is_scheduled = task->source == TaskSource::Scheduler;
    if (is_scheduled || task->owner != nullptr) {
      count_bulk_work(agent, runnable.size());
      const auto rival = std::ranges::find_if(runnable, [task](const Task* other) {
        return other->source == task->source && other->owner == task->owner;
      });
      if (rival == runnable.end()) {
        runnable.push_back(task);
      } else if (is_scheduled && task->priority() > (*rival)->priority()) {
        *rival = task;
      }
    } else if (task->source != TaskSource::IdlePeriod || !is_busy) {
      std::int64_t& shortest = shortest_delay.at(static_cast<std::size_t>(task->source));
      if (std::cmp_less(task->delay_, shortest)) runnable.push_back(task);
      shortest = std::min<std::int64_t>(shortest, task->delay_);
    }
  }
  return runnable;
}

void TaskSources::line_up_due_tasks(std::int64_t now) {
  std::vector<Task*> due;
  const auto is_due = [now](const Task* task) { return task->usual_time_ <= now; };
  for (Task* task : near().first(tasks_.size() - convoy_)) {
    if (!task->has_come_ && is_due(task)) due.push_back(task);
  }
  const std::span convoy = near().last(convoy_);
  const auto first_to_come = std::ranges::partition_point(convoy, &Task::has_come_);
  due.insert(due.end(), first_to_come, std::find_if_not(first_to_come, convoy.end(), is_due));
  std::ranges::stable_sort(due, {}, &Task::usual_time_);
  for (Task* task : due) {
    task->has_come_ = true;
    if (!habits_->overdue_timer_keeps_its_place) task->rank_ = next_rank_++;
  }
}

Task& TaskSources::take_next(Agent& agent) {
  if (const Backlog* backlog = clock_->backlog()) {
    return static_cast<Task&>(*backlog->chosen->subject);
  }
  count_bulk_work(agent, up_to_convoy().size());
  clock_->begin_poll();
  const std::vector<Task*> candidates = next_candidates(agent);
  std::vector<Alternative> alternatives(candidates.size());
  std::ranges::transform(candidates, alternatives.begin(), &Task::window_);

  auto usual = candidates.begin();
  Instant usual_time = clock_->present();
  if (clock_->is_concrete()) {
    const Task* first = std::ranges::min(candidates, {}, &Task::usual_time_);
    usual_time.offset = std::max(usual_time.offset, first->usual_time_);
    line_up_due_tasks(usual_time.offset);
    usual = std::ranges::min_element(candidates, {}, [&](const Task* task) {
      return std::tuple(!task->has_come_, -task->priority(),
                        habits_->overdue_timer_keeps_its_place ? task->usual_time_ : 0,
                        task->rank_);
    });
  }
  Task& next = *candidates[clock_->choose(
      alternatives, static_cast<std::size_t>(usual - candidates.begin()), usual_time)];
  if (next.source == TaskSource::Rendering) drawing_until_ = usual_time.offset + habits_->frame_ms;
  remove(next);
  return next;
}

Task* TaskSources::take_in_parallel(Agent& agent, TaskSource source) {
  count_bulk_work(agent, up_to_convoy().size());
  if (std::ranges::count(up_to_convoy(), source, &Task::source) == 0) return nullptr;
  std::vector<Task*> candidates{nullptr};
  std::vector<Alternative> alternatives{{.latest = Instant{}}};
  for (Task* task : runnable(agent)) {
    if (task->source != source) continue;
    candidates.push_back(task);
    alternatives.push_back(task->window_);
  }
  Task* chosen = candidates[clock_->choose(alternatives, 0, clock_->present())];
  if (chosen != nullptr) remove(*chosen);
  return chosen;
}

bool TaskSources::is_waiting_for_time() const {
  const auto waits = [](const Task* task) { return !task->has_come_ || task->delay_ != 0; };
  return !distant_.empty() || std::ranges::any_of(up_to_convoy(), waits) ||
         (convoy_ != 0 && waits(near().back()));
}

// In a search, states that differ only in the order between sources have the same future.
void TaskSources::trace(Tracer& tracer) {
  if (Backlog* backlog = clock_->backlog()) tracer(*backlog);
  if (!clock_->is_concrete()) {
    const std::vector<Task*> oldest_first(tasks_.begin(), tasks_.end());
    std::ranges::stable_sort(tasks_, {}, &Task::source);
    tracer(tasks_);
    std::ranges::copy(oldest_first, tasks_.begin());
    return;
  }
  tracer(tasks_, distant_);
  for (Task* task : all()) {
    tracer(task, task->has_come_);
    if (!task->has_come_) tracer(task->usual_time_ - clock_->present().offset);
  }
}

}  // namespace tickwise::browser
