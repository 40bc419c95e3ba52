// https://html.spec.whatwg.org/#timers
#include "model/host/browser/timers.h"

#include <algorithm>
#include <array>
#include <utility>

#include "model/host/backlog.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/handles.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/pinning.h"

namespace tickwise::browser {
namespace {

constexpr std::uint32_t kDeepestUnclamped = 5;
constexpr std::uint32_t kDeepestUnclampedInFirefox = 3;
constexpr std::uint32_t kClampedDelayMs = 4;

class WindowTimer final : public Task {
 public:
  WindowTimer(Value id, Value callback, HeapVector<Value> arguments, std::uint32_t timeout,
              bool repeats)
      : Task(TaskSource::Timer),
        handle(id),
        callback_(callback),
        arguments_(arguments),
        timeout_(timeout),
        repeats_(repeats) {}

  void start(Agent& agent, std::uint32_t outer_nesting);
  void run(Agent& agent) override;
  void trace(Tracer& tracer) override {
    Task::trace(tracer);
    tracer(handle, newer, is_active, callback_, arguments_, timeout_, nesting_, repeats_);
  }

  Value handle;
  // Among the active ones.
  WindowTimer* older = nullptr;
  WindowTimer* newer = nullptr;
  bool is_active = false;

 private:
  Value callback_;
  HeapVector<Value> arguments_;
  std::uint32_t timeout_;
  std::uint32_t nesting_ = 0;
  bool repeats_;
};

// https://html.spec.whatwg.org/#map-of-settimeout-and-setinterval-ids
struct ActiveTimers final : Object {
  ActiveTimers() : Object(nullptr) {}
  void trace(Tracer& tracer) override { tracer(oldest, handles); }

  void add(WindowTimer& timer) {
    timer.is_active = true;
    timer.older = std::exchange(newest, &timer);
    (timer.older != nullptr ? timer.older->newer : oldest) = &timer;
  }
  // Whether it was there.
  bool remove(WindowTimer& timer) {
    if (!std::exchange(timer.is_active, false)) return false;
    (timer.older != nullptr ? timer.older->newer : oldest) = timer.newer;
    (timer.newer != nullptr ? timer.newer->older : newest) = timer.older;
    timer.older = timer.newer = nullptr;
    return true;
  }

  WindowTimer* oldest = nullptr;
  WindowTimer* newest = nullptr;
  HandleCounter handles;
};
const Intrinsic kActiveTimers(make_state<ActiveTimers>);
ActiveTimers& active_timers(Agent& agent) { return state_of<ActiveTimers>(agent, kActiveTimers); }

// https://html.spec.whatwg.org/#timer-initialisation-steps
void WindowTimer::start(Agent& agent, std::uint32_t outer_nesting) {
  const bool is_early = browser_host(agent).has(Deviation::ClampStartsEarly);
  if (outer_nesting > (is_early ? kDeepestUnclampedInFirefox : kDeepestUnclamped))
    timeout_ = std::max(timeout_, kClampedDelayMs);
  // Deeper levels are all alike.
  nesting_ = std::min(outer_nesting, kDeepestUnclamped) + 1;
  ticket = agent.recorder.queue(repeats_ ? TaskKind::Interval : TaskKind::Timeout,
                                agent.source_offset, timeout_);
  agent.recorder.note_callback(ticket, *callback_.as_object());
  active_timers(agent).add(*this);
  browser_host(agent).tasks.add(agent, *this, timeout_);
}

void WindowTimer::run(Agent& agent) {
  BrowserHost& host = browser_host(agent);
  host.timer_nesting = nesting_;
  host.run_callback(agent, callback_, agent.realm->global, arguments_.span());
  if (is_active && active_timers(agent).remove(*this) && repeats_) {
    agent.source_offset = ticket.offset;
    if (host.has(Deviation::IntervalKeepsOwnTime)) {
      owner = this;
      timeout_ = 0;
    }
    start(agent, nesting_);
  }
}

template <bool Repeats>
Completion<Value> set_timer(Agent& agent, const Invocation& call) {
  // `setTimeout(f())` passes undefined, which as text does as little as Function.prototype.
  const Value handler =
      call[0].is_undefined() ? Value(agent.intrinsic(kFunctionPrototype)) : call[0];
  if (!is_callable(handler)) unsupported("a timer whose handler is text to evaluate");
  const Value delay = exact_delay(agent, call[1], true);
  const auto timeout = static_cast<std::uint32_t>(std::max(TRY(to_long(agent, delay)), 0));
  const HeapVector<Value> arguments(agent.heap, call.from(2));
  BrowserHost& host = browser_host(agent);
  if (host.clock.backlog() != nullptr) {
    // Nothing may clear it, so its number need not say how many timers came before.
    if (Repeats) needs_time();
    const Value handle = Value::number(1).tracked_as(Tracking::Varying);
    host.tasks.add(agent, *agent.make<WindowTimer>(handle, handler, arguments, 0, false));
    return handle;
  }
  auto* timer = agent.make<WindowTimer>(active_timers(agent).handles.next(agent), handler,
                                        arguments, timeout, Repeats);
  timer->start(agent, host.timer_nesting);
  return timer->handle;
}

Completion<Value> clear_timer(Agent& agent, const Invocation& call) {
  BrowserHost& host = browser_host(agent);
  const std::int32_t wanted = TRY(to_long(agent, call[0]));
  if (wanted > 0 && host.clock.backlog() != nullptr) needs_time();
  ActiveTimers& active = active_timers(agent);
  std::size_t passed = 0;
  WindowTimer* timer = active.oldest;
  for (; timer != nullptr && timer->handle.as_number() != wanted; timer = timer->newer) ++passed;
  count_bulk_work(agent, passed);
  if (timer != nullptr) {
    active.remove(*timer);
    host.tasks.cancel(agent, *timer);
  }
  return Value::undefined();
}

constexpr std::array kGlobals{
    operation<kWindowInterface, set_timer<false>>("setTimeout"_s, 1),
    operation<kWindowInterface, set_timer<true>>("setInterval"_s, 1),
    operation<kWindowInterface, clear_timer>("clearTimeout"_s, 0),
    operation<kWindowInterface, clear_timer>("clearInterval"_s, 0),
};

}  // namespace

const BuiltinTable kWindowTimerGlobals = kGlobals;

}  // namespace tickwise::browser
