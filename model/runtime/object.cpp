// https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
#include "model/runtime/object.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"
#include "model/runtime/operations.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

Value known_value(const Property& property) {
  if (property.kind == Property::Kind::Missing) {
    unsupported(fmt::format("the built-in `{}`", key_to_text(property.key)));
  }
  return property.value;
}

PropertyDescriptor descriptor_of(const Property& property) {
  PropertyDescriptor descriptor =
      PropertyDescriptor::data(known_value(property), property.attributes);
  if (property.kind == Property::Kind::Accessor) {
    descriptor.value.reset();
    descriptor.writable.reset();
    descriptor.getter = property.value.as_internal<AccessorPair>()->getter;
    descriptor.setter = property.value.as_internal<AccessorPair>()->setter;
  }
  return descriptor;
}

Attributes attributes_of(const PropertyDescriptor& descriptor) {
  return (descriptor.writable == true ? kWritable : 0U) |
         (descriptor.enumerable == true ? kEnumerable : 0U) |
         (descriptor.configurable == true ? kConfigurable : 0U);
}

bool may_change(const PropertyDescriptor& fixed, const PropertyDescriptor& change) {
  const auto keeps = [](const std::optional<Value>& old, const std::optional<Value>& given) {
    return !given || (old && same_value(*old, *given));
  };
  if (change.configurable == true) return false;
  if (change.enumerable && change.enumerable != fixed.enumerable) return false;
  if (fixed.is_accessor()) {
    return !change.is_data() && keeps(fixed.getter, change.getter) &&
           keeps(fixed.setter, change.setter);
  }
  if (change.is_accessor()) return false;
  return fixed.writable == true || (change.writable != true && keeps(fixed.value, change.value));
}

Completion<Value> call_getter(Agent& agent, Value getter, Value receiver) {
  return getter.is_undefined() ? getter : call(agent, getter, receiver);
}

// The last steps of OrdinarySetWithOwnDescriptor, once nothing inherited stands in the way.
Completion<bool> set_on_receiver(Agent& agent, Value receiver, PropertyKey key, Value value) {
  if (!receiver.is_object()) return false;
  Object* object = receiver.as_object();
  if (!object->object_class().exotic && object->extensible() &&
      object->find_own(agent, key) == nullptr) {
    object->append(agent, key, value);
    return true;
  }
  const auto existing = TRY(object->get_own_property(agent, key));
  if (!existing) {
    return object->define_own_property(agent, key, PropertyDescriptor::data(value, kPlain));
  }
  if (existing->writable != true) return false;
  return object->define_own_property(agent, key, {.value = value});
}

// Counts the depth of a prototype chain, which a program can make as long as it likes.
void go_up(Agent& agent, const Object& prototype) {
  if (prototype.prototype() == nullptr || prototype.prototype()->prototype() == nullptr) return;
  agent.count_steps();
  agent.require_native_stack("prototypes");
}

}  // namespace

PropertyDescriptor PropertyDescriptor::data(Value value, Attributes attributes) {
  return {.value = value,
          .writable = (attributes & kWritable) != 0,
          .enumerable = (attributes & kEnumerable) != 0,
          .configurable = (attributes & kConfigurable) != 0};
}

std::optional<PropertyDescriptor> apply_descriptor(const std::optional<PropertyDescriptor>& current,
                                                   const PropertyDescriptor& change,
                                                   bool extensible) {
  if (!current && !extensible) return std::nullopt;
  if (current && current->configurable != true && !may_change(*current, change)) {
    return std::nullopt;
  }
  const PropertyDescriptor old = current.value_or(PropertyDescriptor{});
  PropertyDescriptor result;
  if (change.is_accessor() || (old.is_accessor() && !change.is_data())) {
    result.getter = change.getter.value_or(old.getter.value_or(Value{}));
    result.setter = change.setter.value_or(old.setter.value_or(Value{}));
  } else {
    result.value = change.value.value_or(old.value.value_or(Value{}));
    result.writable = change.writable.value_or(old.writable.value_or(false));
  }
  result.enumerable = change.enumerable.value_or(old.enumerable.value_or(false));
  result.configurable = change.configurable.value_or(old.configurable.value_or(false));
  return result;
}

Completion<Object*> Object::get_prototype_of(Agent& /*agent*/) { return prototype_; }

Completion<bool> Object::set_prototype_of(Agent& agent, Object* prototype) {
  if (prototype == prototype_) return true;
  guard_whole(agent, "changing the prototype of");
  if (!extensible_ || this == agent.intrinsic(kObjectPrototype)) return false;
  for (const Object* above = prototype; above != nullptr; above = above->prototype_) {
    agent.count_steps();
    if (above == this) return false;
  }
  prototype_ = prototype;
  return true;
}

Completion<bool> Object::is_extensible(Agent& /*agent*/) { return extensible_; }

Completion<bool> Object::prevent_extensions(Agent& agent) {
  guard_whole(agent, "freezing or sealing");
  extensible_ = false;
  return true;
}

