#include "model/builtins/proxy.h"

#include <unordered_set>

#include "model/builtins/descriptors.h"
#include "model/builtins/globals.h"
#include "model/builtins/support.h"

namespace tickwise {
namespace {

Thrown throw_revoked(Agent& agent, const std::string& operation) {
  return throw_type_error(agent,
                          "Cannot perform '" + operation + "' on a proxy that has been revoked");
}

// A handler's method, with the target as it was before the method could revoke the proxy.
struct Trap {
  const String* name = nullptr;
  Object* target = nullptr;
  Object* handler = nullptr;
  Value function;

  [[nodiscard]] bool is_absent() const { return function.is_undefined(); }

  template <typename... Values>
  Completion<Value> operator()(Agent& agent, Values... values) const {
    return call(agent, function, handler, {Value(target), Value(values)...});
  }

  Thrown violated(Agent& agent, const std::string& how) const {
    return throw_type_error(agent, "'" + to_utf8(name) + "' on proxy: " + how);
  }
  Thrown contradicts_target(Agent& agent) const {
    return violated(agent, "trap result does not reflect the proxy target");
  }
  Thrown contradicts_target(Agent& agent, PropertyKey key) const {
    return violated(agent, "trap result is incompatible with property '" + key_to_text(key) +
                               "' of the proxy target");
  }

  // A property may be reported as absent only if it could be deleted and added again.
  Completion<void> check_may_be_absent(Agent& agent, PropertyKey key) const {
    const auto actual = TRY(target->get_own_property(agent, key));
    if (!actual || (*actual->configurable && TRY(target->is_extensible(agent)))) return {};
    return contradicts_target(agent, key);
  }

  Completion<void> check_prototype(Agent& agent, Object* claimed) const {
    if (TRY(target->is_extensible(agent)) || TRY(target->get_prototype_of(agent)) == claimed) {
      return {};
    }
    return contradicts_target(agent);
  }

