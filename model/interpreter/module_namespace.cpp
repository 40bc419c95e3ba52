#include "model/interpreter/module_namespace.h"

#include <algorithm>

#include "model/runtime/errors.h"
#include "model/runtime/strings.h"

namespace tickwise {

void ModuleNamespace::add_constant(Agent& agent, const String* name, Value value) {
  if (bindings_ == nullptr) bindings_ = agent.make<Object>(nullptr);
  bindings_->append(agent, key_of(name), value);
}

Value ModuleNamespace::binding_of(Agent& agent, PropertyKey key) {
  if (key == &symbols::kToStringTag) return "Module"_s;
  if (key.is_symbol()) return Value::empty();
  if (bindings_ != nullptr) {
    if (const Property* known = bindings_->find_own(agent, key)) return known->value;
  }
  const String* name = key_to_value(agent, key).as_string();
  Module::ResolveSet seen;
  const Resolution resolution = module_->resolve_export(agent, name, seen);
  if (resolution.kind != Resolution::Kind::Found) return Value::empty();
  add_constant(agent, name, resolution.binding);
  return resolution.binding;
}

Completion<std::optional<PropertyDescriptor>> ModuleNamespace::get_own_property(Agent& agent,
                                                                                PropertyKey key) {
  const Value binding = binding_of(agent, key);
  if (binding.is_empty()) return std::nullopt;
  const Value value = current_value(binding);
  if (value.is_empty()) {
    return throw_reference_error(agent,
                                 "Cannot access '" + key_to_text(key) + "' before initialization");
  }
  return PropertyDescriptor::data(value, key.is_symbol() ? kFrozen : kWritable | kEnumerable);
}

Completion<bool> ModuleNamespace::define_own_property(Agent& agent, PropertyKey key,
                                                      const PropertyDescriptor& descriptor) {
  std::optional<PropertyDescriptor> current = TRY(get_own_property(agent, key));
  if (!current || (descriptor.writable && descriptor.writable != current->writable)) return false;
  PropertyDescriptor change = descriptor;
  change.writable = current->writable = false;
  return apply_descriptor(current, change, /*extensible=*/false).has_value();
}

Completion<bool> ModuleNamespace::has_property(Agent& agent, PropertyKey key) {
  return !binding_of(agent, key).is_empty();
}

Completion<bool> ModuleNamespace::delete_property(Agent& agent, PropertyKey key) {
  return binding_of(agent, key).is_empty();
}

Completion<std::vector<PropertyKey>> ModuleNamespace::own_keys(Agent& agent) {
  std::vector<const String*> names;
  std::vector<const Module*> seen;
  module_->add_exported_names(agent, names, seen);
  for (const String* name : names) binding_of(agent, key_of(name));
  std::vector<PropertyKey> keys;
  if (bindings_ != nullptr) keys = MUST(bindings_->own_keys(agent));
  std::ranges::sort(keys, {},
                    [&](PropertyKey key) { return key_to_value(agent, key).as_string()->view(); });
  keys.emplace_back(&symbols::kToStringTag);
  return keys;
}

void ModuleNamespace::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(module_, bindings_);
}

}  // namespace tickwise
