#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

// https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots
class Proxy final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "Proxy", .exotic = true};
  static constexpr ObjectClass kCallableClass{.name = "Proxy", .callable = true, .exotic = true};

  Proxy(Object* target, Object* handler)
      : Object(nullptr, target->is_callable() ? kCallableClass : kClass),
        target_(target),
        handler_(handler),
        is_constructor_(target->is_constructor()) {}

  // Null for any other value.
  static Proxy* from(Value value);

  // Both are null once the proxy is revoked.
  [[nodiscard]] Object* target() const { return target_; }
  [[nodiscard]] Object* handler() const { return handler_; }
  void revoke() { target_ = handler_ = nullptr; }

  Completion<Object*> get_prototype_of(Agent& agent) override;
  Completion<bool> set_prototype_of(Agent& agent, Object* prototype) override;
  Completion<bool> is_extensible(Agent& agent) override;
  Completion<bool> prevent_extensions(Agent& agent) override;
  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override;
  Completion<bool> define_own_property(Agent& agent, PropertyKey key,
                                       const PropertyDescriptor& descriptor) override;
  Completion<bool> has_property(Agent& agent, PropertyKey key) override;
  Completion<Value> get(Agent& agent, PropertyKey key, Value receiver) override;
  Completion<bool> set(Agent& agent, PropertyKey key, Value value, Value receiver) override;
  Completion<bool> delete_property(Agent& agent, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Agent& agent) override;
  Completion<Value> call(Agent& agent, Value this_value, Arguments arguments) override;
  Completion<Value> construct(Agent& agent, Arguments arguments, Object* new_target) override;
  [[nodiscard]] bool is_constructor() const override { return is_constructor_; }
  void trace(Tracer& tracer) override;

 private:
  Object* target_;
  Object* handler_;
  bool is_constructor_;
};

// https://tc39.es/ecma262/#sec-isarray
Completion<bool> is_array(Agent& agent, Value value);

}  // namespace tickwise
