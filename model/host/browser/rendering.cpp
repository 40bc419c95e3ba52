#include "model/host/browser/rendering.h"

#include <array>

#include "model/async/jobs.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/handles.h"
#include "model/host/browser/layout_observers.h"
#include "model/host/browser/markup.h"
#include "model/host/browser/node.h"
#include "model/runtime/printing.h"
#include "model/runtime/variable_text.h"

namespace tickwise::browser {
namespace {

struct FrameCallback final : Cell {
  FrameCallback(Value id, Value to_call, Ticket queued)
      : handle(id), callback(to_call), ticket(queued) {}
  void trace(Tracer& tracer) override { tracer(handle, callback); }

  Value handle;
  Value callback;
  Ticket ticket;
};

struct Frames final : Object {
  Frames() : Object(nullptr) {}
  void trace(Tracer& tracer) override {
    tracer(callbacks, handles, is_requested, has_page_changed);
  }

  HeapQueue<FrameCallback*> callbacks;
  HandleCounter handles;
  bool is_requested = false;
  bool has_page_changed = false;
};
const Intrinsic kFrames(make_state<Frames>);
Frames& frames_of(Agent& agent) { return state_of<Frames>(agent, kFrames); }

// https://html.spec.whatwg.org/#run-the-animation-frame-callbacks
void run_frame_callbacks(Agent& agent, Frames& frames) {
  if (frames.callbacks.empty()) return;
  BrowserHost& host = browser_host(agent);
  const Value now = host.read_clock(agent, ClockKind::Monotonic);
  const std::vector<FrameCallback*> due(frames.callbacks.begin(), frames.callbacks.end());
  for (FrameCallback* one : due) host.pin(agent, Value::internal(one));
  for (const FrameCallback* one : due) {
    if (!erase_item(frames.callbacks, *one)) continue;
    begin_task(agent, one->ticket);
    host.run_callback(agent, one->callback, Value(), {now});
  }
}

void paint(Agent& agent) {
  const bool prints = browser_host(agent).rules().prints_paints;
  if (!prints && !agent.recorder.is_tracing()) return;
  const auto unless_too_long = [](Completion<Value> text) {
    if (text.threw()) unsupported("painting a page whose HTML is too long for a string");
    return text.take();
  };
  const Value page = unless_too_long(serialize_children(agent, body_of(agent)));
  if (prints) {
    const Value line = unless_too_long(concatenate_text(agent, "[paint] "_s, page));
    print(agent, Stream::Out, unless_too_long(concatenate_text(agent, line, "\n"_s)));
  }
  if (agent.recorder.is_tracing())
    agent.recorder.note_paint(to_utf8(page.face_value().as_string()));
}

void update_the_rendering(Agent& agent, Arguments /*values*/) {
  Frames& frames = frames_of(agent);
  run_frame_callbacks(agent, frames);
  const bool has_notices_left = notify_layout_observers(agent);
  if (std::exchange(frames.has_page_changed, false)) paint(agent);
  frames.is_requested = false;
  if (has_notices_left || !frames.callbacks.empty()) request_frame(agent);
}

Completion<Value> request_animation_frame(Agent& agent, const Invocation& call) {
  TRY(callback_argument(agent, call));
  Frames& frames = frames_of(agent);
  auto* callback = agent.make<FrameCallback>(
      frames.handles.next(agent), call[0],
      agent.recorder.queue(TaskKind::AnimationFrame, agent.source_offset));
  frames.callbacks.push(agent.heap, callback);
  agent.recorder.note_callback(callback->ticket, *call[0].as_object());
  request_frame(agent);
  return callback->handle;
}

Completion<Value> cancel_animation_frame(Agent& agent, const Invocation& call) {
  HeapQueue<FrameCallback*>& callbacks = frames_of(agent).callbacks;
  if (const FrameCallback* found = TRY(find_by_handle(agent, callbacks, call[0]))) {
    agent.recorder.cancel(found->ticket, agent.source_offset);
    erase_item(callbacks, *found);
  }
  return Value::undefined();
}

constexpr std::array kGlobals{
    operation<kWindowInterface, request_animation_frame>("requestAnimationFrame"_s, 1),
    operation<kWindowInterface, cancel_animation_frame>("cancelAnimationFrame"_s, 1),
};

}  // namespace

const BuiltinTable kFrameGlobals = kGlobals;

void request_frame(Agent& agent) {
  BrowserHost& host = browser_host(agent);
  if (std::exchange(frames_of(agent).is_requested, true)) return;
  if (host.rules().is_hidden &&
      (!host.has(Deviation::HiddenTabGetsFrames) || host.choose_freely(2) != 1))
    return;
  host.tasks.add(agent,
                 make_task(agent, TaskSource::Rendering, TaskKind::Render, update_the_rendering));
}

void note_page_change(Agent& agent) {
  frames_of(agent).has_page_changed = true;
  invalidate_layout(agent);
  request_frame(agent);
}

}  // namespace tickwise::browser
