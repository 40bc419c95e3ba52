#pragma once

#include <cstdint>
#include <string_view>

#include "model/trace/event.h"

namespace tickwise {

class Object;
struct Call;
struct Reaction;
namespace interpreter {
class Frame;
}

// What people are told of a task that runs none of their code.
struct Label {
  std::string_view name;
  std::string_view purpose;  // whole sentences
};

enum class FrameExit : std::uint8_t { Returned, Threw, Awaited, Yielded };

// Follows one run in more detail than a trace keeps. It changes nothing, but may throw a Stop.
// It overrides only what it has a use for.
class Observer {
 public:
  virtual void recorded(const Event& /*event*/) {}
  virtual void printed_error(std::string_view /*text*/) {}
  virtual void labelled(TaskId /*task*/, const Label& /*label*/) {}
  virtual void will_call(TaskId /*task*/, Object& /*callback*/) {}
  virtual void became_due_at(TaskId /*task*/, std::int64_t /*millisecond*/) {}

  // A call, or the resumption of a coroutine.
  virtual void entered(const interpreter::Frame& /*frame*/) {}
  virtual void left(FrameExit /*how*/) {}
  virtual void entered_builtin(const Call& /*call*/) {}
  virtual void left_builtin() {}
  // The next function to be entered is called as an event's listener.
  virtual void will_call_listener() {}

  // The reaction is added to a promise. Unless that is pending, it is triggered straight away.
  virtual void subscribed(const Reaction& /*reaction*/, bool /*is_pending*/) {}
  // The next task to be queued is its job.
  virtual void triggered(const Reaction& /*reaction*/, bool /*fulfilled*/) {}
  virtual void ran_out_of_jobs() {}

  Observer(const Observer&) = delete;
  Observer& operator=(const Observer&) = delete;

 protected:
  Observer() = default;
  ~Observer() = default;
};

}  // namespace tickwise
