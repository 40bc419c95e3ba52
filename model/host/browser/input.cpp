#include "model/host/browser/input.h"

#include "model/builtins/support.h"
#include "model/contract/page.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/events.h"
#include "model/host/browser/markup.h"
#include "model/host/browser/node.h"
#include "model/host/browser/selectors.h"
#include "model/host/browser/untold_events.h"
#include "model/interpreter/script.h"

namespace tickwise::browser {
namespace {

PageSetup setup_of(Agent& agent) {
  return PageSetup(browser_host(agent).program.script().source());
}

DomNode& element_under_pointer(Agent& agent, Value selector) {
  const std::vector<DomNode*> found = select_all(agent, document_of(agent), selector.as_string());
  if (found.size() != 1) {
    unsupported("a user's click on '" + to_utf8(selector.as_string()) +
                "', which is not one element of the page");
  }
  return *found.front();
}

bool may_be_out_of_reach(const DomNode& element) {
  const Value style = element.stored_attribute("style"_s);
  const std::u16string text = style.is_null() ? u"" : ascii_lower(style.as_string()->view());
  const auto says = [&](std::u16string_view words) {
    return text.find(words) != std::u16string::npos;
  };
  return element.has_attribute("hidden"_s) || element.has_attribute("inert"_s) ||
         ((says(u"display") || says(u"pointer-events")) && says(u"none")) ||
         (says(u"visibility") && (says(u"hidden") || says(u"collapse")));
}

// Whether no listener cancelled it.
bool fire_at(Agent& agent, DomNode& target, const String* type) {
  if (!target.is_connected()) unsupported("a user's click on an element that leaves the page");
  for (const DomNode* node = &target; node != nullptr; node = node->parent) {
    if (may_be_out_of_reach(*node)) unsupported("a user's click on an element that is hidden");
  }
  web::WebEvent& event = make_pointer_event(agent, type);
  browser_host(agent).fire(agent, target, event);
  return !event.is_canceled;
}

void await_click(Agent& agent, std::size_t number);

// The values are the click's number, its selector, whether mouse events follow pointer events, and
// the element that was pressed.
void release_button(Agent& agent, Arguments values) {
  DomNode& target = element_under_pointer(agent, values[1]);
  if (&target != values[3].as_object()) unsupported("a user's click that ends on another element");
  fire_at(agent, target, "pointerup"_s);
  if (values[2].as_boolean()) fire_at(agent, target, "mouseup"_s);
  fire_at(agent, target, "click"_s);
  await_click(agent, static_cast<std::size_t>(values[0].as_number()) + 1);
}

// https://w3c.github.io/pointerevents/#mapping-for-devices-that-support-hover
void press_button(Agent& agent, Arguments values) {
  const std::uint32_t offset = agent.source_offset;
  DomNode& target = element_under_pointer(agent, values[1]);
  const bool has_mouse_events = fire_at(agent, target, "pointerdown"_s);
  if (has_mouse_events) fire_at(agent, target, "mousedown"_s);
  agent.source_offset = offset;
  browser_host(agent).tasks.add(
      agent, make_task(agent, TaskSource::Input, TaskKind::Input, release_button,
                       {values[0], values[1], Value::boolean(has_mouse_events), &target}));
}

void await_click(Agent& agent, std::size_t number) {
  const PageSetup setup = setup_of(agent);
  if (number == setup.clicks.size()) return;
  BrowserHost& host = browser_host(agent);
  agent.source_offset = setup.clicks[number].offset;
  if (host.rules().is_hidden) unsupported("a user's click in a hidden tab");
  note_untold_cause(agent, UntoldCause::Pointer);
  note_untold_cause(agent, UntoldCause::Focus);
  Task& press = make_task(
      agent, TaskSource::Input, TaskKind::Input, press_button,
      {Value::number(static_cast<double>(number)), make_string(agent, setup.clicks[number].text)});
  agent.recorder.label(press.ticket, {.name = "user's mouse press"});
  host.tasks.add(agent, press);
}

}  // namespace

void set_up_page(Agent& agent) {
  for (const PageSetup::Directive& piece : setup_of(agent).html) {
    agent.source_offset = piece.offset;
    DomNode& body = body_of(agent);
    for (DomNode* node : parse_markup(agent, make_string(agent, piece.text)->view(), body))
      body.adopt(agent, *node);
  }
  await_click(agent, 0);
}

}  // namespace tickwise::browser
