// https://tc39.es/ecma262/#sec-typedarray-constructors, and the class that they all extend.
#include <fmt/format.h>

#include <utility>

#include "model/builtins/typed_array.h"
#include "model/runtime/iteration.h"

namespace tickwise {
namespace {

constexpr std::string_view kInvalidLength = "Invalid typed array length: {}";
constexpr std::string_view kInvalidOffset = "Start offset {} is outside the bounds of the buffer";

// https://tc39.es/ecma262/#sec-initializetypedarrayfromarraybuffer
Completion<BufferView::Extent> extent_in(Agent& agent, const ElementType& type, ArrayBuffer& buffer,
                                         const Call& args) {
  const Index unit = type.format.size;
  const auto misaligned = [&](std::string_view what) {
    return throw_range_error(
        agent, fmt::format("{} of {} should be a multiple of {}", what, to_utf8(type.name), unit));
  };
  BufferView::Extent extent{
      .buffer = &buffer, .offset = TRY(to_index(agent, args[1], kInvalidOffset)), .unit = unit};
  if (extent.offset % unit != 0) return misaligned("start offset");
  if (!args[2].is_undefined()) extent.size = TRY(to_index(agent, args[2], kInvalidLength)) * unit;
  if (buffer.is_detached()) return throw_detached(agent, "Construct");
  const Index room = buffer.size() - extent.offset;
  if (extent.size) {
    if (*extent.size <= room) return extent;
    return throw_range_error(agent, fmt::format(kInvalidLength, *extent.size / unit));
  }
  if (!buffer.max_size && buffer.size() % unit != 0) return misaligned("byte length");
  if (room < 0) return throw_range_error(agent, fmt::format(kInvalidOffset, extent.offset));
  if (!buffer.max_size) extent.size = room;
  return extent;
}

// An iterable's items as an array, or else the value itself.
Completion<ArrayLike> items_of(Agent& agent, Value iterable) {
  const Value method = TRY(get_method(agent, iterable, &symbols::kIterator));
  if (method.is_undefined()) return ArrayLike::of(agent, iterable);
  IteratorRecord record = TRY(get_iterator_from_method(agent, iterable, method));
  Array* items = make_array(agent);
  while (true) {
    const Value item = TRY(iterator_step_value(agent, record));
    if (item.is_empty()) return ArrayLike(agent, items, items->length());
    items->push(agent.heap, item);
  }
}

Completion<TypedArray*> create_with_length(Agent& agent, Value constructor, Index length) {
  const Value argument = index_value(length);
  return create_typed_array(agent, constructor, {&argument, 1});
}

Completion<Value> from(Agent& agent, const Call& args) {
  if (!is_constructor(args.this_value)) {
    return throw_type_error(agent, describe(agent, args.this_value) + " is not a constructor");
  }
  const Value mapper = args[1];
  if (!mapper.is_undefined()) TRY(require_callable(agent, mapper));
  const ArrayLike items = TRY(items_of(agent, args[0]));
  TypedArray* result = TRY(create_with_length(agent, args.this_value, items.length()));
  for (Index index = 0; index < items.length(); ++index) {
    Value item = TRY(items.get(index));
    if (!mapper.is_undefined())
      item = TRY(call(agent, mapper, args[2], {item, index_value(index)}));
    TRY(result->assign(agent, index, item));
  }
  return result;
}

Completion<Value> of(Agent& agent, const Call& args) {
  TypedArray* result = TRY(create_with_length(agent, args.this_value, std::ssize(args.arguments)));
  Index index = 0;
  for (const Value item : args.arguments) TRY(result->assign(agent, index++, item));
  return result;
}

Completion<Value> refuse_construction(Agent& agent, const Call& /*args*/) {
  return throw_type_error(agent, "Abstract class TypedArray not directly constructable");
}

constexpr std::array kStatics{
    function_basics(),     prototype_is(kTypedArrayPrototype),
    method("of"_s, 0, of), method("from"_s, 1, from),
    species_getter(),
};

struct ClassIntrinsics {
  Intrinsic constructor;
  Intrinsic prototype;
};
extern const std::array<ClassIntrinsics, kElementTypes.size()> kClasses;

template <std::size_t Which>
struct Class {
  static constexpr const ElementType& kType = kElementTypes[Which];
  static constexpr Builtin kElementSize =
      constant<double{kType.format.size}>("BYTES_PER_ELEMENT"_s);
  static constexpr bool kHoldsBytes = Which == 0;

