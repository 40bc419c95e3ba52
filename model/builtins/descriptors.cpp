#include "model/builtins/descriptors.h"

#include "model/builtins/support.h"

namespace tickwise {
namespace {

Completion<std::optional<Value>> read_field(Agent& agent, Object* object, const String* name) {
  if (!TRY(object->has_property(agent, name))) return std::nullopt;
  return TRY(get(agent, object, name));
}

Completion<std::optional<bool>> read_flag(Agent& agent, Object* object, const String* name) {
  const std::optional<Value> field = TRY(read_field(agent, object, name));
  if (!field) return std::nullopt;
  return to_boolean(*field);
}

Completion<std::optional<Value>> read_function(Agent& agent, Object* object, const String* name,
                                               const std::string& role) {
  const std::optional<Value> field = TRY(read_field(agent, object, name));
  if (!field || field->is_undefined() || is_callable(*field)) return field;
  return throw_type_error(agent, role + " must be a function: " + describe(agent, *field));
}

}  // namespace

Completion<PropertyDescriptor> to_property_descriptor(Agent& agent, Value value) {
  if (!value.is_object()) {
    return throw_type_error(agent,
                            "Property description must be an object: " + describe(agent, value));
  }
  Object* object = value.as_object();
  PropertyDescriptor descriptor;
  descriptor.enumerable = TRY(read_flag(agent, object, "enumerable"_s));
  descriptor.configurable = TRY(read_flag(agent, object, "configurable"_s));
  descriptor.value = TRY(read_field(agent, object, "value"_s));
  descriptor.writable = TRY(read_flag(agent, object, "writable"_s));
  descriptor.getter = TRY(read_function(agent, object, "get"_s, "Getter"));
  descriptor.setter = TRY(read_function(agent, object, "set"_s, "Setter"));
  if (descriptor.is_accessor() && descriptor.is_data()) {
    return throw_type_error(agent,
                            "Invalid property descriptor. Cannot both specify accessors and a "
                            "value or writable attribute");
  }
  return descriptor;
}

Value from_property_descriptor(Agent& agent, const std::optional<PropertyDescriptor>& descriptor) {
  if (!descriptor) return Value::undefined();
  Object* object = make_object(agent);
  const auto add_flag = [&](const String* name, std::optional<bool> flag) {
    if (flag) object->append(agent, name, Value::boolean(*flag));
  };
  if (descriptor->value) object->append(agent, "value"_s, *descriptor->value);
  add_flag("writable"_s, descriptor->writable);
  if (descriptor->getter) object->append(agent, "get"_s, *descriptor->getter);
  if (descriptor->setter) object->append(agent, "set"_s, *descriptor->setter);
  add_flag("enumerable"_s, descriptor->enumerable);
  add_flag("configurable"_s, descriptor->configurable);
  return object;
}

Completion<Object*> to_prototype(Agent& agent, Value value) {
  if (value.is_object()) return value.as_object();
  if (value.is_null()) return nullptr;
  return throw_type_error(
      agent, "Object prototype may only be an Object or null: " + describe(agent, value));
}

}  // namespace tickwise
