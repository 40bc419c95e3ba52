#include "model/runtime/operations.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/operators.h"
#include "model/runtime/pinning.h"
#include "model/runtime/stack_room.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

Thrown throw_failed_assignment(Agent& agent, Value base, PropertyKey key) {
  const std::string name = key_to_text(key);
  const std::string holder = describe(agent, base);
  if (!base.is_object()) {
    const std::string type = to_utf8(type_of(base));
    const bool exists = base.is_string() && !own_property_of_string(agent, base, key).is_empty();
    return throw_type_error(
        agent, exists ? fmt::format("Cannot assign to read only property '{}' of {} '{}'", name,
                                    type, holder)
                      : fmt::format("Cannot create property '{}' on {} '{}'", name, type, holder));
  }
  if (base.as_object()->object_class().name == "Proxy") {
    return throw_type_error(
        agent, fmt::format("'set' on proxy: trap returned falsish for property '{}'", name));
  }
  if (base.as_object()->object_class().name == "Module") {
    return throw_type_error(agent,
                            fmt::format("Cannot assign to property '{}' of [object Module]", name));
  }
  for (Object* above = base.as_object(); above != nullptr; above = above->prototype()) {
    const auto found = TRY(above->get_own_property(agent, key));
    if (!found || found->writable == true) continue;
    return throw_type_error(
        agent,
        found->is_accessor()
            ? fmt::format("Cannot set property {} of {} which has only a getter", name, holder)
            : fmt::format("Cannot assign to read only property '{}' of object '{}'", name, holder));
  }
  return throw_type_error(agent,
                          fmt::format("Cannot add property {}, object is not extensible", name));
}

}  // namespace

Object* make_object(Agent& agent) { return agent.make<Object>(agent.intrinsic(kObjectPrototype)); }

bool is_strictly_equal(Value left, Value right) {
  if (left.type() != right.type()) return false;
  switch (left.type()) {
    case Value::Type::Number:
      if (left.is_tracked() || right.is_tracked()) [[unlikely]] {
        return exactly(left).as_number() == exactly(right).as_number();
      }
      return left.as_number() == right.as_number();
    case Value::Type::String:
    case Value::Type::BigInt:
      return left.as_string()->view() == right.as_string()->view();
    case Value::Type::Boolean:
      return left.as_boolean() == right.as_boolean();
    case Value::Type::Symbol:
      return left.as_symbol() == right.as_symbol();
    case Value::Type::Object:
      return left.as_object() == right.as_object();
    default:
      return true;
  }
}

bool same_value_zero(Value left, Value right) {
  return is_strictly_equal(left, right) ||
         (left.is_number() && right.is_number() && std::isnan(left.as_number()) &&
          std::isnan(right.as_number()));
}

bool same_value(Value left, Value right) {
  if (!same_value_zero(left, right)) return false;
  return !left.is_number() || left.as_number() != 0 ||
         std::signbit(left.as_number()) == std::signbit(right.as_number());
}

Completion<Value> get(Agent& agent, Value base, PropertyKey key) {
  if (base.is_object()) return base.as_object()->get(agent, key, base);
  if (base.is_nullish()) {
    return throw_type_error(agent, fmt::format("Cannot read properties of {} (reading '{}')",
                                               describe(agent, base), key_to_text(key)));
  }
  if (base.is_string()) {
    if (const Value own = own_property_of_string(agent, base, key); !own.is_empty()) return own;
  }
  return prototype_of_primitive(agent, base)->get(agent, key, base);
}

Completion<void> set(Agent& agent, Value base, PropertyKey key, Value value, bool strict) {
  if (base.is_nullish()) {
    return throw_type_error(agent, fmt::format("Cannot set properties of {} (setting '{}')",
                                               describe(agent, base), key_to_text(key)));
  }
  if (!TRY(MUST(to_object(agent, base))->set(agent, key, value, base)) && strict) {
    return throw_failed_assignment(agent, base, key);
  }
  return {};
}

Completion<Value> get_method(Agent& agent, Value base, PropertyKey key) {
  const Value function = TRY(get(agent, base, key));
  if (function.is_nullish()) return Value::undefined();
  if (!is_callable(function)) {
    return throw_type_error(agent, describe(agent, function) + " is not a function");
  }
  return function;
}

Completion<void> create_data_property_or_throw(Agent& agent, Object* object, PropertyKey key,
                                               Value value) {
  return define_property_or_throw(agent, object, key, PropertyDescriptor::data(value, kPlain));
}

Completion<void> define_property_or_throw(Agent& agent, Object* object, PropertyKey key,
                                          const PropertyDescriptor& descriptor) {
  if (TRY(object->define_own_property(agent, key, descriptor))) return {};
  const std::string name = key_to_text(key);
  if (object->extensible() || TRY(object->get_own_property(agent, key))) {
    return throw_type_error(agent, "Cannot redefine property: " + name);
  }
  return throw_type_error(agent,
                          fmt::format("Cannot define property {}, object is not extensible", name));
}

