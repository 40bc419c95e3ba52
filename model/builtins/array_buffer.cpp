#include "model/builtins/array_buffer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "model/runtime/tracking.h"

namespace tickwise {
namespace {

constexpr std::string_view kInvalidLength = "Invalid array buffer length";
constexpr std::string_view kInvalidMaxLength = "Invalid array buffer max length";
// No machine has room for more.
constexpr Index kAddressSpace = Index{1} << 47;
constexpr Index kWord = sizeof(std::uint64_t);

// Whole words, so that they can be traced as such: what `old` has of them, and then zeros.
std::uint8_t* reallocate(Agent& agent, const std::uint8_t* old, Index old_size, Index size) {
  const Index padded = (size + kWord - 1) / kWord * kWord;
  auto* bytes = static_cast<std::uint8_t*>(agent.heap.allocate(padded));
  std::fill(std::copy_n(old, std::min(old_size, size), bytes), bytes + padded, 0);
  count_bulk_work(agent, size / kWord);
  return bytes;
}

void trace_bytes(Tracer& tracer, const std::uint8_t* bytes, Index size) {
  tracer.storage(bytes);
  tracer(bytes != nullptr);
  for (Index offset = 0; bytes != nullptr && offset < size; offset += kWord) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes + offset, kWord);
    tracer.word(word);
  }
}

std::string operation_of(const Call& args) {
  return "ArrayBuffer.prototype." + to_utf8(args.callee->name());
}

Completion<void> require_attached(Agent& agent, const Call& args, const ArrayBuffer& buffer) {
  if (buffer.is_detached()) return throw_detached(agent, operation_of(args));
  return {};
}

Completion<Value> construct_buffer(Agent& agent, const Call& args) {
  if (args.new_target == nullptr) TRY(prototype_for_new(agent, args, kArrayBufferPrototype));
  const Index size = TRY(to_index(agent, args[0], kInvalidLength));
  std::optional<Index> max_size;
  if (args[1].is_object() && agent.rules.has(Change::Es2023Library)) {
    const Value most = TRY(get(agent, args[1], "maxByteLength"_s));
    if (!most.is_undefined()) max_size = TRY(to_index(agent, most, kInvalidMaxLength));
  }
  if (size > max_size.value_or(size)) return throw_range_error(agent, kInvalidMaxLength);
  auto* buffer =
      agent.make<ArrayBuffer>(TRY(prototype_for_new(agent, args, kArrayBufferPrototype)));
  buffer->max_size = max_size;
  TRY(buffer->resize(agent, size));
  return buffer;
}

Completion<Value> is_view(Agent& /*agent*/, const Call& args) {
  return Value::boolean(BufferView::from(args[0]) != nullptr);
}

Completion<Value> byte_length(Agent& agent, const Call& args) {
  return index_value(TRY(this_object<ArrayBuffer>(agent, args))->size());
}

Completion<Value> max_byte_length(Agent& agent, const Call& args) {
  const ArrayBuffer* buffer = TRY(this_object<ArrayBuffer>(agent, args));
  return index_value(buffer->is_detached() ? 0 : buffer->max_size.value_or(buffer->size()));
}

Completion<Value> is_resizable(Agent& agent, const Call& args) {
  return Value::boolean(TRY(this_object<ArrayBuffer>(agent, args))->max_size.has_value());
}

Completion<Value> has_been_detached(Agent& agent, const Call& args) {
  return Value::boolean(TRY(this_object<ArrayBuffer>(agent, args))->is_detached());
}

Completion<Value> slice(Agent& agent, const Call& args) {
  ArrayBuffer* buffer = TRY(this_object<ArrayBuffer>(agent, args));
  TRY(require_attached(agent, args, *buffer));
  const Index size = buffer->size();
  const Index start = TRY(relative_index(agent, args[0], size, 0));
  const Index count = std::max<Index>(TRY(relative_index(agent, args[1], size, size)) - start, 0);
  const Value length = index_value(count);
  Object* species = TRY(species_constructor(agent, buffer, kArrayBufferConstructor));
  const Value made = TRY(construct(agent, species, {&length, 1}));
  auto* copy = made.as_if<ArrayBuffer>();
  if (copy == nullptr) return throw_incompatible_receiver(agent, operation_of(args), made);
  TRY(require_attached(agent, args, *copy));
  if (copy == buffer) {
    return throw_type_error(agent, "ArrayBuffer subclass returned this from species constructor");
  }
  if (copy->size() < count) {
    return throw_type_error(agent, "ArrayBuffer subclass returned too small buffer");
  }
  TRY(require_attached(agent, args, *buffer));
  all_of(*copy).part(0, count).copy_from(agent,
                                         all_of(*buffer).from(std::min(start, buffer->size())));
  return copy;
}

