#include "model/trace/event.h"

#include <array>

namespace tickwise {

std::string_view name_of(TaskKind kind) {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"main",     "reaction",      "await",           "thenable",  "hidden-job",   "microtask",
       "tick",     "timeout",       "interval",        "immediate", "message",      "port-close",
       "io",       "process-event", "animation-frame", "idle",      "posted-task",  "continuation",
       "mutation", "resize",        "intersection",    "input",     "window-event", "render"});
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(Phase phase) {
  static constexpr auto kNames = std::to_array<std::string_view>(
      {"startup", "timers", "poll", "check", "close", "before-exit", "exit", "task", "rendering"});
  return kNames.at(static_cast<std::size_t>(phase));
}

}  // namespace tickwise