  static Completion<Value> construct(Agent& agent, const Call& args) {
    return construct_typed_array(agent, kType, args, kType.prototype());
  }
  static Object* make_class(Agent& agent) {
    static constexpr std::array kRows{function_basics(), prototype_is(kClasses[Which].prototype),
                                      kElementSize,
                                      missing("fromBase64 fromHex").since(Change::Es2026Library)};
    return make_constructor(agent, kType.name, 3, construct,
                            BuiltinTable(kRows).first(kRows.size() - (kHoldsBytes ? 0 : 1)),
                            agent.intrinsic(kTypedArrayConstructor));
  }
  static Object* make_prototype(Agent& agent) {
    static constexpr std::array kRows{
        intrinsic("constructor"_s, kClasses[Which].constructor), kElementSize,
        missing("toBase64 setFromBase64 toHex setFromHex").since(Change::Es2026Library)};
    return agent.make<Object>(agent.intrinsic(kTypedArrayPrototype), Object::kClass,
                              BuiltinTable(kRows).first(kRows.size() - (kHoldsBytes ? 0 : 1)));
  }
};

constexpr std::make_index_sequence<kElementTypes.size()> kEachType;

const std::array<ClassIntrinsics, kElementTypes.size()> kClasses =
    []<std::size_t... Which>(std::index_sequence<Which...>) {
      return std::array{
          ClassIntrinsics{.constructor = Intrinsic(kStandard, Class<Which>::make_class),
                          .prototype = Intrinsic(kStandard, Class<Which>::make_prototype)}...};
    }(kEachType);

constexpr std::array kGlobals = []<std::size_t... Which>(std::index_sequence<Which...>) {
  return std::array{intrinsic(kElementTypes[Which].name, kClasses[Which].constructor)
                        .since(kElementTypes[Which].since)...};
}(kEachType);

}  // namespace

const Intrinsic kTypedArrayConstructor{
    kStandard, constructor_object<"TypedArray", 0, refuse_construction, kStatics>};
const BuiltinTable kTypedArrayGlobals = kGlobals;

const Intrinsic& ElementType::constructor() const {
  return kClasses[this - kElementTypes.data()].constructor;
}

const Intrinsic& ElementType::prototype() const {
  return kClasses[this - kElementTypes.data()].prototype;
}

Completion<Value> construct_typed_array(Agent& agent, const ElementType& type, const Call& args,
                                        const Intrinsic& fallback_prototype) {
  const Value source = args[0];
  const Index length = source.is_object() || args.new_target == nullptr
                           ? 0
                           : TRY(to_index(agent, source, kInvalidLength));
  Object* prototype = TRY(prototype_for_new(agent, args, fallback_prototype));
  if (!source.is_object()) return TRY(make_typed_array(agent, type, length, prototype));
  if (auto* buffer = source.as_if<ArrayBuffer>()) {
    return agent.make<TypedArray>(prototype, type, TRY(extent_in(agent, type, *buffer, args)));
  }
  if (const auto* other = source.as_if<TypedArray>()) {
    TRY(other->valid_bytes(agent, "Construct"));
    TypedArray* copy = TRY(make_typed_array(agent, type, other->length(), prototype));
    TRY(copy->copy_from(agent, *other, 0));
    return copy;
  }
  const ArrayLike items = TRY(items_of(agent, source));
  TypedArray* array = TRY(make_typed_array(agent, type, items.length(), prototype));
  for (Index index = 0; index < items.length(); ++index) {
    TRY(array->assign(agent, index, TRY(items.get(index))));
  }
  return array;
}

}  // namespace tickwise
