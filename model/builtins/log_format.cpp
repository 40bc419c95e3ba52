// Node's lib/internal/util/inspect.js, v26: formatWithOptionsInternal.
#include "model/builtins/builtins.h"
#include "model/builtins/inspect.h"
#include "model/builtins/json.h"
#include "model/builtins/number.h"
#include "model/builtins/proxy.h"
#include "model/builtins/text.h"
#include "model/builtins/typed_array.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

// hasBuiltInToString, negated.
bool has_own_conversion(Agent& agent, Object* object) {
  while (object != nullptr && Proxy::from(object) != nullptr)
    object = Proxy::from(object)->target();
  // Node knows a built-in by its class's name, and neither TypedArray nor Buffer is on that list.
  if (object != nullptr && object->as_if<TypedArray>() != nullptr) return true;
  for (; object != nullptr; object = object->prototype()) {
    for (const PropertyKey key : {PropertyKey("toString"_s), PropertyKey(&symbols::kToPrimitive)}) {
      const Property* own = object->find_own(agent, key);
      if (own == nullptr || !is_callable(own->value)) continue;
      const Property* constructor = object->find_own(agent, "constructor"_s);
      return constructor == nullptr || constructor->value.as_if<NativeFunction>() == nullptr;
    }
  }
  return false;
}

Completion<Text> marked_text_of(Agent& agent, Value value) {
  return Text(marked_text(agent, TRY(to_string_value(agent, value))));
}

Completion<Text> as_string(Agent& agent, Value value) {
  if (value.is_string() || is_callable(value) ||
      (value.is_object() && has_own_conversion(agent, value.as_object()))) {
    return marked_text_of(agent, value);
  }
  return inspect_value(agent, value, {.depth = 0});
}

Completion<Text> as_json(Agent& agent, Value value) {
  const Completion<Value> json = json_stringify(agent, {.arguments = {&value, 1}});
  if (!json.threw()) return marked_text_of(agent, json.take());
  const Value error = agent.exception();
  if (error.is_object() &&
      describe(agent, peek(agent, error.as_object(), "message"_s)).starts_with(kCircularJson)) {
    return u"[Circular]";
  }
  return agent.throw_value(error);
}

Completion<Text> as_number(Agent& agent, char16_t specifier, Value value) {
  if (value.is_symbol()) return u"NaN";
  if (value.is_bigint() && specifier != 'f') return inspect_value(agent, value);
  if (specifier == 'd' && !varies(value)) {
    return inspect_value(agent, Value::number(TRY(to_number(agent, value))));
  }
  const Value text = TRY(to_string_value(agent, value));
  const auto parse = [&](std::u16string_view digits) {
    return Value::number(specifier == 'i' ? parse_int(digits) : parse_float(digits));
  };
  return inspect_value(agent, MUST(ObservationScope().derive(parse(text.as_string()->view()))));
}

Completion<Text> substitute(Agent& agent, char16_t specifier, Value value) {
  switch (specifier) {
    case 's':
      return as_string(agent, value);
    case 'j':
      return as_json(agent, value);
    case 'O':
      return inspect_value(agent, value);
    case 'o':
      return inspect_value(agent, value, {.depth = 4, .show_hidden = true});
    case 'c':
      return u"";
    default:
      return as_number(agent, specifier, value);
  }
}

}  // namespace

Completion<Text> format_values(Agent& agent, Arguments values) {
  constexpr std::u16string_view kSpecifiers = u"sjOocdif";
  Text line;
  const auto append = [&](std::u16string_view part) {
    if (line.size() + part.size() > agent.limits.output_bytes) {
      exceeded("output_bytes", agent.limits.output_bytes);
    }
    line += part;
  };
  std::size_t used = 0;
  if (values.size() > 1 && values[0].is_string()) {
    std::u16string_view rest = marked_text(agent, values[used++]);
    for (std::size_t mark = rest.find('%'); mark < rest.size() - 1; mark = rest.find('%')) {
      const char16_t specifier = rest[mark + 1];
      const bool takes_value = used < values.size() && kSpecifiers.find(specifier) != Text::npos;
      append(rest.substr(0, takes_value ? mark : mark + (specifier == '%' ? 1 : 2)));
      if (takes_value) append(TRY(substitute(agent, specifier, values[used++])));
      rest.remove_prefix(mark + 2);
    }
    append(rest);
  }
  for (; used < values.size(); ++used) {
    if (used != 0) append(u" ");
    // Node 10 quotes every string unless the first value is one.
    if (values[used].is_string() &&
        (agent.rules.has(Change::LogLeavesStringsBare) || values[0].is_string())) {
      append(marked_text(agent, values[used]));
    } else {
      append(TRY(inspect_value(agent, values[used])));
    }
  }
  return line;
}

}  // namespace tickwise
