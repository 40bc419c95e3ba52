// Element, HTMLElement, and the interfaces of the commonest tags.
#include <algorithm>
#include <array>

#include "model/builtins/support.h"
#include "model/host/browser/activation.h"
#include "model/host/browser/event_targets.h"
#include "model/host/browser/interfaces.h"
#include "model/host/browser/markup.h"
#include "model/host/browser/real_names.h"
#include "model/host/browser/selectors.h"
#include "model/host/browser/untold_events.h"

namespace tickwise::browser {
namespace {

Completion<const String*> attribute_name(Agent& agent, Value given) {
  return make_string(agent, ascii_lower(TRY(to_string(agent, given))->view()));
}

Completion<Value> get_attribute(Agent& agent, const Invocation& call) {
  return receiver<DomNode>(call).attribute(TRY(attribute_name(agent, call[0])));
}

Completion<Value> has_attribute(Agent& agent, const Invocation& call) {
  return Value::boolean(!TRY(get_attribute(agent, call)).is_null());
}

template <bool Removes>
Completion<Value> change_attribute(Agent& agent, const Invocation& call) {
  const String* name = TRY(attribute_name(agent, call[0]));
  if (!Removes) require_plain_name(name);
  receiver<DomNode>(call).set_attribute(
      agent, name, Removes ? Value::null() : TRY(to_string_value(agent, call[1])));
  return Value::undefined();
}

// https://html.spec.whatwg.org/#reflect
template <AsciiLiteral Attribute>
Completion<Value> get_text(Agent& /*agent*/, const Invocation& call) {
  const Value value = receiver<DomNode>(call).attribute(&kLiteralString<Attribute>);
  return value.is_null() ? ""_s : value;
}

template <AsciiLiteral Attribute>
Completion<Value> set_text(Agent& agent, const Invocation& call) {
  receiver<DomNode>(call).set_attribute(agent, &kLiteralString<Attribute>,
                                        TRY(to_string_value(agent, call[0])));
  return Value::undefined();
}

template <const Interface& Of, AsciiLiteral Attribute>
constexpr Builtin reflected_text(const String* property = &kLiteralString<Attribute>) {
  return attribute<Of, get_text<Attribute>, set_text<Attribute>>(property);
}

template <AsciiLiteral Attribute>
Completion<Value> get_flag(Agent& /*agent*/, const Invocation& call) {
  const Value value = receiver<DomNode>(call).attribute(&kLiteralString<Attribute>);
  if (value.is_string() && value.as_string()->view() == u"until-found") unsupported("until-found");
  return Value::boolean(!value.is_null());
}

template <AsciiLiteral Attribute>
Completion<Value> set_flag(Agent& agent, const Invocation& call) {
  if (call[0].is_string() && call[0].as_string()->view() == u"until-found")
    unsupported("until-found");
  receiver<DomNode>(call).set_attribute(agent, &kLiteralString<Attribute>,
                                        to_boolean(call[0]) ? ""_s : Value::null());
  return Value::undefined();
}

template <const Interface& Of, AsciiLiteral Attribute>
constexpr Builtin reflected_flag() {
  return attribute<Of, get_flag<Attribute>, set_flag<Attribute>>(&kLiteralString<Attribute>);
}

// For a member that the model has for some of an interface's elements.
template <bool (*IsModelled)(const DomNode&), MemberSteps Steps>
Completion<Value> only_if(Agent& agent, const Invocation& call) {
  return (IsModelled(receiver<DomNode>(call)) ? Steps : unmodelled_member)(agent, call);
}

template <bool WithItself>
Completion<Value> get_html(Agent& agent, const Invocation& call) {
  auto& element = receiver<DomNode>(call);
  std::vector<DomNode*> written = element.descendants(agent);
  if (WithItself) written.push_back(&element);
  if (std::ranges::count(written, DomNode::StyleText::Inexact, &DomNode::style_text) != 0)
    unsupported("how a browser writes this `style` attribute");
  if (element.is(u"html head")) unsupported("the HTML of the page's head");
  return WithItself ? serialize(agent, element) : serialize_children(agent, element);
}

Completion<Value> set_inner_html(Agent& agent, const Invocation& call) {
  auto& element = receiver<DomNode>(call);
  const Value html = call[0].is_null() ? ""_s : TRY(to_string_value(agent, call[0]));
  if (html.face_value().as_string()->view().find_first_of(u"<&\r") == std::u16string_view::npos)
    return replace_text(agent, element, html);
  element.replace_children(agent, parse_markup(agent, html.as_string()->view(), element));
  return Value::undefined();
}

// Layout decides what becomes of white space and of elements, so only one plain line is followed.
Completion<Value> inner_text(Agent& agent, const Invocation& call) {
  const Value text = TRY(text_content(agent, receiver<DomNode>(call)));
  const std::u16string_view units = text.face_value().as_string()->view();
  const auto& children = receiver<DomNode>(call).children;
  if (children.size() > 1 || (!children.empty() && children[0]->type != DomNode::Type::Text) ||
      trim(units) != units || units.find_first_of(u"\t\n") != std::u16string_view::npos ||
      units.find(u"  ") != std::u16string_view::npos) {
    unsupported("innerText of more than one plain line");
  }
  for (const DomNode* node = &receiver<DomNode>(call); node != nullptr; node = node->parent) {
    const Value style = node->stored_attribute("style"_s);
    for (const std::u16string_view property : {u"visibility", u"text-transform"}) {
      if (style.is_string() &&
          style.as_string()->view().find(property) != std::u16string_view::npos)
        unsupported("innerText under a style that changes it");
    }
  }
  return text;
}

Completion<Value> set_inner_text(Agent& agent, const Invocation& call) {
  const Value text = call[0].is_null() ? ""_s : TRY(to_string_value(agent, call[0]));
  if (text.face_value().as_string()->view().find_first_of(u"\n\r") != std::u16string_view::npos)
    unsupported("innerText of more than one plain line");
  return replace_text(agent, receiver<DomNode>(call), text);
}

Completion<Value> matches(Agent& agent, const Invocation& call) {
  return Value::boolean(
      matches_selector(agent, receiver<DomNode>(call), TRY(to_string(agent, call[0]))));
}

Completion<Value> closest(Agent& agent, const Invocation& call) {
  const String* selectors = TRY(to_string(agent, call[0]));
  DomNode* node = &receiver<DomNode>(call);
  while (node != nullptr && !matches_selector(agent, *node, selectors)) node = node->parent;
  return object_or_null(node);
}

Completion<Value> click(Agent& agent, const Invocation& call) {
  fire_synthetic_click(agent, receiver<DomNode>(call), false);
  return Value::undefined();
}

bool is_no_radio(const DomNode& input) { return control_type(input) != u"radio"; }
bool holds_plain_text(const DomNode& input) {
  const std::u16string type = control_type(input);
  return type.empty() || has_word(u"text search tel password", type);
}
bool can_be_disabled(const DomNode& element) {
  return element.is(u"select textarea option optgroup");
}

Completion<Value> get_checked(Agent& agent, const Invocation& call) {
  return Value::boolean(is_checked(agent, receiver<DomNode>(call)));
}

Completion<Value> change_checked(Agent& agent, const Invocation& call) {
  set_checked(agent, receiver<DomNode>(call), to_boolean(call[0]));
  return Value::undefined();
}

// https://html.spec.whatwg.org/#dom-input-value-value
Completion<Value> get_value(Agent& agent, const Invocation& call) {
  const Value dirty = slot(agent, receiver<DomNode>(call), "value"_s);
  const Value text = dirty.is_empty() ? TRY(get_text<"value">(agent, call)) : dirty;
  if (text.face_value().as_string()->view().find_first_of(u"\n\r") != std::u16string_view::npos)
    unsupported("a line break in the value of an <input>");
  return text;
}

Completion<Value> set_value(Agent& agent, const Invocation& call) {
  note_untold_cause(agent, UntoldCause::Selection);
  set_slot(agent, receiver<DomNode>(call), "value"_s,
           call[0].is_null() ? ""_s : TRY(to_string_value(agent, call[0])));
  return Value::undefined();
}

constexpr std::array kElementRows{
    reflected_text<kElementInterface, "id">(),
    reflected_text<kElementInterface, "class">("className"_s),
    attribute<kElementInterface, same_object<"classList", class_list>, set_text<"class">>(
        "classList"_s),
    attribute<kElementInterface, get_html<false>, set_inner_html>("innerHTML"_s),
    attribute<kElementInterface, get_html<true>, unmodelled_member>("outerHTML"_s),
    operation<kElementInterface, get_attribute>("getAttribute"_s, 1),
    operation<kElementInterface, has_attribute>("hasAttribute"_s, 1),
    operation<kElementInterface, change_attribute<false>>("setAttribute"_s, 2),
    operation<kElementInterface, change_attribute<true>>("removeAttribute"_s, 1),
    operation<kElementInterface, matches>("matches"_s, 1),
    operation<kElementInterface, closest>("closest"_s, 1),
    include(kElementTreeRows),
    missing(real_names::kElement),
};

extern const Interface kHtmlElement;
extern const Interface kButton;
extern const Interface kFieldSet;
extern const Interface kInput;
extern const Interface kLabel;
extern const Interface kOtherElement;

constexpr std::array kHtmlElementRows{
    reflected_text<kHtmlElement, "title">(),
    reflected_flag<kHtmlElement, "hidden">(),
    attribute<kHtmlElement, same_object<"dataset", dataset>>("dataset"_s),
    attribute<kHtmlElement, same_object<"style", inline_style>, unmodelled_member>("style"_s),
    attribute<kHtmlElement, inner_text, set_inner_text>("innerText"_s),
    operation<kHtmlElement, click>("click"_s, 0),
    include(kGlobalHandlers<kHtmlElement>),
    missing(real_names::kHtmlElement),
};
constexpr std::array kAnchorRows{missing(real_names::kAnchor)};
constexpr std::array kBodyRows{missing(real_names::kBody)};
constexpr std::array kButtonRows{reflected_flag<kButton, "disabled">(),
                                 missing(real_names::kButton)};
constexpr std::array kFieldSetRows{reflected_flag<kFieldSet, "disabled">(),
                                   missing(real_names::kFieldSet)};
constexpr Builtin kIterator = computed(&symbols::kIterator, [](Agent&, Object&) -> Value {
  unsupported("iterating over an element");
});
constexpr std::array kFormRows{kIterator, missing(real_names::kForm)};
constexpr std::array kInputRows{
    reflected_flag<kInput, "disabled">(),
    attribute<kInput, only_if<is_no_radio, get_checked>, only_if<is_no_radio, change_checked>>(
        "checked"_s),
    attribute<kInput, only_if<holds_plain_text, get_value>, only_if<holds_plain_text, set_value>>(
        "value"_s),
    attribute<kInput, unmodelled_member, set_text<"type">>("type"_s),
    missing(real_names::kInput),
};
constexpr std::array kLabelRows{reflected_text<kLabel, "for">("htmlFor"_s),
                                missing("form control")};
constexpr std::array kAlignedRows{missing("align")};
constexpr std::array kListRows{missing("compact type")};
constexpr std::array kItemRows{missing("value type")};
constexpr std::array kOtherRows{
    attribute<kOtherElement, only_if<can_be_disabled, get_flag<"disabled">>,
              only_if<can_be_disabled, set_flag<"disabled">>>("disabled"_s),
    kIterator,
    missing(real_names::kOtherElements),
};

const Interface kHtmlElement{"HTMLElement"_s, &kElementInterface, kHtmlElementRows};
const Interface kAnchor{"HTMLAnchorElement"_s, &kHtmlElement, kAnchorRows};
const Interface kBody{"HTMLBodyElement"_s, &kHtmlElement, kBodyRows};
const Interface kButton{"HTMLButtonElement"_s, &kHtmlElement, kButtonRows};
const Interface kDiv{"HTMLDivElement"_s, &kHtmlElement, kAlignedRows};
const Interface kFieldSet{"HTMLFieldSetElement"_s, &kHtmlElement, kFieldSetRows};
const Interface kForm{"HTMLFormElement"_s, &kHtmlElement, kFormRows};
const Interface kHeading{"HTMLHeadingElement"_s, &kHtmlElement, kAlignedRows};
const Interface kInput{"HTMLInputElement"_s, &kHtmlElement, kInputRows};
const Interface kItem{"HTMLLIElement"_s, &kHtmlElement, kItemRows};
const Interface kLabel{"HTMLLabelElement"_s, &kHtmlElement, kLabelRows};
const Interface kList{"HTMLUListElement"_s, &kHtmlElement, kListRows};
const Interface kParagraph{"HTMLParagraphElement"_s, &kHtmlElement, kAlignedRows};
const Interface kSpan{"HTMLSpanElement"_s, &kHtmlElement};
const Interface kOtherElement{nullptr, &kHtmlElement, kOtherRows};

constexpr auto kTags = std::to_array<std::pair<std::u16string_view, const Interface*>>({
    {u"div", &kDiv},
    {u"p", &kParagraph},
    {u"span", &kSpan},
    {u"body", &kBody},
    {u"button", &kButton},
    {u"li", &kItem},
    {u"ul", &kList},
    {u"a", &kAnchor},
    {u"fieldset", &kFieldSet},
    {u"form", &kForm},
    {u"h1 h2 h3 h4 h5 h6", &kHeading},
    {u"input", &kInput},
    {u"label", &kLabel},
    {u"abbr address article aside b cite code dd dt em figcaption figure footer header i kbd main "
     u"mark nav s section small strong sub summary sup u",
     &kHtmlElement},
});

constexpr std::array kGlobals{
    exposed<kElementInterface>("Element"_s),     exposed<kHtmlElement>("HTMLElement"_s),
    exposed<kAnchor>("HTMLAnchorElement"_s),     exposed<kBody>("HTMLBodyElement"_s),
    exposed<kButton>("HTMLButtonElement"_s),     exposed<kDiv>("HTMLDivElement"_s),
    exposed<kFieldSet>("HTMLFieldSetElement"_s), exposed<kForm>("HTMLFormElement"_s),
    exposed<kHeading>("HTMLHeadingElement"_s),   exposed<kInput>("HTMLInputElement"_s),
    exposed<kItem>("HTMLLIElement"_s),           exposed<kLabel>("HTMLLabelElement"_s),
    exposed<kList>("HTMLUListElement"_s),        exposed<kParagraph>("HTMLParagraphElement"_s),
    exposed<kSpan>("HTMLSpanElement"_s),
};

}  // namespace

const Interface kElementInterface{"Element"_s, &kNodeInterface, kElementRows};
const BuiltinTable kElementGlobals = kGlobals;

const Interface& interface_of_element(std::u16string_view tag) {
  for (const auto& [tags, interface] : kTags) {
    if (has_word(tags, tag)) return *interface;
  }
  return kOtherElement;
}

}  // namespace tickwise::browser
