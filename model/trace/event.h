#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tickwise {

// Every kind of callback that something schedules.
enum class TaskKind : std::uint8_t {
  Main,
  Reaction,     // a then, catch or finally handler
  AwaitResume,  // the code after an await
  Thenable,     // the hidden job that calls `then` on what a promise was resolved with
  HiddenJob,    // any other job that runs none of the program's code, such as a missing handler
  Microtask,    // queueMicrotask
  Tick,
  Timeout,
  Interval,
  Immediate,
  Message,
  PortClose,
  Io,
  ProcessEvent,  // beforeExit, exit, uncaughtException and the rejection events
  AnimationFrame,
  Idle,
  PostedTask,    // scheduler.postTask
  Continuation,  // scheduler.yield
  Mutation,      // the microtask that calls each MutationObserver
  Resize,
  Intersection,
  Input,        // a user's click
  WindowEvent,  // unhandledrejection and rejectionhandled
  Render,       // a frame as a whole
};

constexpr bool is_timer(TaskKind kind) {
  return kind == TaskKind::Timeout || kind == TaskKind::Interval;
}

// The others run in the wake of a task or of the script.
constexpr bool is_started_by_loop(TaskKind kind) {
  using enum TaskKind;
  constexpr std::array kOthers{Reaction,  AwaitResume, Thenable, HiddenJob,
                               Microtask, Mutation,    Tick,     ProcessEvent};
  return std::ranges::find(kOthers, kind) == kOthers.end();
}

enum class Phase : std::uint8_t {
  Startup,
  Timers,
  Poll,
  Check,
  Close,
  BeforeExit,
  Exit,
  // A browser's loop has only these two.
  Task,
  Rendering,
};

std::string_view name_of(TaskKind kind);
std::string_view name_of(Phase phase);

// Tasks are numbered as they are queued; the main script is 0.
using TaskId = std::uint32_t;

struct Event {
  enum class Type : std::uint8_t {
    Queued,
    Cancelled,
    Began,
    Printed,
    Threw,
    EnteredPhase,
    Painted
  };

  Type type = Type::Began;
  TaskKind kind = TaskKind::Main;  // of `task`
  Phase phase = Phase::Startup;
  TaskId task = 0;           // the one queued, cancelled or begun; otherwise the running one
  TaskId running = 0;        // the one whose code caused the event
  std::uint32_t offset = 0;  // in the source, of the code that caused it
  // Queued: a timer's delay. Printed: where the text ends in the output. Painted: which paint.
  std::uint32_t detail = 0;
};

using Trace = std::vector<Event>;

}  // namespace tickwise
