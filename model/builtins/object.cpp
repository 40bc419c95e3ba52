// https://tc39.es/ecma262/#sec-object-objects
#include "model/builtins/descriptors.h"
#include "model/builtins/globals.h"
#include "model/builtins/iterators.h"
#include "model/builtins/proxy.h"
#include "model/builtins/support.h"
#include "model/builtins/typed_array.h"

namespace tickwise {
namespace {

Completion<Value> object_constructor(Agent& agent, const Call& args) {
  if (args.new_target != nullptr && args.new_target != args.callee) {
    return agent.make<Object>(TRY(prototype_for_new(agent, args, kObjectPrototype)));
  }
  return args[0].is_nullish() ? make_object(agent) : TRY(to_object(agent, args[0]));
}

Completion<Value> assign(Agent& agent, const Call& args) {
  Object* target = TRY(to_object(agent, args[0]));
  for (const Value argument : args.from(1)) {
    if (argument.is_nullish()) continue;
    Object* source = MUST(to_object(agent, argument));
    for (const PropertyKey key : TRY(source->own_keys(agent))) {
      agent.count_steps();
      if (!TRY(source->has_enumerable_own(agent, key))) continue;
      const Value value = TRY(get(agent, source, key));
      TRY(set(agent, target, key, value));
    }
  }
  return target;
}

Completion<Value> define_all(Agent& agent, Object* target, Value properties) {
  Object* source = TRY(to_object(agent, properties));
  std::vector<std::pair<PropertyKey, PropertyDescriptor>> definitions;
  for (const PropertyKey key : TRY(source->own_keys(agent))) {
    agent.count_steps();
    if (!TRY(source->has_enumerable_own(agent, key))) continue;
    const Value description = TRY(get(agent, source, key));
    definitions.emplace_back(key, TRY(to_property_descriptor(agent, description)));
  }
  for (const auto& [key, descriptor] : definitions) {
    TRY(define_property_or_throw(agent, target, key, descriptor));
  }
  return target;
}

Completion<Value> create(Agent& agent, const Call& args) {
  auto* object = agent.make<Object>(TRY(to_prototype(agent, args[0])));
  if (args[1].is_undefined()) return object;
  return define_all(agent, object, args[1]);
}

Completion<Object*> target_object(Agent& agent, const Call& args) {
  if (args[0].is_object()) return args[0].as_object();
  return throw_type_error(agent,
                          "Object." + to_utf8(args.callee->name()) + " called on non-object");
}

Completion<Value> define_properties(Agent& agent, const Call& args) {
  return define_all(agent, TRY(target_object(agent, args)), args[1]);
}

Completion<Value> define_property(Agent& agent, const Call& args) {
  Object* target = TRY(target_object(agent, args));
  const PropertyKey key = TRY(to_property_key(agent, args[1]));
  const PropertyDescriptor descriptor = TRY(to_property_descriptor(agent, args[2]));
  TRY(define_property_or_throw(agent, target, key, descriptor));
  return target;
}

Completion<Value> get_descriptor(Agent& agent, const Call& args) {
  Object* object = TRY(to_object(agent, args[0]));
  const PropertyKey key = TRY(to_property_key(agent, args[1]));
  return from_property_descriptor(agent, TRY(object->get_own_property(agent, key)));
}

Completion<Value> get_descriptors(Agent& agent, const Call& args) {
  Object* object = TRY(to_object(agent, args[0]));
  Object* result = make_object(agent);
  for (const PropertyKey key : TRY(object->own_keys(agent))) {
    agent.count_steps();
    const auto descriptor = TRY(object->get_own_property(agent, key));
    if (descriptor) result->put(agent, key, from_property_descriptor(agent, descriptor));
  }
  return result;
}

template <bool Symbols>
Completion<Value> list_keys(Agent& agent, const Call& args) {
  Object* object = TRY(to_object(agent, args[0]));
  Array* result = make_array(agent);
  for (const PropertyKey key : TRY(object->own_keys(agent))) {
    agent.count_steps();
    if (key.is_symbol() == Symbols) result->push(agent.heap, key_to_value(agent, key));
  }
  return result;
}

// https://tc39.es/ecma262/#sec-enumerableownproperties
template <IterationKind Kind>
Completion<Value> list_enumerable(Agent& agent, const Call& args) {
  Object* object = TRY(to_object(agent, args[0]));
  Array* result = make_array(agent);
  for (const PropertyKey key : TRY(object->own_keys(agent))) {
    agent.count_steps();
    if (key.is_symbol() || !TRY(object->has_enumerable_own(agent, key))) continue;
    const Value value = Kind == IterationKind::Keys ? Value() : TRY(get(agent, object, key));
    result->push(agent.heap, iteration_item(agent, Kind, key_to_value(agent, key), value));
  }
  return result;
}

Completion<Value> from_entries(Agent& agent, const Call& args) {
  Object* result = make_object(agent);
  TRY(for_each_entry(agent, args[0], [&](Value key, Value value) -> Completion<void> {
    result->put(agent, TRY(to_property_key(agent, key)), value);
    return {};
  }));
  return result;
}

Completion<Value> group_by(Agent& agent, const Call& args) {
  auto* groups = agent.make<Object>(nullptr);
  TRY(for_each_grouped(agent, args, [&](Value group, Value item) -> Completion<void> {
    const PropertyKey key = TRY(to_property_key(agent, group));
    const Property* members = groups->find_own(agent, key);
    if (members == nullptr) members = &groups->append(agent, key, make_array(agent));
    members->value.as_if<Array>()->push(agent.heap, item);
    return {};
  }));
  return groups;
}

Completion<Value> has_own(Agent& agent, Object* object, PropertyKey key) {
  return Value::boolean(TRY(object->get_own_property(agent, key)).has_value());
}

Completion<Value> object_has_own(Agent& agent, const Call& args) {
  Object* object = TRY(to_object(agent, args[0]));
  return has_own(agent, object, TRY(to_property_key(agent, args[1])));
}

Completion<Value> object_is(Agent& /*agent*/, const Call& args) {
  return Value::boolean(same_value(args[0], args[1]));
}

Completion<Value> prevent_extensions(Agent& agent, const Call& args) {
  if (!args[0].is_object() || TRY(args[0].as_object()->prevent_extensions(agent))) return args[0];
  return throw_type_error(agent, "Cannot prevent extensions");
}

Completion<Value> is_extensible(Agent& agent, const Call& args) {
  return Value::boolean(args[0].is_object() && TRY(args[0].as_object()->is_extensible(agent)));
}

enum class Integrity : std::uint8_t { Sealed, Frozen };

// https://tc39.es/ecma262/#sec-setintegritylevel
template <Integrity Level>
Completion<Value> set_integrity(Agent& agent, const Call& args) {
  if (!args[0].is_object()) return args[0];
  TRY(prevent_extensions(agent, args));
  Object* object = args[0].as_object();
  if (const auto* array = object->as_if<TypedArray>(); array != nullptr && array->length() != 0) {
    if (Level == Integrity::Sealed) unsupported("sealing a typed array");
    return throw_type_error(agent, "Cannot freeze array buffer views with elements");
  }
  for (const PropertyKey key : TRY(object->own_keys(agent))) {
    agent.count_steps();
    PropertyDescriptor change{.configurable = false};
    if constexpr (Level == Integrity::Frozen) {
      const auto current = TRY(object->get_own_property(agent, key));
      if (!current) continue;
      if (current->is_data()) change.writable = false;
    }
    TRY(define_property_or_throw(agent, object, key, change));
  }
  return object;
}

// https://tc39.es/ecma262/#sec-testintegritylevel
template <Integrity Level>
Completion<Value> test_integrity(Agent& agent, const Call& args) {
  if (!args[0].is_object()) return Value::boolean(true);
  Object* object = args[0].as_object();
  if (TRY(object->is_extensible(agent))) return Value::boolean(false);
  for (const PropertyKey key : TRY(object->own_keys(agent))) {
    agent.count_steps();
    const auto own = TRY(object->get_own_property(agent, key));
    if (own && (*own->configurable || (Level == Integrity::Frozen && own->writable == true))) {
      return Value::boolean(false);
    }
  }
  return Value::boolean(true);
}

Completion<Value> prototype_of(Agent& agent, Value value) {
  Object* object = TRY(to_object(agent, value));
  return object_or_null(TRY(object->get_prototype_of(agent)));
}

Completion<Value> get_prototype_of(Agent& agent, const Call& args) {
  return prototype_of(agent, args[0]);
}

Completion<Value> change_prototype(Agent& agent, Value target, Value prototype) {
  if (target.is_nullish()) {
    return throw_type_error(agent, "Object.setPrototypeOf called on null or undefined");
  }
  Object* parent = TRY(to_prototype(agent, prototype));
  if (!target.is_object() || TRY(target.as_object()->set_prototype_of(agent, parent))) {
    return target;
  }
  if (target.as_object()->extensible()) return throw_type_error(agent, "Cyclic __proto__ value");
  return throw_type_error(agent, describe(agent, target) + " is not extensible");
}

Completion<Value> set_prototype_of(Agent& agent, const Call& args) {
  return change_prototype(agent, args[0], args[1]);
}

Completion<Value> get_proto(Agent& agent, const Call& args) {
  return prototype_of(agent, args.this_value);
}

Completion<Value> set_proto(Agent& agent, const Call& args) {
  if (args.this_value.is_nullish() || args[0].is_object() || args[0].is_null()) {
    TRY(change_prototype(agent, args.this_value, args[0]));
  }
  return Value::undefined();
}

Completion<Value> has_own_property(Agent& agent, const Call& args) {
  const PropertyKey key = TRY(to_property_key(agent, args[0]));
  return has_own(agent, TRY(to_object(agent, args.this_value)), key);
}

Completion<Value> property_is_enumerable(Agent& agent, const Call& args) {
  const PropertyKey key = TRY(to_property_key(agent, args[0]));
  Object* object = TRY(to_object(agent, args.this_value));
  return Value::boolean(TRY(object->has_enumerable_own(agent, key)));
}

Completion<Value> is_prototype_of(Agent& agent, const Call& args) {
  if (!args[0].is_object()) return Value::boolean(false);
  const Object* self = TRY(to_object(agent, args.this_value));
  for (Object* link = args[0].as_object(); link != nullptr;) {
    agent.count_steps();
    link = TRY(link->get_prototype_of(agent));
    if (link == self) return Value::boolean(true);
  }
  return Value::boolean(false);
}

Completion<std::string_view> builtin_tag(Agent& agent, Object* object) {
  if (TRY(is_array(agent, object))) return "Array";
  if (object->is_callable()) return "Function";
  if (const auto* wrapper = object->as_if<PrimitiveWrapper>()) {
    const Value primitive = wrapper->primitive;
    if (!primitive.is_symbol() && !primitive.is_bigint()) return wrapper_name(primitive.type());
  }
  const std::string_view name = object->object_class().name;
  if (name == "Arguments" || name == "Error" || name == "Date" || name == "RegExp") return name;
  return "Object";
}

Completion<Value> to_locale_string(Agent& agent, const Call& args) {
  return invoke(agent, args.this_value, "toString"_s);
}

Completion<Value> value_of(Agent& agent, const Call& args) {
  return TRY(to_object(agent, args.this_value));
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kObjectPrototype),
    method("assign"_s, 2, assign),
    method("getOwnPropertyDescriptor"_s, 2, get_descriptor),
    method("getOwnPropertyDescriptors"_s, 1, get_descriptors),
    method("getOwnPropertyNames"_s, 1, list_keys<false>),
    method("getOwnPropertySymbols"_s, 1, list_keys<true>),
    method("hasOwn"_s, 2, object_has_own).since(Change::Es2022Library),
    method("is"_s, 2, object_is),
    method("preventExtensions"_s, 1, prevent_extensions),
    method("seal"_s, 1, set_integrity<Integrity::Sealed>),
    method("create"_s, 2, create),
    method("defineProperties"_s, 2, define_properties),
    method("defineProperty"_s, 3, define_property),
    method("freeze"_s, 1, set_integrity<Integrity::Frozen>),
    method("getPrototypeOf"_s, 1, get_prototype_of),
    method("setPrototypeOf"_s, 2, set_prototype_of),
    method("isExtensible"_s, 1, is_extensible),
    method("isFrozen"_s, 1, test_integrity<Integrity::Frozen>),
    method("isSealed"_s, 1, test_integrity<Integrity::Sealed>),
    method("keys"_s, 1, list_enumerable<IterationKind::Keys>),
    method("entries"_s, 1, list_enumerable<IterationKind::Entries>),
    method("fromEntries"_s, 1, from_entries).since(Change::Es2019Library),
    method("values"_s, 1, list_enumerable<IterationKind::Values>),
    method("groupBy"_s, 2, group_by).since(Change::Es2024Library),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kObjectConstructor),
    missing("__defineGetter__ __defineSetter__"),
    method("hasOwnProperty"_s, 1, has_own_property),
    missing("__lookupGetter__ __lookupSetter__"),
    method("isPrototypeOf"_s, 1, is_prototype_of),
    method("propertyIsEnumerable"_s, 1, property_is_enumerable),
    method("toString"_s, 0, object_to_string),
    method("valueOf"_s, 0, value_of),
    accessor("__proto__"_s, get_proto, set_proto),
    method("toLocaleString"_s, 0, to_locale_string),
};

// https://tc39.es/ecma262/#sec-immutable-prototype-exotic-objects
class ObjectPrototype final : public Object {
 public:
  ObjectPrototype() : Object(nullptr, kClass, kMethods) {}
  Completion<bool> set_prototype_of(Agent& /*agent*/, Object* prototype) override {
    return prototype == nullptr;
  }
};

}  // namespace

Completion<Value> object_to_string(Agent& agent, const Call& args) {
  if (args.this_value.is_undefined()) return "[object Undefined]"_s;
  if (args.this_value.is_null()) return "[object Null]"_s;
  Object* object = MUST(to_object(agent, args.this_value));
  std::string tag(TRY(builtin_tag(agent, object)));
  const Value own_tag = TRY(get(agent, object, &symbols::kToStringTag));
  if (own_tag.is_string()) tag = to_utf8(own_tag.as_string());
  return make_string(agent, "[object " + tag + "]");
}

const Intrinsic kObjectConstructor{kStandard,
                                   constructor_object<"Object", 1, object_constructor, kStatics>};
const Intrinsic kObjectPrototype{
    kStandard, [](Agent& agent) -> Object* { return agent.make<ObjectPrototype>(); }};

}  // namespace tickwise
