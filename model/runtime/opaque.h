#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

// The class of an object that stands for a value of which the model does not even know the type.
inline constexpr ObjectClass kOpaqueClass{.name = "opaque value", .exotic = true};

// Whatever a program asks of it is unsupported, save the one question that resolving a promise
// asks.
class OpaqueValue final : public Object {
 public:
  // `what` is a literal, and names it in the message.
  explicit OpaqueValue(const char* what) : Object(nullptr, kOpaqueClass), what_(what) {}

  Completion<Value> get(Agent& /*agent*/, PropertyKey key, Value /*receiver*/) override {
    if (key == "then"_s) return Value::undefined();
    unsupported(what_);
  }
  Completion<Object*> get_prototype_of(Agent& /*agent*/) override { unsupported(what_); }
  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& /*agent*/,
                                                                 PropertyKey /*key*/) override {
    unsupported(what_);
  }
  Completion<std::vector<PropertyKey>> own_keys(Agent& /*agent*/) override { unsupported(what_); }

  bool is_an_object = false;  // if that much is known

 private:
  const char* what_;
};

}  // namespace tickwise
