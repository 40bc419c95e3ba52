// https://tc39.es/ecma262/#sec-reflect-object
#include "model/builtins/descriptors.h"
#include "model/builtins/globals.h"
#include "model/builtins/support.h"

namespace tickwise {
namespace {

template <Completion<Value> (*Body)(Agent&, Object&, const Call&)>
Completion<Value> on_object(Agent& agent, const Call& args) {
  if (args[0].is_object()) return Body(agent, *args[0].as_object(), args);
  return throw_type_error(agent,
                          "Reflect." + to_utf8(args.callee->name()) + " called on non-object");
}

Completion<Value> reflect_apply(Agent& agent, const Call& args) {
  TRY(require_callable(agent, args[0]));
  const std::vector<Value> arguments = TRY(create_list_from_array_like(agent, args[2]));
  return call(agent, args[0], args[1], arguments);
}

Completion<Value> reflect_construct(Agent& agent, const Call& args) {
  const Value new_target = args.arguments.size() > 2 ? args[2] : args[0];
  for (const Value function : {args[0], new_target}) {
    if (!is_constructor(function)) {
      return throw_type_error(agent, describe(agent, function) + " is not a constructor");
    }
  }
  const std::vector<Value> arguments = TRY(create_list_from_array_like(agent, args[1]));
  return construct(agent, args[0], arguments, new_target.as_object());
}

Completion<Value> define_property(Agent& agent, Object& target, const Call& args) {
  const PropertyKey key = TRY(to_property_key(agent, args[1]));
  const PropertyDescriptor descriptor = TRY(to_property_descriptor(agent, args[2]));
  return Value::boolean(TRY(target.define_own_property(agent, key, descriptor)));
}

template <Completion<bool> (Object::*Operation)(Agent&, PropertyKey)>
Completion<Value> with_key(Agent& agent, Object& target, const Call& args) {
  const PropertyKey key = TRY(to_property_key(agent, args[1]));
  return Value::boolean(TRY((target.*Operation)(agent, key)));
}

template <Completion<bool> (Object::*Operation)(Agent&)>
Completion<Value> without_key(Agent& agent, Object& target, const Call& /*args*/) {
  return Value::boolean(TRY((target.*Operation)(agent)));
}

Completion<Value> reflect_get(Agent& agent, Object& target, const Call& args) {
  const PropertyKey key = TRY(to_property_key(agent, args[1]));
  return target.get(agent, key, args.arguments.size() > 2 ? args[2] : args[0]);
}

Completion<Value> reflect_set(Agent& agent, Object& target, const Call& args) {
  const PropertyKey key = TRY(to_property_key(agent, args[1]));
  const Value receiver = args.arguments.size() > 3 ? args[3] : args[0];
  return Value::boolean(TRY(target.set(agent, key, args[2], receiver)));
}

Completion<Value> get_descriptor(Agent& agent, Object& target, const Call& args) {
  const PropertyKey key = TRY(to_property_key(agent, args[1]));
  return from_property_descriptor(agent, TRY(target.get_own_property(agent, key)));
}

Completion<Value> get_prototype_of(Agent& agent, Object& target, const Call& /*args*/) {
  return object_or_null(TRY(target.get_prototype_of(agent)));
}

Completion<Value> set_prototype_of(Agent& agent, Object& target, const Call& args) {
  Object* prototype = TRY(to_prototype(agent, args[1]));
  return Value::boolean(TRY(target.set_prototype_of(agent, prototype)));
}

Completion<Value> own_keys(Agent& agent, Object& target, const Call& /*args*/) {
  Array* keys = make_array(agent);
  for (const PropertyKey key : TRY(target.own_keys(agent))) {
    agent.count_steps();
    keys->push(agent.heap, key_to_value(agent, key));
  }
  return keys;
}

constexpr std::array kRows{
    method("defineProperty"_s, 3, on_object<define_property>),
    method("deleteProperty"_s, 2, on_object<with_key<&Object::delete_property>>),
    method("apply"_s, 3, reflect_apply),
    method("construct"_s, 2, reflect_construct),
    method("get"_s, 2, on_object<reflect_get>),
    method("getOwnPropertyDescriptor"_s, 2, on_object<get_descriptor>),
    method("getPrototypeOf"_s, 1, on_object<get_prototype_of>),
    method("has"_s, 2, on_object<with_key<&Object::has_property>>),
    method("isExtensible"_s, 1, on_object<without_key<&Object::is_extensible>>),
    method("ownKeys"_s, 1, on_object<own_keys>),
    method("preventExtensions"_s, 1, on_object<without_key<&Object::prevent_extensions>>),
    method("set"_s, 3, on_object<reflect_set>),
    method("setPrototypeOf"_s, 2, on_object<set_prototype_of>),
    to_string_tag<"Reflect">().since(Change::Es2022Library),
};

}  // namespace

const Intrinsic kReflect{kStandard, table_object<kRows, kObjectPrototype>};

}  // namespace tickwise
