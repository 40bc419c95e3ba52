#pragma once

#include "model/runtime/native.h"
#include "model/runtime/operations.h"

namespace tickwise {

// A function that calls `(cell.*Method)(agent, call)`, and keeps the cell alive.
template <auto Method, typename T>
Object* bind_method(Agent& agent, T& cell) {
  const NativeBody body = [](Agent& caller, const Call& call) -> Completion<Value> {
    return (call.captured(0).as_internal<T>()->*Method)(caller, call);
  };
  return make_function(agent, body, 0, {Value::internal(&cell)});
}

// For a host's constructor. Hosts word their complaints about a missing `new` differently.
inline Completion<Object*> prototype_for_instance(Agent& agent, const Call& call,
                                                  const Intrinsic& fallback) {
  if (call.new_target == nullptr) unsupported("calling a host's class without `new`");
  return get_prototype_from_constructor(agent, call.new_target, fallback);
}

// The receiver of a host's method. Hosts word their complaints differently, so none is modelled.
template <typename T>
T& receiver(const Call& call) {
  T* object = call.this_value.is_object() ? dynamic_cast<T*>(call.this_value.as_object()) : nullptr;
  if (object == nullptr) unsupported("a host's method called on an object of another class");
  return *object;
}

}  // namespace tickwise
