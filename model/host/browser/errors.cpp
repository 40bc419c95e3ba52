// What a window makes of exceptions and rejections that nothing handles.
#include "model/host/browser/errors.h"

#include <array>

#include "model/async/promise.h"
#include "model/builtins/support.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/events.h"
#include "model/host/web/dom_exception.h"
#include "model/runtime/printing.h"
#include "model/runtime/variable_text.h"

namespace tickwise::browser {
namespace {

// Promise::host_mark
enum Mark : std::uint8_t { Handled, AboutToBeNotified, Outstanding };

// As Chromium words it.
std::string complaint(Agent& agent, std::string_view opening, Value error) {
  const ObservationScope not_compared;
  return std::string(opening) + web::dom_exception_text(error).value_or(describe(agent, error));
}

// Whether no listener cancelled it.
bool fire_rejection_event(Agent& agent, const String* type, Promise& promise, bool is_cancelable) {
  web::WebEvent& event = make_page_event(agent, kRejectionEventInterface, type);
  event.is_cancelable = is_cancelable;
  set_slot(agent, event, "promise"_s, &promise);
  set_slot(agent, event, "reason"_s, promise.result());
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

Completion<Value> report_error(Agent& agent, const Invocation& call) {
  if (web::dom_exception_text(call[0])) unsupported("reportError of a DOMException");
  report_value(agent, call[0]);
  return Value::undefined();
}

constexpr std::array kGlobals{
    handler_attribute<kWindowInterface>("onunhandledrejection"_s),
    handler_attribute<kWindowInterface>("onrejectionhandled"_s),
    operation<kWindowInterface, report_error>("reportError"_s, 1),
};

}  // namespace

const BuiltinTable kErrorGlobals = kGlobals;

void report_value(Agent& agent, Value error) {
  if (error.as_if<Object>() != nullptr &&
      peek(agent, error.as_object(), "toString"_s).as_if<NativeFunction>() == nullptr) {
    unsupported("how a browser words an error that has a `toString` of its own");
  }
  agent.recorder.note_throw(agent.source_offset);
  browser_host(agent).report_error(agent, make_string(agent, complaint(agent, "Uncaught ", error)),
                                   error);
}

// https://html.spec.whatwg.org/#report-an-exception
void BrowserHost::report_exception(Agent& agent, Value error) {
  if (!error.is_object() || error.as_if<ErrorObject>() != nullptr ||
      web::dom_exception_text(error)) {
    report_value(agent, error);
    return;
  }
  agent.recorder.note_throw(agent.source_offset);
  // V8 asks any other object for its text.
  Completion<const String*> text = to_string(agent, error);
  const std::string words = text.threw() ? "exception" : to_utf8(text.take());
  report_error(agent, make_string(agent, "Uncaught " + words), error);
}

void BrowserHost::report_error(Agent& agent, Value message, Value thrown) {
  web::WebEvent& event = make_page_event(agent, kErrorEventInterface, "error"_s);
  event.is_cancelable = true;
  set_slot(agent, event, "message"_s, message);
  set_slot(agent, event, "error"_s, thrown);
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

}  // namespace tickwise::browser
