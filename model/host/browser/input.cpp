#include "model/host/browser/input.h"

#include <algorithm>
#include <array>

#include "model/builtins/support.h"
#include "model/contract/page.h"
#include "model/host/browser/browser_host.h"
#include "model/host/browser/dom/markup.h"
#include "model/host/browser/dom/node.h"
#include "model/host/browser/dom/selectors.h"
#include "model/host/browser/real_names.h"
#include "model/host/web/event.h"
#include "model/interpreter/script.h"

namespace tickwise {
namespace {

constexpr std::array kPointerEventRows{missing("constructor"), missing(real_names::kPointerEvent)};
const Intrinsic kPointerEventPrototype(table_object<kPointerEventRows, kEventPrototype>);

PageSetup setup_of(Agent& agent) {
  return PageSetup(browser_host(agent).program.script().source());
}

WebEvent& make_pointer_event(Agent& agent, const String* type) {
  WebEvent& event = make_event(agent, kPointerEventPrototype, type);
  event.bubbles = event.is_cancelable = event.is_composed = true;
  return event;
}

bool is_disabled(const DomNode& element) {
  return element.is(u"button input select textarea") && element.has_attribute("disabled"_s);
}

// https://dom.spec.whatwg.org/#eventtarget-activation-behavior
void require_no_activation(const DomNode& target) {
  for (const DomNode* node = &target; node != nullptr; node = node->parent) {
    if (node->is(u"form label summary select") ||
        (node->is(u"a") && node->has_attribute("href"_s)) ||
        (node->is(u"input") && node->has_attribute("type"_s) &&
         node->attribute("type"_s).as_string()->view() != u"button")) {
      unsupported("a click in <" + to_utf8(node->name) + ">, which does more than fire events");
    }
  }
}

DomNode& element_under_pointer(Agent& agent, Value selector) {
  const std::vector<DomNode*> found = select_all(agent, document_of(agent), selector.as_string());
  if (found.size() != 1 || is_disabled(*found.front())) {
    unsupported("a user's click on '" + to_utf8(selector.as_string()) +
                "', which is not one enabled element of the page");
  }
  require_no_activation(*found.front());
  return *found.front();
}

// Whether no listener cancelled it.
bool fire_at(Agent& agent, DomNode& target, const String* type) {
  WebEvent& event = make_pointer_event(agent, type);
  browser_host(agent).fire(agent, target, event);
  return !event.is_canceled;
}

void await_click(Agent& agent, std::size_t number);

// The values are the click's number, its selector, and whether mouse events follow pointer events.
void release_button(Agent& agent, Arguments values) {
  DomNode& target = element_under_pointer(agent, values[1]);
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
                       {values[0], values[1], Value::boolean(has_mouse_events)}));
}

void await_click(Agent& agent, std::size_t number) {
  const PageSetup setup = setup_of(agent);
  if (number == setup.clicks.size()) return;
  BrowserHost& host = browser_host(agent);
  agent.source_offset = setup.clicks[number].offset;
  if (host.rules().is_hidden) unsupported("a user's click in a hidden tab");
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
    for (DomNode* node : parse_markup(agent, make_string(agent, piece.text)->view()))
      body.adopt(agent, *node);
  }
  await_click(agent, 0);
}

void click_from_script(Agent& agent, DomNode& element) {
  if (is_disabled(element) || element.is_being_clicked) return;
  require_no_activation(element);
  element.is_being_clicked = true;
  browser_host(agent).dispatch(agent, element, make_pointer_event(agent, "click"_s));
  element.is_being_clicked = false;
}

bool is_side_effect_of_clicks(Agent& agent, const String* type) {
  constexpr auto kTypes = std::to_array<std::u16string_view>(
      {u"pointerover", u"pointerenter", u"pointermove", u"pointerout", u"pointerleave",
       u"mouseover", u"mouseenter", u"mousemove", u"mouseout", u"mouseleave", u"focus", u"focusin",
       u"focusout", u"blur", u"selectstart", u"selectionchange", u"dblclick"});
  return std::ranges::find(kTypes, type->view()) != kTypes.end() && !setup_of(agent).clicks.empty();
}

}  // namespace tickwise
