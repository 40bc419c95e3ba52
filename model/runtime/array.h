#pragma once

#include "model/runtime/object.h"

namespace tickwise {

// https://tc39.es/ecma262/#sec-array-exotic-objects
class Array final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "Array", .exotic = true};

  explicit Array(Object* prototype, BuiltinTable builtins = {})
      : Object(prototype, kClass, builtins) {}

  [[nodiscard]] std::uint32_t length() const { return length_; }
  // The writable, enumerable and configurable elements. Anything else is an empty Value here or
  // lies past the end, and needs the internal methods.
  [[nodiscard]] std::span<Value> elements() const { return elements_.span().subspan(shifted_); }
  // Whether elements() is the whole array, holes aside, and may be changed with the methods below.
  [[nodiscard]] bool is_dense() const {
    return extensible() && length_writable_ && !has_special_elements_ &&
           elements().size() == length_;
  }
  void push(Heap& heap, Value element) {
    elements_.push_back(heap, element);
    ++length_;
  }
  // Takes constant time, on average, at either end.
  void erase(std::uint32_t index, std::uint32_t count);

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override;
  Completion<bool> define_own_property(Agent& agent, PropertyKey key,
                                       const PropertyDescriptor& descriptor) override;
  Completion<Value> get(Agent& agent, PropertyKey key, Value receiver) override;
  Completion<bool> set(Agent& agent, PropertyKey key, Value value, Value receiver) override;
  Completion<bool> delete_property(Agent& agent, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Agent& agent) override;
  void trace(Tracer& tracer) override;

 private:
  [[nodiscard]] Value* find_element(PropertyKey key) const;
  Completion<bool> define_element(Agent& agent, PropertyKey key,
                                  const PropertyDescriptor& descriptor);
  Completion<bool> define_length(Agent& agent, PropertyDescriptor descriptor);
  std::uint32_t delete_elements_from(Agent& agent, std::uint32_t first);

  HeapVector<Value> elements_;
  std::uint32_t shifted_ = 0;  // slots at the start that are no longer elements
  std::uint32_t length_ = 0;
  bool length_writable_ = true;
  bool has_special_elements_ = false;  // some are kept as ordinary properties
};

// https://tc39.es/ecma262/#sec-createarrayfromlist
Array* make_array(Agent& agent, std::span<const Value> elements = {});

}  // namespace tickwise
