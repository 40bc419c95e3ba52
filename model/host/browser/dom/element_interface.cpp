// Element and HTMLElement.
#include <array>

#include "model/builtins/support.h"
#include "model/host/browser/dom/interfaces.h"
#include "model/host/browser/dom/markup.h"
#include "model/host/browser/dom/selectors.h"
#include "model/host/browser/input.h"
#include "model/host/browser/real_names.h"

namespace tickwise {
namespace {

Completion<const String*> attribute_name(Agent& agent, Value given) {
  return make_string(agent, ascii_lower(TRY(to_string(agent, given))->view()));
}

Completion<Value> get_attribute(Agent& agent, const Call& call) {
  return receiver<DomNode>(call).attribute(TRY(attribute_name(agent, call[0])));
}

Completion<Value> has_attribute(Agent& agent, const Call& call) {
  return Value::boolean(!TRY(get_attribute(agent, call)).is_null());
}

template <bool Removes>
Completion<Value> change_attribute(Agent& agent, const Call& call) {
  const String* name = TRY(attribute_name(agent, call[0]));
  receiver<DomNode>(call).set_attribute(
      agent, name, Removes ? Value::null() : TRY(to_string_value(agent, call[1])));
  return Value::undefined();
}

// https://html.spec.whatwg.org/#reflect
template <AsciiLiteral Attribute>
constexpr Builtin reflected_text(const String* property) {
  return accessor(
      property,
      [](Agent&, const Call& call) -> Completion<Value> {
        const Value value = receiver<DomNode>(call).attribute(&kLiteralString<Attribute>);
        return value.is_null() ? ""_s : value;
      },
      [](Agent& agent, const Call& call) -> Completion<Value> {
        receiver<DomNode>(call).set_attribute(agent, &kLiteralString<Attribute>,
                                              TRY(to_string_value(agent, call[0])));
        return Value::undefined();
      });
}

template <AsciiLiteral Attribute>
constexpr Builtin reflected_flag() {
  return accessor(
      &kLiteralString<Attribute>,
      [](Agent&, const Call& call) -> Completion<Value> {
        return Value::boolean(receiver<DomNode>(call).has_attribute(&kLiteralString<Attribute>));
      },
      [](Agent& agent, const Call& call) -> Completion<Value> {
        receiver<DomNode>(call).set_attribute(agent, &kLiteralString<Attribute>,
                                              to_boolean(call[0]) ? ""_s : Value::null());
        return Value::undefined();
      });
}

Completion<Value> tag_name(Agent& agent, const Call& call) {
  return invoke(agent, receiver<DomNode>(call).name, "toUpperCase"_s);
}
Completion<Value> inner_html(Agent& agent, const Call& call) {
  return serialize_children(agent, receiver<DomNode>(call));
}
Completion<Value> outer_html(Agent& agent, const Call& call) {
  return serialize(agent, receiver<DomNode>(call));
}

Completion<Value> set_inner_html(Agent& agent, const Call& call) {
  const Value html = call[0].is_null() ? ""_s : TRY(to_string_value(agent, call[0]));
  if (html.face_value().as_string()->view().find_first_of(u"<&\r") == std::u16string_view::npos) {
    return set_text_content(agent, {.this_value = call.this_value, .arguments = {&html, 1}});
  }
  receiver<DomNode>(call).replace_children(agent, parse_markup(agent, html.as_string()->view()));
  return Value::undefined();
}

// Layout decides what becomes of white space and of elements, so only one plain line is followed.
Completion<Value> inner_text(Agent& agent, const Call& call) {
  const Value text = TRY(text_content(agent, call));
  const std::u16string_view units = text.face_value().as_string()->view();
  const auto& children = receiver<DomNode>(call).children;
  if (children.size() > 1 || (!children.empty() && children[0]->type != DomNode::Type::Text) ||
      trim(units) != units || units.find_first_of(u"\t\n") != std::u16string_view::npos ||
      units.find(u"  ") != std::u16string_view::npos) {
    unsupported("innerText of more than one plain line");
  }
  return text;
}

Completion<Value> set_inner_text(Agent& agent, const Call& call) {
  if (call[0].is_string() &&
      call[0].face_value().as_string()->view().find('\n') != std::u16string_view::npos) {
    unsupported("innerText of more than one plain line");
  }
  return set_text_content(agent, call);
}

Completion<Value> matches(Agent& agent, const Call& call) {
  return Value::boolean(
      matches_selector(agent, receiver<DomNode>(call), TRY(to_string(agent, call[0]))));
}

Completion<Value> closest(Agent& agent, const Call& call) {
  const String* selectors = TRY(to_string(agent, call[0]));
  DomNode* node = &receiver<DomNode>(call);
  while (node != nullptr && !matches_selector(agent, *node, selectors)) node = node->parent;
  return object_or_null(node);
}

Completion<Value> click(Agent& agent, const Call& call) {
  click_from_script(agent, receiver<DomNode>(call));
  return Value::undefined();
}

constexpr std::array kRows{
    accessor("tagName"_s, tag_name),
    accessor("nodeName"_s, tag_name),
    reflected_text<"id">("id"_s),
    reflected_text<"class">("className"_s),
    reflected_text<"title">("title"_s),
    reflected_flag<"hidden">(),
    reflected_flag<"disabled">(),
    accessor("classList"_s, class_list),
    accessor("dataset"_s, dataset),
    accessor("style"_s, inline_style,
             [](Agent&, const Call&) -> Completion<Value> { unsupported("assigning to style"); }),
    accessor("innerHTML"_s, inner_html, set_inner_html),
    accessor(
        "outerHTML"_s, outer_html,
        [](Agent&, const Call&) -> Completion<Value> { unsupported("assigning to outerHTML"); }),
    accessor("innerText"_s, inner_text, set_inner_text),
    method("getAttribute"_s, 1, get_attribute),
    method("hasAttribute"_s, 1, has_attribute),
    method("setAttribute"_s, 2, change_attribute<false>),
    method("removeAttribute"_s, 1, change_attribute<true>),
    method("matches"_s, 1, matches),
    method("closest"_s, 1, closest),
    method("click"_s, 0, click),
    include(kChildNodeRows),
    include(kPointerHandlers),
    missing(real_names::kElement),
};

}  // namespace

const Intrinsic kElementPrototype(table_object<kRows, kParentPrototype>);

}  // namespace tickwise
