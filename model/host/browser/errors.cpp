// What a window makes of exceptions and rejections that nothing handles.
#include "model/host/browser/errors.h"

#include <array>

#include "model/async/promise.h"
#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/web/event.h"
#include "model/runtime/printing.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

// Promise::host_mark
enum Mark : std::uint8_t { Handled, AboutToBeNotified, Outstanding };

constexpr std::array kErrorEventRows{to_string_tag<"ErrorEvent">(),
                                     missing("filename lineno colno constructor")};
const Intrinsic kErrorEventPrototype(table_object<kErrorEventRows, kEventPrototype>);

constexpr std::array kRejectionEventRows{to_string_tag<"PromiseRejectionEvent">(),
                                         missing("constructor")};
const Intrinsic kRejectionEventPrototype(table_object<kRejectionEventRows, kEventPrototype>);

// As Chromium words it.
std::string complaint(Agent& agent, std::string_view opening, Value error) {
  const ObservationScope not_compared;
  return std::string(opening) + describe(agent, error);
}

// Whether no listener cancelled it.
bool fire_rejection_event(Agent& agent, const String* type, Promise& promise, bool is_cancelable) {
  WebEvent& event = make_event(agent, kRejectionEventPrototype, type);
  event.is_cancelable = is_cancelable;
  event.append(agent, "promise"_s, &promise, kFrozen);
  event.append(agent, "reason"_s, promise.result(), kFrozen);
  browser_host(agent).fire(agent, window_of(agent), event);
  return !event.is_canceled;
}

// https://html.spec.whatwg.org/#notify-about-rejected-promises
void notify_about_rejections(Agent& agent, Arguments values) {
  for (const Value value : values[0].as_if<Array>()->elements()) {
    Promise& promise = *value.as_if<Promise>();
    if (promise.host_mark == Handled) continue;
    if (fire_rejection_event(agent, "unhandledrejection"_s, promise, true)) {
      print_report(agent, complaint(agent, "Uncaught (in promise) ", promise.result()) + '\n');
    }
    if (promise.host_mark != Handled) promise.host_mark = Outstanding;
  }
}

// https://html.spec.whatwg.org/#the-event-handler-processing-algorithm
Completion<Value> call_error_handler(Agent& agent, const Call& given) {
  auto* event = given[0].as_if<WebEvent>();
  if (event->prototype() != agent.intrinsic(kErrorEventPrototype)) {
    return call(agent, given.captured(0), given.this_value, given.arguments);
  }
  const Value place = Value::number(1).tracked_as(Tracking::Varying);
  const Value result =
      TRY(call(agent, given.captured(0), given.this_value,
               {peek(agent, event, "message"_s), variable_string(agent, SpanKind::Text, ""_s),
                place, place, peek(agent, event, "error"_s)}));
  event->is_canceled |= result.is_boolean() && result.as_boolean();
  return Value::undefined();
}

Completion<Value> error_handler(Agent& agent, const Call& /*call*/) {
  auto* caller = window_of(agent).handler(agent, "error"_s).as_if<NativeFunction>();
  return caller != nullptr ? caller->captures[0] : Value::null();
}

Completion<Value> set_error_handler(Agent& agent, const Call& call) {
  window_of(agent).set_handler(agent, "error"_s,
                               is_callable(call[0])
                                   ? make_function(agent, call_error_handler, 0, {call[0]})
                                   : Value::null());
  return Value::undefined();
}

Completion<Value> report_error(Agent& agent, const Call& call) {
  agent.host().report_exception(agent, call[0]);
  return Value::undefined();
}

constexpr std::array kGlobals{
    accessor("onerror"_s, error_handler, set_error_handler),
    event_handler<"unhandledrejection">("onunhandledrejection"_s),
    event_handler<"rejectionhandled">("onrejectionhandled"_s),
    method("reportError"_s, 1, report_error),
};

}  // namespace

const BuiltinTable kErrorGlobals = kGlobals;

// https://html.spec.whatwg.org/#report-an-exception
void BrowserHost::report_exception(Agent& agent, Value error) {
  agent.recorder.note_throw(agent.source_offset);
  report_error(agent, make_string(agent, complaint(agent, "Uncaught ", error)), error);
}

void BrowserHost::report_error(Agent& agent, Value message, Value thrown) {
  WebEvent& event = make_event(agent, kErrorEventPrototype, "error"_s);
  event.is_cancelable = true;
  event.append(agent, "message"_s, message, kFrozen);
  event.append(agent, "error"_s, thrown, kFrozen);
  if (!std::exchange(is_reporting_error_, true)) {
    fire(agent, window_of(agent), event);
    is_reporting_error_ = false;
  }
  if (!event.is_canceled) print_report(agent, to_utf8(message.as_string()) + '\n');
}

// https://html.spec.whatwg.org/#the-hostpromiserejectiontracker-implementation
void BrowserHost::rejected_without_handler(Agent& agent, Promise& promise) {
  promise.host_mark = AboutToBeNotified;
  rejected_.push_back(agent.heap, &promise);
}

void BrowserHost::handled_after_rejection(Agent& agent, Promise& promise) {
  if (std::exchange(promise.host_mark, Handled) != Outstanding) {
    if (!rejected_.empty() && rejected_.back().as_object() == &promise) rejected_.pop_back();
    return;
  }
  const TaskSteps announce = [](Agent& agent, Arguments values) {
    fire_rejection_event(agent, "rejectionhandled"_s, *values[0].as_if<Promise>(), false);
  };
  tasks.add(agent, make_task(agent, TaskSource::DomManipulation, TaskKind::WindowEvent, announce,
                             {&promise}));
}

void BrowserHost::queue_rejection_notice(Agent& agent) {
  std::vector<Value> unhandled;
  for (const Value promise : rejected_) {
    if (promise.as_if<Promise>()->host_mark != Handled) unhandled.push_back(promise);
  }
  rejected_.clear();
  if (unhandled.empty()) return;
  tasks.add(agent, make_task(agent, TaskSource::DomManipulation, TaskKind::WindowEvent,
                             notify_about_rejections, {make_array(agent, unhandled)}));
}

}  // namespace tickwise