Completion<std::optional<PropertyDescriptor>> Object::get_own_property(Agent& agent,
                                                                       PropertyKey key) {
  const Property* property = find_own(agent, key);
  if (property == nullptr) return std::nullopt;
  return descriptor_of(*property);
}

Completion<bool> Object::has_enumerable_own(Agent& agent, PropertyKey key) {
  if (const Property* property = find_own(agent, key)) {
    return (property->attributes & kEnumerable) != 0;
  }
  if (!class_->exotic) return false;
  const auto descriptor = TRY(get_own_property(agent, key));
  return descriptor && descriptor->enumerable == true;
}

Completion<bool> Object::define_own_property(Agent& agent, PropertyKey key,
                                             const PropertyDescriptor& descriptor) {
  const auto current = TRY(get_own_property(agent, key));
  const auto result = apply_descriptor(current, descriptor, extensible_);
  if (!result) return false;
  // What an exotic object reports without storing it is fixed, so there is nothing to write.
  if (current && current->configurable != true && current->writable != true) return true;
  if (guards_builtins_ || may_be_hosts()) guard_property(agent, key);
  if (result->value) {
    put(agent, key, *result->value, attributes_of(*result));
  } else {
    put_accessor(agent, key, result->getter.value_or(Value{}), result->setter.value_or(Value{}),
                 attributes_of(*result));
  }
  return true;
}

Completion<bool> Object::has_property(Agent& agent, PropertyKey key) {
  if (find_own(agent, key) != nullptr) return true;
  if (class_->exotic && TRY(get_own_property(agent, key))) return true;
  if (prototype_ == nullptr) return false;
  go_up(agent, *prototype_);
  return prototype_->has_property(agent, key);
}

Completion<Value> Object::get(Agent& agent, PropertyKey key, Value receiver) {
  if (class_->exotic) {
    if (const auto own = TRY(get_own_property(agent, key))) {
      return own->value ? *own->value : call_getter(agent, own->getter.value_or(Value{}), receiver);
    }
  } else if (const Property* own = find_own(agent, key)) {
    if (own->kind == Property::Kind::Data) return own->value;
    return call_getter(agent, known_value(*own).as_internal<AccessorPair>()->getter, receiver);
  }
  if (prototype_ == nullptr) return Value::undefined();
  go_up(agent, *prototype_);
  return prototype_->get(agent, key, receiver);
}

Completion<bool> Object::set(Agent& agent, PropertyKey key, Value value, Value receiver) {
  Property* stored = class_->exotic ? nullptr : find_own(agent, key);
  if (stored != nullptr && stored->kind == Property::Kind::Data &&
      (stored->attributes & (kWritable | kGuarded)) == kWritable && receiver.is_object() &&
      receiver.as_object() == this) {
    stored->value = value;
    return true;
  }
  if (stored != nullptr || class_->exotic) {
    if (const auto own = TRY(get_own_property(agent, key))) {
      if (!own->setter) {
        if (own->writable != true) return false;
        if (guards_builtins_ && receiver.is_object())
          receiver.as_object()->guard_property(agent, key);
        return set_on_receiver(agent, receiver, key, value);
      }
      if (own->setter->is_undefined()) return false;
      TRY(tickwise::call(agent, *own->setter, receiver, {value}));
      return true;
    }
  }
  if (prototype_ == nullptr) return set_on_receiver(agent, receiver, key, value);
  go_up(agent, *prototype_);
  return prototype_->set(agent, key, value, receiver);
}

Completion<bool> Object::delete_property(Agent& agent, PropertyKey key) {
  const auto own = TRY(get_own_property(agent, key));
  if (!own) return true;
  if (own->configurable != true) return false;
  if (guards_builtins_) guard_property(agent, key);
  store_all_builtins(agent);
  if (Property* property = find_own(agent, key)) remove(agent.heap, *property);
  return true;
}

Completion<std::vector<PropertyKey>> Object::own_keys(Agent& agent) {
  store_all_builtins(agent);
  agent.count_steps(properties_.size());
  std::vector<PropertyKey> keys;
  keys.reserve(properties_.size());
  const auto add = [&](bool (PropertyKey::*is_of_kind)() const) {
    for (const Property& property : properties_) {
      if (property.is_removed() || property.key.is_private()) continue;
      if ((property.key.*is_of_kind)()) keys.push_back(property.key);
    }
  };
  add(&PropertyKey::is_index);
  std::ranges::sort(keys, {}, &PropertyKey::as_index);
  add(&PropertyKey::is_name);
  add(&PropertyKey::is_symbol);
  return keys;
}

Completion<Value> Object::call(Agent& agent, Value /*this_value*/, Arguments /*arguments*/) {
  return throw_type_error(agent, describe(agent, this) + " is not a function");
}

Completion<Value> Object::construct(Agent& agent, Arguments /*arguments*/, Object* /*new_target*/) {
  return throw_type_error(agent, describe(agent, this) + " is not a constructor");
}

void Object::trace(Tracer& tracer) {
  tracer.address(class_);
  tracer.address(builtins_);
  tracer.storage(index_);
  tracer(prototype_, properties_, extensible_);
}

}  // namespace tickwise
