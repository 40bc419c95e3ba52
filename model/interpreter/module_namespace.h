// https://tc39.es/ecma262/#sec-module-namespace-exotic-objects
#pragma once

#include "model/interpreter/module.h"

namespace tickwise {

class ModuleNamespace final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "Module", .exotic = true};

  explicit ModuleNamespace(Module& module) : Object(nullptr, kClass), module_(&module) {}

  // For a host that shows a namespace with one more name.
  void add_constant(Agent& agent, const String* name, Value value);

  Completion<bool> set_prototype_of(Agent& /*agent*/, Object* prototype) override {
    return prototype == nullptr;
  }
  Completion<bool> is_extensible(Agent& /*agent*/) override { return false; }
  Completion<bool> prevent_extensions(Agent& /*agent*/) override { return true; }
  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override;
  Completion<bool> define_own_property(Agent& agent, PropertyKey key,
                                       const PropertyDescriptor& descriptor) override;
  Completion<bool> has_property(Agent& agent, PropertyKey key) override;
  Completion<bool> set(Agent& /*agent*/, PropertyKey /*key*/, Value /*value*/,
                       Value /*receiver*/) override {
    return false;
  }
  Completion<bool> delete_property(Agent& agent, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Agent& agent) override;
  void trace(Tracer& tracer) override;

 private:
  // Empty if it has no such export.
  Value binding_of(Agent& agent, PropertyKey key);

  Module* module_;
  Object* bindings_ = nullptr;  // those that have been asked for
};

}  // namespace tickwise