  // For a value that was read or written; `half` is the accessor that this would have taken.
  Completion<void> check_value(Agent& agent, PropertyKey key, Value value,
                               std::optional<Value> PropertyDescriptor::* half) const {
    const auto actual = TRY(target->get_own_property(agent, key));
    if (!actual || *actual->configurable) return {};
    const bool possible = actual->is_data()
                              ? *actual->writable || same_value(value, *actual->value)
                              : !((*actual).*half)->is_undefined() ||
                                    (half == &PropertyDescriptor::getter && value.is_undefined());
    if (possible) return {};
    return contradicts_target(agent, key);
  }
};

Completion<Trap> find_trap(Agent& agent, const Proxy& proxy, const String* name) {
  TRY(agent.check_native_stack());
  agent.count_steps();
  if (proxy.handler() == nullptr) return throw_revoked(agent, to_utf8(name));
  Trap trap{.name = name, .target = proxy.target(), .handler = proxy.handler()};
  trap.function = TRY(get_method(agent, trap.handler, name));
  return trap;
}

bool is_compatible(const PropertyDescriptor& claimed,
                   const std::optional<PropertyDescriptor>& actual, bool extensible) {
  if (!apply_descriptor(actual, claimed, extensible)) return false;
  const bool fixed = actual && !*actual->configurable;
  if (claimed.configurable == false && !fixed) return false;
  return !fixed || claimed.writable != false || actual->writable != true;
}

struct KeyHash {
  std::size_t operator()(PropertyKey key) const { return key.hash(); }
};

Completion<Value> construct_proxy(Agent& agent, const Call& args) {
  if (!args[0].is_object() || !args[1].is_object()) {
    return throw_type_error(agent, "Cannot create proxy with a non-object as target or handler");
  }
  return agent.make<Proxy>(args[0].as_object(), args[1].as_object());
}

Completion<Value> proxy_constructor(Agent& agent, const Call& args) {
  if (args.new_target == nullptr) {
    return throw_type_error(agent, "Constructor Proxy requires 'new'");
  }
  return construct_proxy(agent, args);
}

Completion<Value> revoke(Agent& /*agent*/, const Call& args) {
  Proxy::from(args.captured(0))->revoke();
  return Value::undefined();
}

Completion<Value> revocable(Agent& agent, const Call& args) {
  const Value proxy = TRY(construct_proxy(agent, args));
  Object* result = make_object(agent);
  result->append(agent, "proxy"_s, proxy);
  result->append(agent, "revoke"_s, make_function(agent, revoke, 0, {proxy}));
  return result;
}

constexpr std::array kStatics{function_basics(), method("revocable"_s, 2, revocable)};

}  // namespace

const Intrinsic kProxyConstructor{kStandard,
                                  constructor_object<"Proxy", 2, proxy_constructor, kStatics>};

Proxy* Proxy::from(Value value) {
  if (!value.is_object()) return nullptr;
  const ObjectClass* kind = &value.as_object()->object_class();
  return kind == &kClass || kind == &kCallableClass ? static_cast<Proxy*>(value.as_object())
                                                    : nullptr;
}

Completion<bool> is_array(Agent& agent, Value value) {
  while (const Proxy* proxy = Proxy::from(value)) {
    agent.count_steps();
    if (proxy->target() == nullptr) return throw_revoked(agent, "IsArray");
    value = proxy->target();
  }
  return value.as_if<Array>() != nullptr;
}

Completion<Object*> Proxy::get_prototype_of(Agent& agent) {
  const Trap trap = TRY(find_trap(agent, *this, "getPrototypeOf"_s));
  if (trap.is_absent()) return trap.target->get_prototype_of(agent);
  const Value result = TRY(trap(agent));
  if (!result.is_object() && !result.is_null()) {
    return trap.violated(agent, "trap returned neither object nor null");
  }
  Object* claimed = result.is_null() ? nullptr : result.as_object();
  TRY(trap.check_prototype(agent, claimed));
  return claimed;
}

Completion<bool> Proxy::set_prototype_of(Agent& agent, Object* prototype) {
  const Trap trap = TRY(find_trap(agent, *this, "setPrototypeOf"_s));
  if (trap.is_absent()) return trap.target->set_prototype_of(agent, prototype);
  if (!to_boolean(TRY(trap(agent, object_or_null(prototype))))) return false;
  TRY(trap.check_prototype(agent, prototype));
  return true;
}

Completion<bool> Proxy::is_extensible(Agent& agent) {
  const Trap trap = TRY(find_trap(agent, *this, "isExtensible"_s));
  if (trap.is_absent()) return trap.target->is_extensible(agent);
  const bool claimed = to_boolean(TRY(trap(agent)));
  if (claimed != TRY(trap.target->is_extensible(agent))) return trap.contradicts_target(agent);
  return claimed;
}

Completion<bool> Proxy::prevent_extensions(Agent& agent) {
  const Trap trap = TRY(find_trap(agent, *this, "preventExtensions"_s));
  if (trap.is_absent()) return trap.target->prevent_extensions(agent);
  const bool claimed = to_boolean(TRY(trap(agent)));
  if (claimed && TRY(trap.target->is_extensible(agent))) return trap.contradicts_target(agent);
  return claimed;
}

Completion<std::optional<PropertyDescriptor>> Proxy::get_own_property(Agent& agent,
                                                                      PropertyKey key) {
  const Trap trap = TRY(find_trap(agent, *this, "getOwnPropertyDescriptor"_s));
  if (trap.is_absent()) return trap.target->get_own_property(agent, key);
  const Value result = TRY(trap(agent, key_to_value(agent, key)));
  if (result.is_undefined()) {
    TRY(trap.check_may_be_absent(agent, key));
    return std::nullopt;
  }
  if (!result.is_object()) {
    return trap.violated(agent, "trap returned neither object nor undefined for property '" +
                                    key_to_text(key) + "'");
  }
  const auto actual = TRY(trap.target->get_own_property(agent, key));
  const bool target_extensible = TRY(trap.target->is_extensible(agent));
  const auto claimed =
      apply_descriptor(std::nullopt, TRY(to_property_descriptor(agent, result)), true);
  if (!is_compatible(*claimed, actual, target_extensible)) {
    return trap.contradicts_target(agent, key);
  }
  return claimed;
}

Completion<bool> Proxy::define_own_property(Agent& agent, PropertyKey key,
                                            const PropertyDescriptor& descriptor) {
  const Trap trap = TRY(find_trap(agent, *this, "defineProperty"_s));
  if (trap.is_absent()) return trap.target->define_own_property(agent, key, descriptor);
  const Value description = from_property_descriptor(agent, descriptor);
  if (!to_boolean(TRY(trap(agent, key_to_value(agent, key), description)))) return false;
  const auto actual = TRY(trap.target->get_own_property(agent, key));
  if (!is_compatible(descriptor, actual, TRY(trap.target->is_extensible(agent)))) {
    return trap.contradicts_target(agent, key);
  }
  return true;
}

Completion<bool> Proxy::has_property(Agent& agent, PropertyKey key) {
  const Trap trap = TRY(find_trap(agent, *this, "has"_s));
  if (trap.is_absent()) return trap.target->has_property(agent, key);
  if (to_boolean(TRY(trap(agent, key_to_value(agent, key))))) return true;
  TRY(trap.check_may_be_absent(agent, key));
  return false;
}

Completion<Value> Proxy::get(Agent& agent, PropertyKey key, Value receiver) {
  const Trap trap = TRY(find_trap(agent, *this, "get"_s));
  if (trap.is_absent()) return trap.target->get(agent, key, receiver);
  const Value value = TRY(trap(agent, key_to_value(agent, key), receiver));
  TRY(trap.check_value(agent, key, value, &PropertyDescriptor::getter));
  return value;
}

Completion<bool> Proxy::set(Agent& agent, PropertyKey key, Value value, Value receiver) {
  const Trap trap = TRY(find_trap(agent, *this, "set"_s));
  if (trap.is_absent()) return trap.target->set(agent, key, value, receiver);
  if (!to_boolean(TRY(trap(agent, key_to_value(agent, key), value, receiver)))) return false;
  TRY(trap.check_value(agent, key, value, &PropertyDescriptor::setter));
  return true;
}

Completion<bool> Proxy::delete_property(Agent& agent, PropertyKey key) {
  const Trap trap = TRY(find_trap(agent, *this, "deleteProperty"_s));
  if (trap.is_absent()) return trap.target->delete_property(agent, key);
  if (!to_boolean(TRY(trap(agent, key_to_value(agent, key))))) return false;
  TRY(trap.check_may_be_absent(agent, key));
  return true;
}

Completion<std::vector<PropertyKey>> Proxy::own_keys(Agent& agent) {
  const Trap trap = TRY(find_trap(agent, *this, "ownKeys"_s));
  if (trap.is_absent()) return trap.target->own_keys(agent);
  std::vector<PropertyKey> keys;
  std::unordered_set<PropertyKey, KeyHash> unmatched;
  for (const Value item : TRY(create_list_from_array_like(agent, TRY(trap(agent))))) {
    if (!item.is_string() && !item.is_symbol()) {
      return throw_type_error(agent, describe(agent, item) + " is not a valid property name");
    }
    keys.push_back(MUST(to_property_key(agent, item)));
    if (!unmatched.insert(keys.back()).second) {
      return trap.violated(agent, "trap returned duplicate entries");
    }
  }
  const bool target_extensible = TRY(trap.target->is_extensible(agent));
  for (const PropertyKey key : TRY(trap.target->own_keys(agent))) {
    const auto actual = TRY(trap.target->get_own_property(agent, key));
    const bool required = !target_extensible || (actual && !*actual->configurable);
    if (unmatched.erase(key) == 0 && required) {
      return trap.violated(agent, "trap result did not include '" + key_to_text(key) + "'");
    }
  }
  if (!target_extensible && !unmatched.empty()) {
    return trap.violated(agent, "trap returned extra keys but proxy target is non-extensible");
  }
  return keys;
}

Completion<Value> Proxy::call(Agent& agent, Value this_value, Arguments arguments) {
  const Trap trap = TRY(find_trap(agent, *this, "apply"_s));
  if (trap.is_absent()) return tickwise::call(agent, trap.target, this_value, arguments);
  return trap(agent, this_value, make_array(agent, arguments));
}

Completion<Value> Proxy::construct(Agent& agent, Arguments arguments, Object* new_target) {
  const Trap trap = TRY(find_trap(agent, *this, "construct"_s));
  if (trap.is_absent()) return tickwise::construct(agent, trap.target, arguments, new_target);
  const Value result = TRY(trap(agent, make_array(agent, arguments), new_target));
  if (result.is_object()) return result;
  return throw_type_error(agent, "proxy [[Construct]] must return an object");
}

void Proxy::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(target_, handler_, is_constructor_);
}

}  // namespace tickwise
