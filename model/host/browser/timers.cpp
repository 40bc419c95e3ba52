// https://html.spec.whatwg.org/#timers
#include "model/host/browser/timers.h"

#include <algorithm>
#include <array>

#include "model/host/browser/browser_host.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/handles.h"
#include "model/runtime/intrinsics.h"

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
    tracer(handle, callback_, arguments_, timeout_, nesting_, repeats_);
  }

  Value handle;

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
  void trace(Tracer& tracer) override { tracer(timers, handles); }

  HeapQueue<WindowTimer*> timers;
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
  active_timers(agent).timers.push(agent.heap, this);
  browser_host(agent).tasks.add(agent, *this, timeout_);
}

void WindowTimer::run(Agent& agent) {
  BrowserHost& host = browser_host(agent);
  host.timer_nesting = nesting_;
  host.run_callback(agent, callback_, agent.realm->global, arguments_.span());
  if (erase_item(active_timers(agent).timers, *this) && repeats_) {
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
  const auto timeout = static_cast<std::uint32_t>(std::max(TRY(to_long(agent, call[1])), 0));
  auto* timer =
      agent.make<WindowTimer>(active_timers(agent).handles.next(agent), handler,
                              HeapVector<Value>(agent.heap, call.from(2)), timeout, Repeats);
  timer->start(agent, browser_host(agent).timer_nesting);
  return timer->handle;
}

Completion<Value> clear_timer(Agent& agent, const Invocation& call) {
  HeapQueue<WindowTimer*>& timers = active_timers(agent).timers;
  if (WindowTimer* timer = TRY(find_by_handle(agent, timers, call[0]))) {
    erase_item(timers, *timer);
    browser_host(agent).tasks.cancel(agent, *timer);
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
