#include "model/builtins/typed_array.h"

#include <algorithm>

namespace tickwise {
namespace {

// https://tc39.es/ecma262/#sec-canonicalnumericindexstring
// Negative for a number that is no index, such as "1.5", which names no element and nothing else.
std::optional<Index> numeric_key(PropertyKey key) {
  if (key.is_index()) return key.as_index();
  if (!key.is_name()) return std::nullopt;
  const std::u16string_view name = key.as_name()->view();
  if (name.find_first_of(u"-0123456789IN") != 0) return std::nullopt;
  if (name == u"-0" || name == widen(number_to_text(string_to_number(name)))) return -1;
  return std::nullopt;
}

Thrown throw_mixed_contents(Agent& agent) {
  return throw_type_error(agent, "Cannot mix BigInt and other types, use explicit conversions");
}

}  // namespace

Completion<TypedArray*> TypedArray::of_this(Agent& agent, const Call& args) {
  auto* array = args.this_value.as_if<TypedArray>();
  if (array != nullptr && !array->is_out_of_bounds()) return array;
  const std::string operation = "%TypedArray%.prototype." + to_utf8(args.callee->name());
  if (array == nullptr) return throw_incompatible_receiver(agent, operation, args.this_value);
  TRY(array->valid_bytes(agent, operation));
  return array;
}

ByteRange TypedArray::elements(Index start, Index count) const {
  const ByteRange all = bytes();
  const Index first = std::min(start * extent.unit, all.size);
  return all.part(first, std::clamp<Index>(count * extent.unit, 0, all.size - first));
}

Value TypedArray::at(Agent& agent, Index index) const {
  return has(index) ? type.format.load(agent, elements(index, 1)) : Value::undefined();
}

Completion<void> TypedArray::assign(Agent& agent, Index index, Value value) const {
  const Value numeric = TRY(type.format.convert(agent, value));
  if (has(index)) type.format.store(elements(index, 1), numeric);
  return {};
}

Completion<void> TypedArray::copy_from(Agent& agent, const TypedArray& source, Index start) const {
  const Index count = source.length();
  if (&source.type == &type) {
    elements(start, count).copy_from(agent, source.bytes());
    return {};
  }
  if (source.type.format.holds_bigints() != type.format.holds_bigints()) {
    return throw_mixed_contents(agent);
  }
  agent.count_steps(count);
  // The two may overlap.
  std::vector<Value> values;
  values.reserve(count);
  for (Index index = 0; index < count; ++index) values.push_back(source.at(agent, index));
  for (const Value value : values) TRY(assign(agent, start++, value));
  return {};
}

Completion<TypedArray*> TypedArray::create_like(Agent& agent, Arguments arguments) {
  Object* species = TRY(species_constructor(agent, this, type.constructor()));
  TypedArray* made = TRY(create_typed_array(agent, species, arguments));
  if (made->type.format.holds_bigints() != type.format.holds_bigints()) {
    return throw_type_error(agent, "Content type mismatch");
  }
  return made;
}

Completion<bool> TypedArray::prevent_extensions(Agent& agent) {
  if (extent.buffer->max_size) unsupported("freezing or sealing a view of a resizable buffer");
  return Object::prevent_extensions(agent);
}

Completion<std::optional<PropertyDescriptor>> TypedArray::get_own_property(Agent& agent,
                                                                           PropertyKey key) {
  const std::optional<Index> index = numeric_key(key);
  if (!index) return Object::get_own_property(agent, key);
  if (!has(*index)) return std::nullopt;
  return PropertyDescriptor::data(at(agent, *index), kPlain);
}

Completion<bool> TypedArray::define_own_property(Agent& agent, PropertyKey key,
                                                 const PropertyDescriptor& descriptor) {
  const std::optional<Index> index = numeric_key(key);
  if (!index) return Object::define_own_property(agent, key, descriptor);
  if (!has(*index) || descriptor.is_accessor() || descriptor.configurable == false ||
      descriptor.enumerable == false || descriptor.writable == false) {
    return false;
  }
  if (descriptor.value) TRY(assign(agent, *index, *descriptor.value));
  return true;
}

Completion<bool> TypedArray::has_property(Agent& agent, PropertyKey key) {
  if (const std::optional<Index> index = numeric_key(key)) return has(*index);
  return Object::has_property(agent, key);
}

Completion<Value> TypedArray::get(Agent& agent, PropertyKey key, Value receiver) {
  if (const std::optional<Index> index = numeric_key(key)) return at(agent, *index);
  return Object::get(agent, key, receiver);
}

Completion<bool> TypedArray::set(Agent& agent, PropertyKey key, Value value, Value receiver) {
  if (const std::optional<Index> index = numeric_key(key)) {
    if (same_value(receiver, this)) {
      TRY(assign(agent, *index, value));
      return true;
    }
    if (!has(*index)) return true;
  }
  return Object::set(agent, key, value, receiver);
}

Completion<bool> TypedArray::delete_property(Agent& agent, PropertyKey key) {
  if (const std::optional<Index> index = numeric_key(key)) return !has(*index);
  return Object::delete_property(agent, key);
}

Completion<std::vector<PropertyKey>> TypedArray::own_keys(Agent& agent) {
  const std::vector<PropertyKey> others = TRY(Object::own_keys(agent));
  const Index count = length();
  agent.count_steps(count);
  std::vector<PropertyKey> keys;
  keys.reserve(count + others.size());
  for (Index index = 0; index < count; ++index) {
    keys.push_back(PropertyKey::index(static_cast<std::uint32_t>(index)));
  }
  keys.insert(keys.end(), others.begin(), others.end());
  return keys;
}

void TypedArray::trace(Tracer& tracer) {
  BufferView::trace(tracer);
  tracer.address(&type);
}

Completion<TypedArray*> make_typed_array(Agent& agent, const ElementType& type, Index length,
                                         Object* prototype) {
  const Index size = length * type.format.size;
  const BufferView::Extent whole{
      .buffer = TRY(make_array_buffer(agent, size)), .size = size, .unit = type.format.size};
  return agent.make<TypedArray>(
      prototype != nullptr ? prototype : agent.intrinsic(type.prototype()), type, whole);
}

Completion<TypedArray*> create_typed_array(Agent& agent, Value constructor, Arguments arguments) {
  auto* made = TRY(construct(agent, constructor, arguments)).as_if<TypedArray>();
  if (made == nullptr) return throw_type_error(agent, "this is not a typed array.");
  TRY(made->valid_bytes(agent, "Construct"));
  if (arguments.size() == 1 && static_cast<double>(made->length()) < arguments[0].as_number()) {
    return throw_type_error(agent,
                            "Derived TypedArray constructor created an array which was too small");
  }
  return made;
}

TypedArray* as_uint8_array(Value value) {
  auto* array = value.as_if<TypedArray>();
  return array != nullptr && &array->type == &kUint8 ? array : nullptr;
}

}  // namespace tickwise
