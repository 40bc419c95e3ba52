#include "model/builtins/inspect_titles.h"

#include <algorithm>

#include "model/builtins/support.h"
#include "model/interpreter/interface.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

Completion<Text> text_property_of(Agent& agent, Value holder, PropertyKey key) {
  const Value value = TRY(get(agent, holder, key));
  return value.is_string() ? Text(marked_text(agent, value)) : u"";
}

// getConstructorName
Completion<std::optional<Text>> constructor_name(Agent& agent, Object* object) {
  for (Object* link = object; link != nullptr; link = TRY(link->get_prototype_of(agent))) {
    agent.count_steps();
    // Node knows this prototype, and does not ask it.
    if (link != object && link == agent.intrinsic(kObjectPrototype)) return u"Object";
    const auto own = TRY(link->get_own_property(agent, "constructor"_s));
    if (!own || !own->value || !is_callable(*own->value)) continue;
    Text name = TRY(text_property_of(agent, *own->value, "name"_s));
    if (name.empty()) continue;
    Completion<bool> is_instance = instance_of(agent, object, *own->value);
    if (!is_instance.threw() && is_instance.take()) return name;
  }
  Object* parent = object->prototype();
  if (parent == nullptr) return std::nullopt;
  if (parent->prototype() != nullptr || !TRY(enumerable_own_keys(agent, parent)).empty()) {
    unsupported("printing an object whose prototypes have no constructor");
  }
  return u"Object <[Object: null prototype] {}>";
}

Text function_kind(Agent& agent, const Object* function) {
  const Object* prototype = function->prototype();
  if (prototype == agent.intrinsic(kAsyncFunctionPrototype)) return u"AsyncFunction";
  if (prototype == agent.intrinsic(kGeneratorFunctionPrototype)) return u"GeneratorFunction";
  if (prototype == agent.intrinsic(kAsyncGeneratorFunctionPrototype)) {
    return u"AsyncGeneratorFunction";
  }
  return u"Function";
}

// improveStack: shows the class of an error that has kept the name of its parent.
Text with_class_name(const Text& stack, const Text& name, const Title& title) {
  const bool starts_with_name =
      stack == name || stack.starts_with(name + u":") || stack.starts_with(name + u"\n");
  if (!name.ends_with(u"Error") || !starts_with_name) return stack;
  const Text prefix = title.text(u"Error");
  return (prefix.find(name) != Text::npos ? prefix : prefix + u" [" + name + u"]") +
         stack.substr(name.size());
}

}  // namespace

Completion<Title> Title::of(Agent& agent, Object* object) {
  Title title{.constructor = TRY(constructor_name(agent, object))};
  title.tag = TRY(text_property_of(agent, object, &symbols::kToStringTag));
  // An enumerable tag is listed among the properties.
  if (TRY(object->has_enumerable_own(agent, &symbols::kToStringTag))) title.tag.clear();
  return title;
}

Text Title::text(const Text& fallback, const Text& size) const {
  if (constructor) return *constructor + size + tag_suffix();
  return u"[" + fallback + size + u": null prototype]" + (tag == fallback ? u"" : tag_suffix());
}

Text Title::tag_suffix() const {
  return tag.empty() || tag == constructor ? u"" : u" [" + tag + u"]";
}

Completion<Text> function_heading(Agent& agent, Object* function, const Title& title) {
  if (!title.constructor) unsupported("printing a function that has no prototype");
  const Text name = TRY(text_property_of(agent, function, "name"_s));
  const Text kind = function_kind(agent, function);
  const bool is_plain = title.constructor == kind;
  if (const auto source = source_of(*function); source && source->is_class) {
    const Text parent = TRY(text_property_of(agent, function->prototype(), "name"_s));
    return u"[class " + (name.empty() ? u"(anonymous)" : name) +
           (is_plain ? u"" : u" [" + *title.constructor + u"]") + title.tag_suffix() +
           (parent.empty() ? u"" : u" extends " + parent) + u"]";
  }
  return u"[" + kind + (name.empty() ? u" (anonymous)" : u": " + name) + u"]" +
         (is_plain ? u"" : u" " + *title.constructor) + title.tag_suffix();
}

// formatError
Completion<ErrorHeading> error_heading(Agent& agent, Object* error, const Title& title,
                                       std::vector<PropertyKey>& keys) {
  const Value stack_value = TRY(get(agent, error, "stack"_s));
  const bool has_stack =
      stack_value.is_string() && (varies(stack_value) || to_boolean(stack_value));
  Text stack(marked_text(agent, has_stack ? stack_value : TRY(error_text(agent, error))));

  std::erase(keys, PropertyKey("stack"_s));
  const Text message = TRY(text_property_of(agent, error, "message"_s));
  const Text name = TRY(text_property_of(agent, error, "name"_s));
  if (stack.find(message) != Text::npos) std::erase(keys, PropertyKey("message"_s));
  if (stack.find(name) != Text::npos) std::erase(keys, PropertyKey("name"_s));
  for (const PropertyKey key : {"cause"_s, "errors"_s, "error"_s, "suppressed"_s}) {
    if (error->find_own(agent, key) != nullptr && std::ranges::find(keys, key) == keys.end()) {
      keys.push_back(key);
    }
  }

  stack = with_class_name(stack, name, title);
  for (std::u16string_view rest = has_marks(stack) ? stack : std::u16string_view();
       !rest.empty();) {
    const std::size_t before = stack.size() - rest.size();
    if (take_piece(rest).kind != SpanKind::Frames) continue;
    return ErrorHeading{.text = stack.substr(0, before) + mark(SpanKind::Frames, u"") + Text(rest),
                        .omits_frames = true};
  }
  return ErrorHeading{stack.find(u"\n    at") == Text::npos ? u"[" + stack + u"]" : stack};
}

}  // namespace tickwise
