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
#include "model/runtime/tracking.h"

namespace tickwise {
namespace {

std::string peek_text(Agent& agent, Object* object, PropertyKey key) {
  const Value value = peek(agent, object, key);
  return value.is_string() ? to_utf8(value.as_string()) : "";
}

std::string summary_of(Agent& agent, Object* error) {
  const std::string name = peek_text(agent, error, "name"_s);
  const std::string message = peek_text(agent, error, "message"_s);
  return name.empty() || message.empty() ? name + message : fmt::format("{}: {}", name, message);
}

// The frames that follow the first line are the runtime's own business, so the text is Varying.
constexpr std::array kErrorProperties{
    computed("stack"_s, [](Agent& agent, Object& error) {
      const ObservationScope unobserved;
      return Value(make_string(agent, summary_of(agent, &error) + "\n    at <anonymous>"))
          .tracked_as(Tracking::Varying);
    }).replaceable()};

std::string describe_object(Agent& agent, Object* object) {
  if (object->as_if<ErrorObject>() != nullptr) return summary_of(agent, object);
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
