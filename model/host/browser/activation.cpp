#include "model/host/browser/activation.h"

#include <algorithm>

#include "model/host/browser/browser_host.h"
#include "model/host/browser/events.h"

namespace tickwise::browser {
namespace {

constexpr std::u16string_view kControls = u"button input select textarea";

[[noreturn]] void refuse(const DomNode& element) {
  unsupported("what a click does in this <" + to_utf8(element.name) + ">");
}

bool is_checkbox(const DomNode& element) {
  return element.is(u"input") && control_type(element) == u"checkbox";
}

bool reacts_to_clicks(const DomNode& node) {
  return node.is(u"button input label select summary") ||
         (node.is(u"a area") && node.has_attribute("href"_s));
}

DomNode* first_of(std::span<DomNode* const> nodes, std::u16string_view names) {
  const auto found = std::ranges::find_if(nodes, [names](DomNode* one) { return one->is(names); });
  return found != nodes.end() ? *found : nullptr;
}

// https://html.spec.whatwg.org/#labeled-control
DomNode* labeled_control(Agent& agent, const DomNode& label) {
  const Value id = label.attribute("for"_s);
  if (!id.is_null() && !label.is_connected()) refuse(label);
  DomNode* control = id.is_null() ? first_of(label.descendants(agent),
                                             u"button input meter output progress select textarea")
                                  : find_by_id(agent, id.as_string());
  if (control != nullptr && (!control->is(u"button input") || control_type(*control) == u"hidden"))
    refuse(label);
  return control;
}

void announce_change(Agent& agent, DomNode& checkbox) {
  if (!checkbox.is_connected()) return;
  for (const String* type : {"input"_s, "change"_s}) {
    web::WebEvent& event = make_page_event(agent, kEventInterface, type);
    event.bubbles = true;
    event.is_composed = type == "input"_s;
    browser_host(agent).fire(agent, checkbox, event);
  }
}

// https://html.spec.whatwg.org/#concept-form-submit, as far as a listener can stop it
void submit(Agent& agent, DomNode& form, DomNode& submitter) {
  if (!form.is_connected() || slot(agent, form, "submitter"_s).is_object()) return;
  for (const DomNode* node : form.descendants(agent)) {
    const bool has_constraint = std::ranges::any_of(node->attributes, [](const auto& one) {
      return has_word(u"required pattern min max step", one.name->view());
    });
    const bool has_format = has_word(u"email url number", control_type(*node));
    if (has_constraint || has_format) unsupported("the validation of a form");
  }
  web::WebEvent& event = make_page_event(agent, kSubmitEventInterface, "submit"_s);
  event.bubbles = event.is_cancelable = true;
  set_slot(agent, event, "submitter"_s, &submitter);
  // https://html.spec.whatwg.org/#firing-submission-events
  set_slot(agent, form, "submitter"_s, &submitter);
  browser_host(agent).fire(agent, form, event);
  set_slot(agent, form, "submitter"_s, Value::null());
  if (!event.is_canceled) unsupported("sending a form, which leaves the page");
}

// For a <button>, or an <input> that is no checkbox.
void activate_control(Agent& agent, DomNode& control) {
  if (is_disabled(control)) return;
  for (const String* name : {"form"_s, "popovertarget"_s, "commandfor"_s, "command"_s}) {
    if (control.has_attribute(name)) refuse(control);
  }
  const std::u16string type = control_type(control);
  DomNode* form = control.parent;
  while (form != nullptr && !form->is(u"form")) form = form->parent;
  if (form == nullptr || type == u"button") return;
  if (type == u"reset") refuse(control);
  if (control.is(u"button") || type == u"submit") submit(agent, *form, control);
}

}  // namespace

bool is_disabled(const DomNode& element) {
  if (!element.is(kControls)) return false;
  for (const DomNode* node = &element; node->parent != nullptr; node = node->parent) {
    const DomNode& above = *node->parent;
    if (above.is(u"fieldset") && above.has_attribute("disabled"_s) &&
        node != first_of(above.children.span(), u"legend")) {
      return true;
    }
  }
  return element.has_attribute("disabled"_s);
}

std::u16string control_type(const DomNode& control) {
  const Value type = control.attribute("type"_s);
  return type.is_null() ? u"" : ascii_lower(type.as_string()->view());
}

bool is_checked(Agent& agent, DomNode& input) {
  const Value dirty = slot(agent, input, "checked"_s);
  return dirty.is_empty() ? input.has_attribute("checked"_s) : dirty.as_boolean();
}

void set_checked(Agent& agent, DomNode& input, bool is_on) {
  set_slot(agent, input, "checked"_s, Value::boolean(is_on));
}

void fire_synthetic_click(Agent& agent, DomNode& element, bool is_trusted) {
  if (element.is(u"option optgroup")) refuse(element);
  if (is_disabled(element) || element.is_being_clicked) return;
  web::WebEvent& event = make_pointer_event(agent, "click"_s);
  event.is_trusted = is_trusted;
  element.is_being_clicked = true;
  browser_host(agent).dispatch(agent, element, event);
  element.is_being_clicked = false;
}

Activation::Activation(Agent& agent, DomNode& target, const web::WebEvent& click)
    : target_(&target) {
  for (DomNode* node = &target; node != nullptr; node = click.bubbles ? node->parent : nullptr) {
    if (reacts_to_clicks(*node)) elements_.push_back(node);
  }
  if (elements_.empty() || !elements_.front()->is(u"input")) return;
  DomNode& input = *elements_.front();
  if (&input != &target) refuse(input);
  if (is_checkbox(input) && !is_disabled(input)) {
    was_checked_ = is_checked(agent, input);
    set_checked(agent, input, !was_checked_);
  } else if (const std::u16string type = control_type(input);
             !type.empty() && !has_word(u"button submit reset text search password", type)) {
    refuse(input);
  }
}

void Activation::finish(Agent& agent, const web::WebEvent& click) const {
  if (elements_.empty()) return;
  DomNode& innermost = *elements_.front();
  if (click.is_canceled) {
    if (is_checkbox(innermost)) set_checked(agent, innermost, was_checked_);
    return;
  }
  // Browsers differ on whether outer elements react too. A label leaves its own controls alone.
  for (const DomNode* outer : std::span(elements_).subspan(1)) {
    if (!outer->is(u"label") || innermost.is(u"label")) refuse(*outer);
  }
  if (is_checkbox(innermost)) {
    if (is_checked(agent, innermost) == was_checked_) refuse(innermost);
    announce_change(agent, innermost);
  } else if (innermost.is(u"button input")) {
    activate_control(agent, innermost);
  } else if (!innermost.is(u"label")) {
    refuse(innermost);
  } else if (DomNode* control = labeled_control(agent, innermost)) {
    if (target_->is(u"textarea")) refuse(innermost);
    fire_synthetic_click(agent, *control, click.is_trusted);
  }
}

}  // namespace tickwise::browser
