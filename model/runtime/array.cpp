#include "model/runtime/array.h"

#include <algorithm>

#include "model/runtime/conversions.h"
#include "model/runtime/errors.h"
#include "model/runtime/intrinsics.h"

namespace tickwise {
namespace {

// An element further than this past the others is kept as an ordinary property.
constexpr std::uint32_t kLongestRunOfHoles = 1U << 20U;

bool is_length(PropertyKey key) { return key == "length"_s; }

}  // namespace

void Array::erase(std::uint32_t index, std::uint32_t count) {
  length_ -= count;
  if (index != 0) {
    elements_.erase(shifted_ + index, count);
    return;
  }
  shifted_ += count;
  if (count != 0 && shifted_ >= length_) elements_.erase(0, std::exchange(shifted_, 0));
}

Value* Array::find_element(PropertyKey key) const {
  if (!key.is_index() || key.as_index() >= elements().size()) return nullptr;
  Value* element = &elements()[key.as_index()];
  return element->is_empty() ? nullptr : element;
}

Completion<std::optional<PropertyDescriptor>> Array::get_own_property(Agent& agent,
                                                                      PropertyKey key) {
  if (const Value* element = find_element(key)) return PropertyDescriptor::data(*element, kPlain);
  if (is_length(key)) {
    return PropertyDescriptor::data(Value::number(length_), length_writable_ ? kWritable : kFrozen);
  }
  return Object::get_own_property(agent, key);
}

Completion<Value> Array::get(Agent& agent, PropertyKey key, Value receiver) {
  if (const Value* element = find_element(key)) return *element;
  if (is_length(key)) return Value::number(length_);
  if (const Property* own = find_own(agent, key);
      own != nullptr && own->kind == Property::Kind::Data) {
    return own->value;
  }
  return Object::get(agent, key, receiver);
}

Completion<bool> Array::set(Agent& agent, PropertyKey key, Value value, Value receiver) {
  if (Value* element = find_element(key); element != nullptr && receiver.as_if<Array>() == this) {
    *element = value;
    return true;
  }
  return Object::set(agent, key, value, receiver);
}

// https://tc39.es/ecma262/#sec-array-exotic-objects-defineownproperty-p-desc
Completion<bool> Array::define_own_property(Agent& agent, PropertyKey key,
                                            const PropertyDescriptor& descriptor) {
  if (is_length(key)) return define_length(agent, descriptor);
  if (!key.is_index()) return Object::define_own_property(agent, key, descriptor);
  if (key.as_index() >= length_ && !length_writable_) return false;
  if (!TRY(define_element(agent, key, descriptor))) return false;
  length_ = std::max(length_, key.as_index() + 1);
  return true;
}

Completion<bool> Array::define_element(Agent& agent, PropertyKey key,
                                       const PropertyDescriptor& descriptor) {
  const auto result =
      apply_descriptor(MUST(get_own_property(agent, key)), descriptor, extensible());
  if (!result) return false;
  const std::size_t index = key.as_index();
  const bool is_plain =
      result->writable == true && result->enumerable == true && result->configurable == true;
  if (is_plain && index < elements().size() + std::size_t{kLongestRunOfHoles} &&
      (!has_special_elements_ || find_own(agent, key) == nullptr)) {
    if (index >= elements().size())
      elements_.resize(agent.heap, shifted_ + index + 1, Value::empty());
    elements()[index] = result->value.value_or(Value{});
    return true;
  }
  has_special_elements_ = true;
  if (Value* element = find_element(key))
    append(agent, key, std::exchange(*element, Value::empty()));
  return Object::define_own_property(agent, key, descriptor);
}

// https://tc39.es/ecma262/#sec-arraysetlength
Completion<bool> Array::define_length(Agent& agent, PropertyDescriptor descriptor) {
  std::uint32_t wanted = length_;
  if (descriptor.value) {
    wanted = to_uint32(TRY(to_number(agent, *descriptor.value)));
    if (wanted != TRY(to_number(agent, *descriptor.value))) {
      return throw_range_error(agent, "Invalid array length");
    }
    descriptor.value = Value::number(wanted);
  }
  const auto result = apply_descriptor(MUST(get_own_property(agent, "length"_s)), descriptor, true);
  if (!result) return false;
  length_ = wanted < length_ ? delete_elements_from(agent, wanted) : wanted;
  length_writable_ = result->writable == true;
  return length_ == wanted;
}

// Returns the length that is left, which is more than `first` if an element refuses to go.
std::uint32_t Array::delete_elements_from(Agent& agent, std::uint32_t first) {
  if (has_special_elements_) {
    std::vector<PropertyKey> keys = MUST(Object::own_keys(agent));
    std::ranges::reverse(keys);
    for (const PropertyKey key : keys) {
      if (key.is_index() && key.as_index() >= first && !MUST(Object::delete_property(agent, key))) {
        first = key.as_index() + 1;
      }
    }
  }
  if (first < elements().size()) elements_.resize(agent.heap, shifted_ + first);
  return first;
}

Completion<bool> Array::delete_property(Agent& agent, PropertyKey key) {
  if (Value* element = find_element(key)) {
    *element = Value::empty();
    return true;
  }
  return Object::delete_property(agent, key);
}

Completion<std::vector<PropertyKey>> Array::own_keys(Agent& agent) {
  agent.count_steps(elements().size());
  std::vector<PropertyKey> keys;
  for (std::uint32_t index = 0; index < elements().size(); ++index) {
    if (!elements()[index].is_empty()) keys.push_back(PropertyKey::index(index));
  }
  const std::vector<PropertyKey> stored = MUST(Object::own_keys(agent));
  const auto first_name = std::ranges::find_if_not(stored, &PropertyKey::is_index);
  keys.insert(keys.end(), stored.begin(), first_name);
  if (has_special_elements_) std::ranges::sort(keys, {}, &PropertyKey::as_index);
  keys.emplace_back("length"_s);
  keys.insert(keys.end(), first_name, stored.end());
  return keys;
}

void Array::trace(Tracer& tracer) {
  Object::trace(tracer);
  elements_.trace(tracer, shifted_);
  tracer(length_, length_writable_);
}

Array* make_array(Agent& agent, std::span<const Value> elements) {
  auto* array = agent.make<Array>(agent.intrinsic(kArrayPrototype));
  for (const Value element : elements) array->push(agent.heap, element);
  return array;
}

}  // namespace tickwise
