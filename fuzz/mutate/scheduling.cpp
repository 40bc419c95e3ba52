#include "fuzz/mutate/scheduling.h"

#include <algorithm>
#include <span>

#include "fuzz/generate/random.h"

namespace tickwise::fuzz {
namespace {

// Beside the types of event, which start the other features.
constexpr std::uint8_t kLineage = 0xff;

struct Task {
  TaskKind kind = TaskKind::Main;
  // The nearest kinds among its ancestors. A run of one kind, such as a chain of reactions, counts
  // once, and a job that the program cannot see counts as a reaction.
  TaskKind parent = TaskKind::Main;
  TaskKind grandparent = TaskKind::Main;
};

TaskKind family_of(TaskKind kind) {
  return kind == TaskKind::HiddenJob || kind == TaskKind::Thenable ? TaskKind::Reaction : kind;
}

Task child_of(const Task& running, TaskKind kind) {
  if (family_of(running.kind) == family_of(kind))
    return {kind, running.parent, running.grandparent};
  return {kind, family_of(running.kind), running.parent};
}

}  // namespace

std::vector<std::uint32_t> scheduling_features(const Trace& trace, std::uint32_t bound) {
  std::vector<std::uint32_t> features;
  features.reserve(2 * trace.size());
  const auto note = [&](auto... parts) {
    std::uint64_t packed = 0;
    ((packed = (packed << 8U) | static_cast<std::uint8_t>(parts)), ...);
    features.push_back(Random(packed).below(bound));
  };

  std::vector<Task> tasks(1);
  std::vector<TaskId> waiting;  // oldest first
  for (const Event& event : trace) {
    tasks.resize(std::max<std::size_t>(tasks.size(), event.task + 1));
    const Task running = tasks[event.running];
    using enum Event::Type;
    if (event.type == Queued || event.type == Cancelled || event.type == Threw) {
      note(event.type, event.kind, running.kind, running.parent, event.phase);
    }
    if (event.type == Queued) {
      const Task& task = tasks[event.task] = child_of(running, event.kind);
      note(kLineage, task.kind, task.parent, task.grandparent, running.grandparent);
      waiting.push_back(event.task);
    } else if (event.type == Cancelled) {
      std::erase(waiting, event.task);
    } else if (event.type == Began) {
      const auto own = std::ranges::find(waiting, event.task);
      if (own == waiting.end()) continue;
      for (const TaskId older : std::span(waiting.begin(), own))
        note(Began, event.kind, tasks[event.task].parent, tasks[older].kind, event.phase);
      waiting.erase(own);
    }
  }
  return features;
}

}  // namespace tickwise::fuzz
