// https://tc39.es/ecma262/#sec-operations-on-objects
#pragma once

#include <initializer_list>
#include <vector>

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

// A plain `{}`.
Object* make_object(Agent& agent);

inline bool is_callable(Value value) {
  return value.is_object() && value.as_object()->is_callable();
}
inline bool is_constructor(Value value) {
  return value.is_object() && value.as_object()->is_constructor();
}

bool same_value(Value left, Value right);
bool same_value_zero(Value left, Value right);
bool is_strictly_equal(Value left, Value right);

inline Completion<Value> get(Agent& agent, Object* object, PropertyKey key) {
  return object->get(agent, key, object);
}
// GetV: the base may be any value, and undefined or null throws V8's "Cannot read properties".
Completion<Value> get(Agent& agent, Value base, PropertyKey key);
// PutValue: a failed assignment throws V8's TypeError if `strict`.
Completion<void> set(Agent& agent, Value base, PropertyKey key, Value value, bool strict = true);
// Undefined if the property is undefined or null.
Completion<Value> get_method(Agent& agent, Value base, PropertyKey key);
Completion<void> create_data_property_or_throw(Agent& agent, Object* object, PropertyKey key,
                                               Value value);
Completion<void> define_property_or_throw(Agent& agent, Object* object, PropertyKey key,
                                          const PropertyDescriptor& descriptor);
Completion<void> delete_property_or_throw(Agent& agent, Object* object, PropertyKey key);
Completion<void> copy_data_properties(Agent& agent, Object* target, Value source,
                                      std::span<const PropertyKey> excluded = {});

Completion<Value> call(Agent& agent, Value function, Value this_value, Arguments arguments);
inline Completion<Value> call(Agent& agent, Value function, Value this_value,
                              std::initializer_list<Value> arguments = {}) {
  return call(agent, function, this_value, Arguments(arguments.begin(), arguments.size()));
}
Completion<Value> invoke(Agent& agent, Value base, PropertyKey key,
                         std::initializer_list<Value> arguments = {});
// `new_target` defaults to the constructor.
Completion<Value> construct(Agent& agent, Value constructor, Arguments arguments,
                            Object* new_target = nullptr);

Completion<Object*> get_prototype_from_constructor(Agent& agent, Object* constructor,
                                                   const Intrinsic& fallback);
Completion<Object*> species_constructor(Agent& agent, Object* object, const Intrinsic& fallback);
Completion<bool> ordinary_has_instance(Agent& agent, Value constructor, Value value);
Completion<bool> instance_of(Agent& agent, Value value, Value target);
Completion<double> length_of_array_like(Agent& agent, Object* object);
Completion<std::vector<Value>> create_list_from_array_like(Agent& agent, Value value);

}  // namespace tickwise
