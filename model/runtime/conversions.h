// https://tc39.es/ecma262/#sec-type-conversion
#pragma once

#include <cstdint>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

// The object form of a boolean, number, BigInt, string or symbol.
class PrimitiveWrapper final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "Primitive", .exotic = true};

  PrimitiveWrapper(Object* prototype, Value wrapped, BuiltinTable builtins = {})
      : Object(prototype, kClass, builtins), primitive(wrapped) {}

  // https://tc39.es/ecma262/#sec-string-exotic-objects
  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Agent& agent) override;
  void trace(Tracer& tracer) override;

  Value primitive;
};

// What the properties of a primitive other than undefined and null are looked up on.
Object* prototype_of_primitive(Agent& agent, Value primitive);
// The `length` or an element of a string; empty for any other key.
Value own_property_of_string(Agent& agent, Value string, PropertyKey key);

enum class Hint : std::uint8_t { Default, Number, String };

Completion<Value> to_primitive(Agent& agent, Value value, Hint hint = Hint::Default);
Completion<Value> ordinary_to_primitive(Agent& agent, Object* object, Hint hint);
bool to_boolean(Value value);
Completion<Value> to_numeric(Agent& agent, Value value);
Completion<double> to_number(Agent& agent, Value value);
Completion<double> to_integer_or_infinity(Agent& agent, Value value);
Completion<double> to_length(Agent& agent, Value value);
std::int32_t to_int32(double number);
std::uint32_t to_uint32(double number);
Completion<const String*> to_string(Agent& agent, Value value);
// Like to_string, for a template or `+`: the result is tracked if the value is.
Completion<Value> to_string_value(Agent& agent, Value value);
Completion<Object*> to_object(Agent& agent, Value value);
Completion<PropertyKey> to_property_key(Agent& agent, Value value);

}  // namespace tickwise
