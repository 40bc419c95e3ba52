#include "model/runtime/errors.h"

#include <fmt/format.h>

#include <array>

#include "model/runtime/array.h"
#include "model/runtime/computing_time.h"
#include "model/runtime/conversions.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/native.h"
#include "model/runtime/stack_room.h"
#include "model/runtime/strings.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

std::string peek_text(Agent& agent, Object* object, PropertyKey key) {
  const Value value = peek(agent, object, key);
  return value.is_string() ? to_utf8(value.as_string()) : "";
}

// As marked text.
std::u16string summary_of(Agent& agent, Object* error) {
  std::u16string summary;
  for (const PropertyKey key : {"name"_s, "message"_s}) {
    const Value value = peek(agent, error, key);
    const std::u16string_view text = value.is_string() ? marked_text(agent, value) : u"";
    summary.append(summary.empty() || text.empty() ? u"" : u": ").append(text);
  }
  return summary;
}

constexpr std::array kErrorProperties{
    computed("stack"_s, [](Agent& agent, Object& error) {
      ObservationScope scope;
      const std::u16string frames = mark(SpanKind::Frames, u"\n    at <anonymous>");
      return derive_text(agent, scope, summary_of(agent, &error) + frames);
    }).replaceable()};

std::string describe_object(Agent& agent, Object* object) {
  if (object->as_if<ErrorObject>() != nullptr) {
    return to_utf8(make_string(agent, without_marks(summary_of(agent, object))));
  }
  if (object->as_if<Array>() != nullptr) return "[object Array]";
  if (object->is_callable()) return fmt::format("function {}", peek_text(agent, object, "name"_s));
  const Value constructor = peek(agent, object, "constructor"_s);
  if (!constructor.is_object()) return "[object Object]";
  return fmt::format("#<{}>", peek_text(agent, constructor.as_object(), "name"_s));
}

Thrown throw_error(Agent& agent, const Intrinsic& prototype, std::string_view message) {
  return agent.throw_value(make_error(agent, prototype, message));
}

}  // namespace

ErrorObject::ErrorObject(Object* prototype) : Object(prototype, kClass, kErrorProperties) {}

ErrorObject* make_error(Agent& agent, const Intrinsic& prototype, std::string_view message) {
  note_slow_operation(agent);
  auto* error = agent.make<ErrorObject>(agent.intrinsic(prototype));
  error->append(agent, "message"_s, make_string(agent, message), kHidden);
  return error;
}

Thrown throw_type_error(Agent& agent, std::string_view message) {
  return throw_error(agent, kTypeErrorPrototype, message);
}

Thrown throw_range_error(Agent& agent, std::string_view message) {
  return throw_error(agent, kRangeErrorPrototype, message);
}

Thrown throw_reference_error(Agent& agent, std::string_view message) {
  return throw_error(agent, kReferenceErrorPrototype, message);
}

Thrown throw_syntax_error(Agent& agent, std::string_view message) {
  return throw_error(agent, kSyntaxErrorPrototype, message);
}

Thrown throw_stack_overflow(Agent& agent) {
  note_stack_overflow(agent);
  return throw_range_error(agent, "Maximum call stack size exceeded");
}

Thrown throw_incompatible_receiver(Agent& agent, std::string_view method, Value receiver) {
  return throw_type_error(agent, fmt::format("Method {} called on incompatible receiver {}", method,
                                             describe(agent, receiver)));
}

std::string describe(Agent& agent, Value value) {
  if (value.is_object()) return describe_object(agent, value.as_object());
  if (value.is_symbol()) return key_to_text(value.as_symbol());
  return to_utf8(MUST(to_string(agent, value)));
}

Value peek(Agent& agent, Object* object, PropertyKey key) {
  for (; object != nullptr; object = object->prototype()) {
    if (const Property* property = object->find_own(agent, key)) {
      return property->kind == Property::Kind::Data ? property->value : Value::undefined();
    }
  }
  return Value::undefined();
}

}  // namespace tickwise
