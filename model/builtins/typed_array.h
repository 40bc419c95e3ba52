// https://tc39.es/ecma262/#sec-typedarray-objects
#pragma once

#include <array>
#include <optional>

#include "model/builtins/array_like.h"
#include "model/builtins/number_format.h"

namespace tickwise {

// https://tc39.es/ecma262/#table-the-typedarray-constructors
struct ElementType {
  const String* name = nullptr;  // of the class
  NumberFormat format;
  Change since = Change::None;

  [[nodiscard]] const Intrinsic& constructor() const;
  [[nodiscard]] const Intrinsic& prototype() const;
};

inline constexpr auto kElementTypes = std::to_array<ElementType>({
    {"Uint8Array"_s, unsigned_bytes(1)},
    {"Int8Array"_s, signed_bytes(1)},
    {"Uint16Array"_s, unsigned_bytes(2)},
    {"Int16Array"_s, signed_bytes(2)},
    {"Uint32Array"_s, unsigned_bytes(4)},
    {"Int32Array"_s, signed_bytes(4)},
    {"BigUint64Array"_s, unsigned_bytes(8)},
    {"BigInt64Array"_s, signed_bytes(8)},
    {"Uint8ClampedArray"_s, {.kind = NumberFormat::Kind::Clamped}},
    {"Float32Array"_s, float_bytes(4)},
    {"Float64Array"_s, float_bytes(8)},
    {"Float16Array"_s, float_bytes(2), Change::Es2025Library},
});
inline constexpr const ElementType& kUint8 = kElementTypes[0];

// https://tc39.es/ecma262/#sec-typedarray-exotic-objects
class TypedArray final : public BufferView {
 public:
  static constexpr ObjectClass kClass{.name = "TypedArray", .exotic = true};

  TypedArray(Object* prototype, const ElementType& element_type, const Extent& viewed)
      : BufferView(prototype, kClass, viewed), type(element_type) {}

  // The receiver of a method, which must be within its buffer.
  static Completion<TypedArray*> of_this(Agent& agent, const Call& args);

  [[nodiscard]] Index length() const { return bytes().size / extent.unit; }
  // The bytes of those elements, as far as it has them.
  [[nodiscard]] ByteRange elements(Index start, Index count) const;
  // Undefined past the end.
  Value at(Agent& agent, Index index) const;
  // Converts the value even if the index is out of range.
  Completion<void> assign(Agent& agent, Index index, Value value) const;
  // The source's elements must fit.
  Completion<void> copy_from(Agent& agent, const TypedArray& source, Index start) const;
  // https://tc39.es/ecma262/#typedarray-species-create
  Completion<TypedArray*> create_like(Agent& agent, Arguments arguments);

  Completion<bool> prevent_extensions(Agent& agent) override;
  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override;
  Completion<bool> define_own_property(Agent& agent, PropertyKey key,
                                       const PropertyDescriptor& descriptor) override;
  Completion<bool> has_property(Agent& agent, PropertyKey key) override;
  Completion<Value> get(Agent& agent, PropertyKey key, Value receiver) override;
  Completion<bool> set(Agent& agent, PropertyKey key, Value value, Value receiver) override;
  Completion<bool> delete_property(Agent& agent, PropertyKey key) override;
  Completion<std::vector<PropertyKey>> own_keys(Agent& agent) override;
  void trace(Tracer& tracer) override;

  const ElementType& type;

 private:
  [[nodiscard]] bool has(Index index) const { return index >= 0 && index < length(); }
};

// `prototype` defaults to that of the type.
Completion<TypedArray*> make_typed_array(Agent& agent, const ElementType& type, Index length,
                                         Object* prototype = nullptr);
// What the class of that type does with its arguments.
Completion<Value> construct_typed_array(Agent& agent, const ElementType& type, const Call& args,
                                        const Intrinsic& fallback_prototype);
// https://tc39.es/ecma262/#sec-typedarraycreatefromctor
Completion<TypedArray*> create_typed_array(Agent& agent, Value constructor, Arguments arguments);
// Null unless the value is a Uint8Array.
TypedArray* as_uint8_array(Value value);

// For a table: one of the algorithms of arrays, as a method of typed arrays.
template <ArrayAlgorithm Algorithm>
Completion<Value> on_typed_array(Agent& agent, const Call& args) {
  return Algorithm(agent, args, ArrayLike(agent, *TRY(TypedArray::of_this(agent, args))));
}

extern const Intrinsic kTypedArrayConstructor;
extern const Intrinsic kTypedArrayPrototype;
extern const BuiltinTable kTypedArrayGlobals;
// The methods that are defined beside their twins of Array.prototype.
extern const BuiltinTable kTypedArrayCallbackMethods;
extern const BuiltinTable kTypedArrayReadingMethods;

}  // namespace tickwise