Completion<void> delete_property_or_throw(Agent& agent, Object* object, PropertyKey key) {
  if (TRY(object->delete_property(agent, key))) return {};
  return throw_type_error(agent, fmt::format("Cannot delete property '{}' of {}", key_to_text(key),
                                             describe(agent, object)));
}

// https://tc39.es/ecma262/#sec-copydataproperties
Completion<void> copy_data_properties(Agent& agent, Object* target, Value source,
                                      std::span<const PropertyKey> excluded) {
  if (source.is_nullish()) return {};
  Object* from = MUST(to_object(agent, source));
  const std::vector<PropertyKey> keys = TRY(from->own_keys(agent));
  for (const PropertyKey key : keys) {
    if (std::ranges::find(excluded, key) != excluded.end()) continue;
    if (TRY(from->has_enumerable_own(agent, key)))
      target->put(agent, key, TRY(get(agent, from, key)));
  }
  return {};
}

Completion<Value> call(Agent& agent, Value function, Value this_value, Arguments arguments) {
  if (!function.is_object()) {
    return throw_type_error(agent, describe(agent, function) + " is not a function");
  }
  agent.count_steps();
  TRY(agent.check_native_stack());
  return function.as_object()->call(agent, this_value, arguments);
}

Completion<Value> invoke(Agent& agent, Value base, PropertyKey key,
                         std::initializer_list<Value> arguments) {
  return call(agent, TRY(get(agent, base, key)), base, arguments);
}

Completion<Value> construct(Agent& agent, Value constructor, Arguments arguments,
                            Object* new_target) {
  if (!is_constructor(constructor)) {
    return throw_type_error(agent, describe(agent, constructor) + " is not a constructor");
  }
  agent.count_steps();
  TRY(agent.check_native_stack());
  Object* function = constructor.as_object();
  return function->construct(agent, arguments, new_target != nullptr ? new_target : function);
}

Completion<Object*> get_prototype_from_constructor(Agent& agent, Object* constructor,
                                                   const Intrinsic& fallback) {
  const Value prototype = TRY(get(agent, constructor, "prototype"_s));
  if (prototype.is_object()) return prototype.as_object();
  // Its realm would be asked for, which fails if it has just been revoked.
  if (constructor->object_class().exotic) unsupported("constructing a proxy that has no prototype");
  return agent.intrinsic(fallback);
}

// https://tc39.es/ecma262/#sec-speciesconstructor
Completion<Object*> species_constructor(Agent& agent, Object* object, const Intrinsic& fallback) {
  const Value constructor = TRY(get(agent, object, "constructor"_s));
  if (constructor.is_undefined()) return agent.intrinsic(fallback);
  if (!constructor.is_object()) {
    return throw_type_error(agent, "The .constructor property is not an object");
  }
  const Value species = TRY(get(agent, constructor.as_object(), &symbols::kSpecies));
  if (species.is_nullish()) return agent.intrinsic(fallback);
  if (!is_constructor(species)) {
    return throw_type_error(agent, "object.constructor[Symbol.species] is not a constructor");
  }
  return species.as_object();
}

// https://tc39.es/ecma262/#sec-ordinaryhasinstance
Completion<bool> ordinary_has_instance(Agent& agent, Value constructor, Value value) {
  if (!is_callable(constructor) || !value.is_object()) return false;
  const Value prototype = TRY(get(agent, constructor, "prototype"_s));
  if (!prototype.is_object()) {
    return throw_type_error(
        agent, fmt::format("Function has non-object prototype '{}' in instanceof check",
                           describe(agent, prototype)));
  }
  for (Object* above = value.as_object(); above != nullptr;) {
    agent.count_steps();
    above = TRY(above->get_prototype_of(agent));
    if (above == prototype.as_object()) return true;
  }
  return false;
}

// https://tc39.es/ecma262/#sec-instanceofoperator
Completion<bool> instance_of(Agent& agent, Value value, Value target) {
  if (!target.is_object()) {
    return throw_type_error(agent, "Right-hand side of 'instanceof' is not an object");
  }
  const Value handler = TRY(get_method(agent, target, &symbols::kHasInstance));
  if (!handler.is_undefined()) return to_boolean(TRY(call(agent, handler, target, {value})));
  if (!is_callable(target)) {
    return throw_type_error(agent, "Right-hand side of 'instanceof' is not callable");
  }
  return ordinary_has_instance(agent, target, value);
}

Completion<double> length_of_array_like(Agent& agent, Object* object) {
  return to_length(agent, TRY(get(agent, object, "length"_s)));
}

Completion<std::vector<Value>> create_list_from_array_like(Agent& agent, Value value) {
  if (!value.is_object()) {
    return throw_type_error(agent, "CreateListFromArrayLike called on non-object");
  }
  const double length = TRY(length_of_array_like(agent, value.as_object()));
  TRY(check_argument_count(agent, length));
  std::vector<Value> list(static_cast<std::size_t>(length));
  agent.count_steps(list.size());
  for (std::uint32_t index = 0; index < list.size(); ++index) {
    list[index] = TRY(get(agent, value, PropertyKey::index(index)));
  }
  return list;
}

}  // namespace tickwise
