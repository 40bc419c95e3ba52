// https://tc39.es/ecma262/#sec-properties-of-the-%typedarrayprototype%-object
// The methods whose steps are not those of an array's.
#include <algorithm>
#include <cmath>

#include "model/builtins/typed_array.h"
#include "model/runtime/bigint.h"

namespace tickwise {
namespace {

constexpr std::string_view kOutOfBounds = "offset is out of bounds";

// Unlike TypedArray::of_this, it may be out of bounds.
Completion<TypedArray*> this_array(Agent& agent, const Call& args) {
  return this_object<TypedArray>(agent, args);
}

void require_own_buffer(const TypedArray& array) {
  if (array.extent.buffer->is_pooled) unsupported("where a Buffer lies in Node's pool");
}

Completion<Value> get_buffer(Agent& agent, const Call& args) {
  const TypedArray* self = TRY(this_array(agent, args));
  require_own_buffer(*self);
  return self->extent.buffer;
}

Completion<Value> get_byte_offset(Agent& agent, const Call& args) {
  const TypedArray* self = TRY(this_array(agent, args));
  require_own_buffer(*self);
  return index_value(self->bytes().offset);
}

Completion<Value> get_byte_length(Agent& agent, const Call& args) {
  return index_value(TRY(this_array(agent, args))->bytes().size);
}

Completion<Value> get_length(Agent& agent, const Call& args) {
  return index_value(TRY(this_array(agent, args))->length());
}

Completion<Value> get_tag(Agent& /*agent*/, const Call& args) {
  const auto* self = args.this_value.as_if<TypedArray>();
  return self != nullptr ? self->type.name : Value::undefined();
}

template <IterationKind Kind>
Completion<Value> iterate(Agent& agent, const Call& args) {
  return make_array_iterator(agent, TRY(TypedArray::of_this(agent, args)), Kind);
}

Completion<Value> copy_within(Agent& agent, const Call& args) {
  TypedArray* self = TRY(TypedArray::of_this(agent, args));
  const Index length = self->length();
  const Index to = TRY(relative_index(agent, args[0], length, 0));
  const Index from = TRY(relative_index(agent, args[1], length, 0));
  const Index count =
      std::min(TRY(relative_index(agent, args[2], length, length)) - from, length - to);
  if (count <= 0) return self;
  TRY(TypedArray::of_this(agent, args));
  self->elements(to, count).copy_from(agent, self->elements(from, count));
  return self;
}

Completion<Value> fill(Agent& agent, const Call& args) {
  TypedArray* self = TRY(TypedArray::of_this(agent, args));
  const Index length = self->length();
  const Value numeric = TRY(self->type.format.convert(agent, args[0]));
  const Index start = TRY(relative_index(agent, args[1], length, 0));
  const Index end = TRY(relative_index(agent, args[2], length, length));
  TRY(TypedArray::of_this(agent, args));
  const ByteRange range = self->elements(start, end - start);
  count_bulk_work(agent, range.size);
  for (Index at = 0; at < range.size; at += self->extent.unit) {
    self->type.format.store(range.from(at), numeric);
  }
  return self;
}

Completion<Value> set_elements(Agent& agent, const Call& args) {
  const TypedArray* self = TRY(this_array(agent, args));
  const double offset = TRY(to_integer_or_infinity(agent, args[1]));
  if (offset < 0) return throw_range_error(agent, kOutOfBounds);
  const Index room = TRY(TypedArray::of_this(agent, args))->length();
  const auto fits = [&](Index count) { return offset <= static_cast<double>(room - count); };
  if (const auto* source = args[0].as_if<TypedArray>()) {
    TRY(source->valid_bytes(agent, "%TypedArray%.prototype.set"));
    if (!fits(source->length())) return throw_range_error(agent, kOutOfBounds);
    TRY(self->copy_from(agent, *source, static_cast<Index>(offset)));
    return Value::undefined();
  }
  const ArrayLike source = TRY(ArrayLike::of(agent, args[0]));
  if (!fits(source.length())) return throw_range_error(agent, kOutOfBounds);
  for (Index index = 0; index < source.length(); ++index) {
    TRY(self->assign(agent, static_cast<Index>(offset) + index, TRY(source.get(index))));
  }
  return Value::undefined();
}

Completion<Value> slice(Agent& agent, const Call& args) {
  TypedArray* self = TRY(TypedArray::of_this(agent, args));
  const Index length = self->length();
  const Index start = TRY(relative_index(agent, args[0], length, 0));
  Index count = std::max<Index>(TRY(relative_index(agent, args[1], length, length)) - start, 0);
  TypedArray* copy = TRY(self->create_like(agent, std::array{index_value(count)}));
  if (count == 0) return copy;
  count = std::min(count, TRY(TypedArray::of_this(agent, args))->length() - start);
  if (&copy->type == &self->type && copy->extent.buffer != self->extent.buffer) {
    copy->bytes().copy_from(agent, self->elements(start, count));
    return copy;
  }
  for (Index index = 0; index < count; ++index) {
    agent.count_steps();
    TRY(copy->assign(agent, index, self->at(agent, start + index)));
  }
  return copy;
}

Completion<Value> subarray(Agent& agent, const Call& args) {
  TypedArray* self = TRY(this_array(agent, args));
  const BufferView::Extent& extent = self->extent;
  const Index length = self->length();
  const Index start = TRY(relative_index(agent, args[0], length, 0));
  const Index count =
      std::max<Index>(TRY(relative_index(agent, args[1], length, length)) - start, 0);
  const std::array<Value, 3> arguments{
      extent.buffer, index_value(extent.offset + (start * extent.unit)), index_value(count)};
  const bool tracks_length = !extent.size && args[1].is_undefined();
  return TRY(self->create_like(agent, Arguments(arguments).first(tracks_length ? 2 : 3)));
}

Completion<TypedArray*> copy_of(Agent& agent, const TypedArray& original) {
  TypedArray* copy = TRY(make_typed_array(agent, original.type, original.length()));
  TRY(copy->copy_from(agent, original, 0));
  return copy;
}

Completion<Value> to_reversed(Agent& agent, const Call& args) {
  TypedArray* copy = TRY(copy_of(agent, *TRY(TypedArray::of_this(agent, args))));
  return reverse_elements(agent, args, ArrayLike(agent, *copy));
}

Completion<Value> with(Agent& agent, const Call& args) {
  const TypedArray* self = TRY(TypedArray::of_this(agent, args));
  const Index length = self->length();
  const double given = TRY(to_integer_or_infinity(agent, args[0]));
  const double changed = given < 0 ? static_cast<double>(length) + given : given;
  const Value numeric = TRY(self->type.format.convert(agent, args[1]));
  if (changed < 0 || changed >= static_cast<double>(self->length())) {
    return throw_range_error(agent, "Invalid typed array index");
  }
  TypedArray* copy = TRY(make_typed_array(agent, self->type, length));
  agent.count_steps(length);
  for (Index index = 0; index < length; ++index) {
    const bool is_changed = index == static_cast<Index>(changed);
    TRY(copy->assign(agent, index, is_changed ? numeric : self->at(agent, index)));
  }
  return copy;
}

// https://tc39.es/ecma262/#sec-comparetypedarrayelements
Completion<bool> is_after(Agent& agent, Value comparator, Value left, Value right) {
  if (!comparator.is_undefined()) {
    return TRY(to_number(agent, TRY(call(agent, comparator, Value(), {left, right})))) > 0;
  }
  agent.count_steps();
  if (left.is_bigint()) return std::is_gt(bigint_compare(left.as_string(), right.as_string()));
  const double first = left.as_number();
  const double second = right.as_number();
  if (std::isnan(first) || std::isnan(second)) return !std::isnan(second);
  return first == second ? std::signbit(second) && !std::signbit(first) : first > second;
}

// Makes the comparisons of V8's TypedArrayMergeSort.
Completion<void> merge_sort(Agent& agent, Value comparator, std::span<Value> items) {
  if (items.size() < 2) return {};
  std::size_t right = items.size() / 2;
  TRY(merge_sort(agent, comparator, items.first(right)));
  TRY(merge_sort(agent, comparator, items.subspan(right)));
  std::size_t out = 0;
  for (const Value left : HeapVector<Value>(agent.heap, items.first(right))) {
    while (right < items.size() && TRY(is_after(agent, comparator, left, items[right]))) {
      items[out++] = items[right++];
    }
    items[out++] = left;
  }
  return {};
}

template <bool InPlace>
Completion<Value> sort(Agent& agent, const Call& args) {
  TRY(require_comparator(agent, args[0]));
  TypedArray* self = TRY(TypedArray::of_this(agent, args));
  TypedArray* result = InPlace ? self : TRY(copy_of(agent, *self));
  HeapVector<Value> items;
  agent.count_steps(self->length());
  for (Index index = 0; index < self->length(); ++index) {
    items.push_back(agent.heap, self->at(agent, index));
  }
  TRY(merge_sort(agent, args[0], items.span()));
  Index index = 0;
  for (const Value item : items) TRY(result->assign(agent, index++, item));
  return result;
}

const Intrinsic kValues{kStandard, shared_method<"values", 0, iterate<IterationKind::Values>>};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kTypedArrayConstructor),
    accessor("buffer"_s, get_buffer),
    accessor("byteLength"_s, get_byte_length),
    accessor("byteOffset"_s, get_byte_offset),
    accessor("length"_s, get_length),
    method("entries"_s, 0, iterate<IterationKind::Entries>),
    method("keys"_s, 0, iterate<IterationKind::Keys>),
    intrinsic("values"_s, kValues),
    include(kTypedArrayCallbackMethods),
    include(kTypedArrayReadingMethods),
    method("copyWithin"_s, 2, copy_within),
    method("fill"_s, 1, fill),
    method("reverse"_s, 0, on_typed_array<reverse_elements>),
    method("set"_s, 1, set_elements),
    method("slice"_s, 2, slice),
    method("sort"_s, 1, sort<true>),
    method("subarray"_s, 2, subarray),
    method("toReversed"_s, 0, to_reversed).since(Change::Es2023Library),
    method("toSorted"_s, 1, sort<false>).since(Change::Es2023Library),
    method("with"_s, 2, with).since(Change::Es2023Library),
    missing("toLocaleString"),
    accessor(&symbols::kToStringTag, get_tag),
    intrinsic(&symbols::kIterator, kValues),
};

}  // namespace

const Intrinsic kTypedArrayPrototype{kStandard, table_object<kMethods, kObjectPrototype>};

}  // namespace tickwise