Completion<Value> resize_buffer(Agent& agent, const Call& args) {
  ArrayBuffer* buffer = TRY(this_object<ArrayBuffer>(agent, args));
  if (!buffer->max_size) return throw_incompatible_receiver(agent, operation_of(args), buffer);
  const std::string complaint = operation_of(args) + ": Invalid length parameter";
  const Index size = TRY(to_index(agent, args[0], complaint));
  TRY(require_attached(agent, args, *buffer));
  if (size > *buffer->max_size) return throw_range_error(agent, complaint);
  TRY(buffer->resize(agent, size));
  return Value::undefined();
}

// https://tc39.es/ecma262/#sec-arraybuffercopyanddetach
template <bool StaysResizable>
Completion<Value> transfer(Agent& agent, const Call& args) {
  ArrayBuffer* buffer = TRY(this_object<ArrayBuffer>(agent, args));
  const Index size =
      args[0].is_undefined() ? buffer->size() : TRY(to_index(agent, args[0], kInvalidLength));
  TRY(require_attached(agent, args, *buffer));
  const std::optional<Index> max_size = StaysResizable ? buffer->max_size : std::nullopt;
  if (size > max_size.value_or(size)) return throw_range_error(agent, kInvalidLength);
  ArrayBuffer* heir = TRY(make_array_buffer(agent, size));
  heir->max_size = max_size;
  all_of(*heir).copy_from(agent, all_of(*buffer));
  buffer->detach();
  return heir;
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kArrayBufferPrototype),
    method("isView"_s, 1, is_view),
    species_getter(),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kArrayBufferConstructor),
    accessor("byteLength"_s, byte_length),
    method("slice"_s, 2, slice),
    accessor("maxByteLength"_s, max_byte_length).since(Change::Es2023Library),
    accessor("resizable"_s, is_resizable).since(Change::Es2023Library),
    method("resize"_s, 1, resize_buffer).since(Change::Es2023Library),
    method("transfer"_s, 0, transfer<true>).since(Change::Es2024Library),
    method("transferToFixedLength"_s, 0, transfer<false>).since(Change::Es2024Library),
    accessor("detached"_s, has_been_detached).since(Change::Es2024Library),
    to_string_tag<"ArrayBuffer">(),
};

}  // namespace

const Intrinsic kArrayBufferConstructor{
    kStandard, constructor_object<"ArrayBuffer", 1, construct_buffer, kStatics>};
const Intrinsic kArrayBufferPrototype{kStandard, table_object<kMethods, kObjectPrototype>};

Completion<void> ArrayBuffer::resize(Agent& agent, Index size) {
  if (max_size.value_or(size) > kAddressSpace) {
    return throw_range_error(agent, "Array buffer allocation failed");
  }
  if (std::cmp_greater(size, agent.limits.heap_bytes)) {
    exceeded("heap_bytes", agent.limits.heap_bytes);
  }
  bytes_ = reallocate(agent, bytes_, size_, size);
  if (varying_ != nullptr) varying_ = reallocate(agent, varying_, size_, size);
  size_ = size;
  return {};
}

void ArrayBuffer::detach() {
  bytes_ = varying_ = nullptr;
  size_ = 0;
  is_detached_ = true;
}

void ArrayBuffer::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(size_, max_size.value_or(-1), is_pooled, is_detached_);
  trace_bytes(tracer, bytes_, size_);
  trace_bytes(tracer, varying_, size_);
}

Bytes ByteRange::read() const {
  if (varies()) observed_trackings |= bit_of(Tracking::Varying);
  return {buffer->bytes_ + offset, static_cast<std::size_t>(size)};
}

