// One run, step by step: what ran, what waited, and why each callback was next.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/model.h"

namespace tickwise::explain {

enum class Queue : std::uint8_t {
  Ticks,
  Microtasks,
  Timers,
  Poll,
  Immediates,
  Close,
  Messages,
  Events,
  Scheduler,
  Network,
  Idle,
  Rendering,
  Browser,   // tasks of the browser's own
  Promises,  // no queue: the handlers and awaits whose promises are pending
};

struct QueueName {
  std::string_view name;
  std::string_view title;  // for people
};

// In the order of Queue.
inline constexpr auto kQueueNames = std::to_array<QueueName>({
    {"ticks", "nextTick queue"},
    {"microtasks", "Microtasks"},
    {"timers", "Timers"},
    {"poll", "I/O and messages"},
    {"immediates", "Immediates"},
    {"close", "Close callbacks"},
    {"messages", "Messages"},
    {"events", "Events"},
    {"scheduler", "Posted tasks"},
    {"network", "Network"},
    {"idle", "Idle callbacks"},
    {"rendering", "Next frame"},
    {"browser", "The browser's own"},
    {"promises", "Waiting for a promise"},
});

// In this file, `code` and `name` hold the program's text. `why` and `purpose` never do, and mark
// names with backticks.
struct Description {
  std::string title;  // such as "then handler"
  std::string code;   // a function's name or, if it has none, how its text starts
  std::string purpose;
  bool is_hidden = false;  // it runs none of the program's code
};

// Tasks are numbered as they first show; the main script is 0.
using TaskNumber = std::uint32_t;

struct Task {
  TaskKind kind = TaskKind::Main;
  Description description;
  std::optional<Description> while_pending;  // which handler runs depends on how a promise settles
  Position position;                         // of the code that handed it over
  std::optional<Queue> queue;                // absent if it runs at once
  std::optional<TaskNumber> queued_by;       // absent if the host did
  Position queued_at;
  std::optional<std::int64_t> due_ms;
};

inline constexpr std::string_view kTopLevel = "(top level)";

struct StackEntry {
  std::string name;
  Position position;  // none for a built-in function
};

struct QueueState {
  static constexpr std::size_t kMostListed = 50;

  Queue queue = Queue::Microtasks;
  std::size_t length = 0;
  std::vector<TaskNumber> first;
};

struct Step {
  static constexpr std::size_t kMostFrames = 30;

  enum class Type : std::uint8_t {
    Begin,
    Call,
    Resume,  // a generator
    Return,
    Unwind,  // a function ends by throwing
    Await,
    Yield,
    Folded,  // calls that print and queue nothing, too many to show
    Subscribe,
    Queue,
    Cancel,
    Print,
    PrintError,
    Uncaught,
    Paint,
    Phase,
    Wait,
    BusyWait,
    Stall,
    End,
  };

  Type type = Type::Begin;
  std::optional<TaskNumber> running;
  std::optional<TaskNumber> subject;  // the task that is subscribed, queued or cancelled
  std::int64_t amount = 0;            // calls folded, or milliseconds passed
  bool subject_is_pending = false;
  bool await_is_implied = false;  // the source has no `await` there
  bool ends_task = false;

  std::string action;  // a sentence, which `code` may complete
  std::string code;
  std::string_view rule;  // Begin: names the rule that made the task next
  std::string why;
  std::string origin;  // Begin: who queued the task, in a sentence

  // All as they are after the step.
  Position position;
  Phase phase = Phase::Startup;
  std::int64_t clock_ms = 0;
  std::vector<StackEntry> stack;  // the innermost frames, outermost first
  std::size_t depth = 0;
  std::vector<QueueState> queues;  // those that are not empty
};

struct Explanation {
  std::vector<Phase> phases;  // the host's, in order
  std::vector<Queue> queues;  // the host's main ones, and any other that the run uses
  std::vector<Task> tasks;
  std::vector<Step> steps;
  bool is_cut = false;  // the run has more steps
};

inline constexpr std::size_t kDefaultMostSteps = 1000;

struct Options {
  Limits limits;
  Schedule schedule;
  std::size_t most_steps = kDefaultMostSteps;
};

Explanation explain(const Program& program, const Profile& profile, const Options& options = {});

// Such as "line 3", or "line 3 of other.js" outside the main file.
std::string line_in_words(const Position& position, std::string_view main_file);

std::string_view name_of(Queue queue);
std::string_view name_of(Step::Type type);

}  // namespace tickwise::explain
