#include "model/explain/queues.h"

#include <algorithm>

namespace tickwise::explain {

bool is_job(const Task& task) {
  return task.queue == Queue::Microtasks || task.kind == TaskKind::Thenable ||
         task.kind == TaskKind::Microtask || task.kind == TaskKind::Mutation ||
         task.kind == TaskKind::Tick;
}

std::optional<Queue> queue_for(const Task& task, HostKind host) {
  const bool is_node = host == HostKind::Node;
  if (is_job(task)) return task.kind == TaskKind::Tick ? Queue::Ticks : Queue::Microtasks;
  switch (task.kind) {
    case TaskKind::HiddenJob:
      return is_node ? Queue::Microtasks : Queue::Browser;
    case TaskKind::Timeout:
    case TaskKind::Interval:
      return Queue::Timers;
    case TaskKind::Immediate:
      return Queue::Immediates;
    case TaskKind::Message:
      return is_node ? Queue::Poll : Queue::Messages;
    case TaskKind::Io:
      return is_node ? Queue::Poll : Queue::Network;
    case TaskKind::PortClose:
      return Queue::Close;
    case TaskKind::AnimationFrame:
    case TaskKind::Resize:
    case TaskKind::Render:
      return Queue::Rendering;
    case TaskKind::Idle:
      return Queue::Idle;
    case TaskKind::PostedTask:
    case TaskKind::Continuation:
      return Queue::Scheduler;
    case TaskKind::Intersection:
    case TaskKind::Input:
    case TaskKind::WindowEvent:
      return Queue::Events;
    default:
      return std::nullopt;
  }
}

std::vector<Queue> main_queues(HostKind host) {
  if (host == HostKind::Es) return {Queue::Microtasks};
  if (host == HostKind::Browser) return {Queue::Microtasks, Queue::Timers};
  return {Queue::Ticks, Queue::Microtasks, Queue::Timers, Queue::Immediates};
}

void Queues::apply(const Step& step) {
  if (step.type == Step::Type::Begin && step.running) {
    remove(tasks_[*step.running].queue, *step.running);
  }
  if (!step.subject) return;
  const TaskNumber number = *step.subject;
  const Task& task = tasks_[number];
  if (step.type == Step::Type::Cancel) {
    remove(task.queue, number);
  } else if (step.subject_is_pending) {
    insert(Queue::Promises, number);
  } else if (task.queue) {
    if (task.while_pending) remove(Queue::Promises, number);
    insert(*task.queue, number);
  }
}

void Queues::insert(Queue queue, TaskNumber number) {
  std::vector<TaskNumber>& line = waiting_[queue];
  const auto due = [this](TaskNumber timer) { return tasks_[timer].due_ms; };
  line.insert(
      queue == Queue::Timers ? std::ranges::upper_bound(line, due(number), {}, due) : line.end(),
      number);
}

void Queues::remove(std::optional<Queue> queue, TaskNumber number) {
  const auto line = queue ? waiting_.find(*queue) : waiting_.end();
  if (line == waiting_.end()) return;
  std::erase(line->second, number);
  if (line->second.empty()) waiting_.erase(line);
}

std::vector<QueueState> Queues::state() const {
  std::vector<QueueState> states;
  for (const auto& [queue, line] : waiting_) {
    const auto listed = std::span(line).first(std::min(line.size(), QueueState::kMostListed));
    states.push_back(
        {.queue = queue, .length = line.size(), .first = {listed.begin(), listed.end()}});
  }
  return states;
}

const Task* Queues::first_in(Queue queue) const {
  return has(queue) ? &tasks_[waiting_.at(queue).front()] : nullptr;
}

bool Queues::has_tasks_outside(std::optional<Queue> queue) const {
  return std::ranges::any_of(waiting_, [queue](const auto& line) {
    return line.first != queue && line.first > Queue::Microtasks && line.first != Queue::Promises;
  });
}

}  // namespace tickwise::explain
