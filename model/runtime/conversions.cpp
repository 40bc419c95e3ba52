#include "model/runtime/conversions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"
#include "model/runtime/tracking.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

Thrown throw_not_primitive(Agent& agent) {
  return throw_type_error(agent, "Cannot convert object to primitive value");
}

}  // namespace

Value own_property_of_string(Agent& agent, Value string, PropertyKey key) {
  if (key.is_index()) {
    const std::u16string_view text = string.as_string()->view();
    if (key.as_index() < text.size()) return make_string(agent, text.substr(key.as_index(), 1));
  } else if (key == "length"_s) {
    return Value::number(string.as_string()->length);
  }
  return Value::empty();
}

Completion<std::optional<PropertyDescriptor>> PrimitiveWrapper::get_own_property(Agent& agent,
                                                                                 PropertyKey key) {
  if (primitive.is_string()) {
    if (const Value value = own_property_of_string(agent, primitive, key); !value.is_empty()) {
      return PropertyDescriptor::data(value, key.is_index() ? kEnumerable : kFrozen);
    }
  }
  return Object::get_own_property(agent, key);
}

Completion<std::vector<PropertyKey>> PrimitiveWrapper::own_keys(Agent& agent) {
  std::vector<PropertyKey> keys = MUST(Object::own_keys(agent));
  if (!primitive.is_string()) return keys;
  keys.insert(std::ranges::find_if_not(keys, &PropertyKey::is_index), "length"_s);
  const std::uint32_t length = primitive.as_string()->length;
  agent.count_steps(length);
  keys.insert(keys.begin(), length, PropertyKey());
  for (std::uint32_t index = 0; index < length; ++index) keys[index] = PropertyKey::index(index);
  return keys;
}

void PrimitiveWrapper::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(primitive);
}

Object* prototype_of_primitive(Agent& agent, Value primitive) {
  if (primitive.is_string()) return agent.intrinsic(kStringPrototype);
  if (primitive.is_number()) return agent.intrinsic(kNumberPrototype);
  if (primitive.is_boolean()) return agent.intrinsic(kBooleanPrototype);
  return agent.intrinsic(primitive.is_symbol() ? kSymbolPrototype : kBigIntPrototype);
}

// https://tc39.es/ecma262/#sec-toprimitive
Completion<Value> to_primitive(Agent& agent, Value value, Hint hint) {
  if (!value.is_object()) return value;
  const Value convert = TRY(get_method(agent, value, &symbols::kToPrimitive));
  if (convert.is_undefined()) return ordinary_to_primitive(agent, value.as_object(), hint);
  static constexpr std::array kHintNames{"default"_s, "number"_s, "string"_s};
  const Value result =
      TRY(call(agent, convert, value, {kHintNames.at(static_cast<std::size_t>(hint))}));
  if (result.is_object()) return throw_not_primitive(agent);
  return result;
}

// https://tc39.es/ecma262/#sec-ordinarytoprimitive
Completion<Value> ordinary_to_primitive(Agent& agent, Object* object, Hint hint) {
  std::array names{"valueOf"_s, "toString"_s};
  if (hint == Hint::String) std::swap(names[0], names[1]);
  for (const String* name : names) {
    const Value convert = TRY(get(agent, object, name));
    if (!is_callable(convert)) continue;
    const Value result = TRY(call(agent, convert, object));
    if (!result.is_object()) return result;
  }
  return throw_not_primitive(agent);
}

bool to_boolean(Value value) {
  switch (value.type()) {
    case Value::Type::Boolean:
      return value.as_boolean();
    case Value::Type::Number:
      return value.as_number() != 0 && !std::isnan(value.as_number());
    case Value::Type::BigInt:
      return value.as_string()->view() != u"0";
    case Value::Type::String:
      return value.as_string()->length != 0;
    default:
      return !value.is_nullish();
  }
}

Completion<Value> to_numeric(Agent& agent, Value value) {
  const Value primitive = TRY(to_primitive(agent, value, Hint::Number));
  if (primitive.is_number() || primitive.is_bigint()) return primitive;
  ObservationScope scope;
  return scope.derive(Value::number(TRY(to_number(agent, primitive))));
}

// https://tc39.es/ecma262/#sec-tonumber
Completion<double> to_number(Agent& agent, Value value) {
  switch (value.type()) {
    case Value::Type::Number:
      return value.as_number();
    case Value::Type::Null:
      return 0.0;
    case Value::Type::Boolean:
      return value.as_boolean() ? 1.0 : 0.0;
    case Value::Type::String:
      return string_to_number(value.as_string()->view());
    case Value::Type::BigInt:
      return throw_type_error(agent, "Cannot convert a BigInt value to a number");
    case Value::Type::Symbol:
      return throw_type_error(agent, "Cannot convert a Symbol value to a number");
    case Value::Type::Object:
      return to_number(agent, TRY(to_primitive(agent, value, Hint::Number)));
    default:
      return std::numeric_limits<double>::quiet_NaN();
  }
}

Completion<double> to_integer_or_infinity(Agent& agent, Value value) {
  const double number = TRY(to_number(agent, value));
  return std::isnan(number) ? 0.0 : std::trunc(number) + 0.0;  // adding 0 turns -0 into 0
}

Completion<double> to_length(Agent& agent, Value value) {
  constexpr double kMaxSafeInteger = 9007199254740991;
  return std::clamp(TRY(to_integer_or_infinity(agent, value)), 0.0, kMaxSafeInteger);
}

std::uint32_t to_uint32(double number) {
  constexpr double kModulus = 4294967296;
  if (!std::isfinite(number)) return 0;
  if (std::abs(number) >= kModulus) number = std::fmod(number, kModulus);
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
}

std::int32_t to_int32(double number) { return static_cast<std::int32_t>(to_uint32(number)); }

// https://tc39.es/ecma262/#sec-tostring
Completion<const String*> to_string(Agent& agent, Value value) {
  switch (value.type()) {
    case Value::Type::String:
    case Value::Type::BigInt:
      return value.as_string();
    case Value::Type::Number:
      return make_string(agent, number_to_text(value.as_number()));
    case Value::Type::Boolean:
      return value.as_boolean() ? "true"_s : "false"_s;
    case Value::Type::Null:
      return "null"_s;
    case Value::Type::Symbol:
      return throw_type_error(agent, "Cannot convert a Symbol value to a string");
    case Value::Type::Object:
      return to_string(agent, TRY(to_primitive(agent, value, Hint::String)));
    default:
      return "undefined"_s;
  }
}

Completion<Value> to_string_value(Agent& agent, Value value) {
  const Value primitive = TRY(to_primitive(agent, value, Hint::String));
  if (primitive.is_string()) return primitive;
  ObservationScope scope;
  const String* text = TRY(to_string(agent, primitive));
  return varies(primitive) ? variable_string(agent, SpanKind::Number, text) : scope.derive(text);
}

Completion<Object*> to_object(Agent& agent, Value value) {
  if (value.is_object()) return value.as_object();
  if (value.is_nullish()) {
    return throw_type_error(agent, "Cannot convert undefined or null to object");
  }
  return agent.make<PrimitiveWrapper>(prototype_of_primitive(agent, value), value);
}

Completion<PropertyKey> to_property_key(Agent& agent, Value value) {
  if (value.is_number()) return key_of(agent, value.as_number());
  const Value primitive = TRY(to_primitive(agent, value, Hint::String));
  if (primitive.is_symbol()) return PropertyKey(primitive.as_symbol());
  return key_of(TRY(to_string(agent, primitive)));
}

}  // namespace tickwise
