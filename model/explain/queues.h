#pragma once

#include <map>
#include <span>
#include <vector>

#include "model/explain/explain.h"

namespace tickwise::explain {

// Whether it is a tick or a microtask, and so no task of the loop's.
bool is_job(const Task& task);
std::optional<Queue> queue_for(const Task& task, HostKind host);
// Those that are worth showing even when they stay empty.
std::vector<Queue> main_queues(HostKind host);

// What waits where, as the steps go by.
class Queues {
 public:
  explicit Queues(std::span<const Task> tasks) : tasks_(tasks) {}

  void apply(const Step& step);
  [[nodiscard]] std::vector<QueueState> state() const;

  [[nodiscard]] bool has(Queue queue) const { return waiting_.contains(queue); }
  // Null if the queue is empty. Timers are in the order of their deadlines.
  [[nodiscard]] const Task* first_in(Queue queue) const;
  // Whether a queue of the loop's holds a task, that one aside.
  [[nodiscard]] bool has_tasks_outside(std::optional<Queue> queue) const;

 private:
  void insert(Queue queue, TaskNumber number);
  void remove(std::optional<Queue> queue, TaskNumber number);

  std::span<const Task> tasks_;
  std::map<Queue, std::vector<TaskNumber>> waiting_;  // none is empty
};

}  // namespace tickwise::explain