std::span<std::uint8_t> ByteRange::overwrite() const {
  if (buffer->varying_ != nullptr) std::fill_n(buffer->varying_ + offset, size, 0);
  return {buffer->bytes_ + offset, static_cast<std::size_t>(size)};
}

Index ByteRange::copy_from(Agent& agent, const ByteRange& source) const {
  const Index count = std::min(size, source.size);
  if (count == 0) return 0;
  count_bulk_work(agent, count / kWord);
  const ByteRange target = part(0, count);
  if (!source.part(0, count).varies()) {
    std::memmove(target.overwrite().data(), source.buffer->bytes_ + source.offset, count);
    return count;
  }
  if (buffer->varying_ == nullptr) buffer->varying_ = reallocate(agent, nullptr, 0, buffer->size_);
  std::memmove(buffer->bytes_ + offset, source.buffer->bytes_ + source.offset, count);
  std::memmove(buffer->varying_ + offset, source.buffer->varying_ + source.offset, count);
  return count;
}

bool ByteRange::varies() const {
  return buffer->varying_ != nullptr && std::memchr(buffer->varying_ + offset, 1, size) != nullptr;
}

void ByteRange::make_varying(Agent& agent) const {
  if (buffer->varying_ == nullptr) buffer->varying_ = reallocate(agent, nullptr, 0, buffer->size_);
  std::fill_n(buffer->varying_ + offset, size, 1);
}

BufferView* BufferView::from(Value value) {
  return value.is_object() ? dynamic_cast<BufferView*>(value.as_object()) : nullptr;
}

bool BufferView::is_out_of_bounds() const {
  return extent.buffer->is_detached() ||
         extent.offset + extent.size.value_or(0) > extent.buffer->size();
}

ByteRange BufferView::bytes() const {
  if (is_out_of_bounds()) return {.buffer = extent.buffer};
  const Index size = extent.size
                         ? *extent.size
                         : (extent.buffer->size() - extent.offset) / extent.unit * extent.unit;
  return {.buffer = extent.buffer, .offset = extent.offset, .size = size};
}

Completion<ByteRange> BufferView::valid_bytes(Agent& agent, std::string_view operation) const {
  if (!is_out_of_bounds()) return bytes();
  if (!agent.rules.has(Change::Es2026Library)) return throw_detached(agent, operation);
  return throw_type_error(
      agent,
      fmt::format("Cannot perform {} on a detached or out-of-bounds ArrayBuffer", operation));
}

void BufferView::trace(Tracer& tracer) {
  Object::trace(tracer);
  tracer(extent.buffer, extent.offset, extent.size.value_or(-1));
}

Completion<ArrayBuffer*> make_array_buffer(Agent& agent, Index size) {
  auto* buffer = agent.make<ArrayBuffer>(agent.intrinsic(kArrayBufferPrototype));
  TRY(buffer->resize(agent, size));
  return buffer;
}

ArrayBuffer* copy_array_buffer(Agent& agent, ArrayBuffer& original) {
  ArrayBuffer* copy = MUST(make_array_buffer(agent, original.size()));
  copy->max_size = original.max_size;
  copy->is_pooled = original.is_pooled;
  all_of(*copy).copy_from(agent, all_of(original));
  return copy;
}

std::optional<ByteRange> bytes_of(Value value) {
  if (auto* buffer = value.as_if<ArrayBuffer>()) return all_of(*buffer);
  if (const BufferView* view = BufferView::from(value)) return view->bytes();
  return std::nullopt;
}

Thrown throw_detached(Agent& agent, std::string_view operation) {
  return throw_type_error(agent,
                          fmt::format("Cannot perform {} on a detached ArrayBuffer", operation));
}

Completion<Index> to_index(Agent& agent, Value value, std::string_view complaint) {
  const double index = TRY(to_integer_or_infinity(agent, value));
  if (index >= 0 && index <= static_cast<double>(kMaxSafeInteger)) return static_cast<Index>(index);
  return throw_range_error(agent, fmt::format(fmt::runtime(complaint), describe(agent, value)));
}

}  // namespace tickwise
