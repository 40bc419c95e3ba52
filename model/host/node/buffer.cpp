#include "model/host/node/buffer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/builtins/symbol.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/replacements.h"
#include "model/runtime/variable_text.h"

namespace tickwise::node {
namespace {

// Where the limits of Node's versions begin.
constexpr Index kLargest = (Index{1} << 31) - 1;

[[noreturn]] void refuse_argument() { unsupported("this argument of a function of Buffer's"); }

Index required_size(Value size) {
  if (size.is_undefined()) refuse_argument();
  return buffer_offset(size, 0, kLargest);
}

TypedArray* make_pooled(Agent& agent, Index size) {
  TypedArray* buffer = make_buffer(agent, size);
  buffer->extent.buffer->is_pooled = size != 0;
  return buffer;
}

TypedArray* make_view(Agent& agent, const ByteRange& range) {
  return agent.make<TypedArray>(
      agent.intrinsic(kBufferPrototype), kUint8,
      BufferView::Extent{.buffer = range.buffer, .offset = range.offset, .size = range.size});
}

Completion<Value> from_array_like(Agent& agent, Value source) {
  const Value length = TRY(get(agent, source, "length"_s));
  TypedArray* buffer = make_pooled(agent, required_size(length));
  if (const auto* other = source.as_if<TypedArray>()) {
    TRY(buffer->copy_from(agent, *other, 0));
    return buffer;
  }
  const ArrayLike items(agent, source.as_object());
  for (Index index = 0; index < buffer->length(); ++index) {
    TRY(buffer->assign(agent, index, TRY(items.get(index))));
  }
  return buffer;
}

Completion<Value> from(Agent& agent, const Call& call) {
  const Value source = call[0];
  if (source.is_string()) {
    return text_as_buffer(agent, source,
                          TRY(to_encoding(agent, call[1].is_string() ? call[1] : Value())));
  }
  if (!source.is_object()) {
    if (!agent.rules.has(Change::Node18Messages)) refuse_argument();
    return agent.throw_value(make_node_error(
        agent, kTypeErrorPrototype, "ERR_INVALID_ARG_TYPE"_s,
        "The first argument must be of type string or an instance of Buffer, ArrayBuffer, or Array "
        "or an Array-like Object. Received " +
            TRY(specific_type(agent, source))));
  }
  if (auto* whole = source.as_if<ArrayBuffer>()) {
    if (whole->max_size || whole->is_detached()) refuse_argument();
    const ByteRange rest = all_of(*whole).from(buffer_offset(call[1], 0, whole->size()));
    return make_view(agent, rest.part(0, buffer_offset(call[2], rest.size, rest.size)));
  }
  if (!same_value(TRY(invoke_method(agent, source, "valueOf"_s, {})), source)) refuse_argument();
  // What toJSON gives.
  if (source.as_if<Object>() != nullptr &&
      is_strictly_equal(peek(agent, source.as_object(), "type"_s), "Buffer"_s)) {
    const Value data = peek(agent, source.as_object(), "data"_s);
    if (data.as_if<Array>() != nullptr) return from_array_like(agent, data);
  }
  return from_array_like(agent, source);
}

Completion<Value> of(Agent& agent, const Call& call) {
  TypedArray* buffer = make_buffer(agent, std::ssize(call.arguments));
  Index index = 0;
  for (const Value item : call.arguments) TRY(buffer->assign(agent, index++, item));
  return buffer;
}

// A string, a number or a Uint8Array, as something to fill with or to look for.
Completion<ByteRange> pattern_of(Agent& agent, Value value, Value encoding) {
  if (value.is_string())
    return text_as_buffer(agent, value, TRY(to_encoding(agent, encoding)))->bytes();
  if (!value.is_number()) return buffer_bytes(value);
  const TypedArray* byte = make_buffer(agent, 1);
  TRY(byte->assign(agent, 0, value));
  return byte->bytes();
}

Completion<void> fill_range(Agent& agent, const ByteRange& range, Value value, Value encoding) {
  const bool is_blank = value.is_string() && value.as_string()->length == 0;
  const ByteRange pattern = TRY(pattern_of(agent, is_blank ? Value::number(0) : value, encoding));
  if (pattern.size == 0) refuse_argument();
  for (Index done = range.copy_from(agent, pattern); done < range.size;) {
    done += range.from(done).copy_from(agent, range.part(0, done));
  }
  return {};
}

Completion<Value> alloc(Agent& agent, const Call& call) {
  TypedArray* buffer = make_buffer(agent, required_size(call[0]));
  if (!call[1].is_undefined() && buffer->length() != 0) {
    TRY(fill_range(agent, buffer->bytes(), call[1], call[2]));
  }
  return buffer;
}

template <bool IsPooled>
Completion<Value> alloc_unsafe(Agent& agent, const Call& call) {
  if (!call[1].is_undefined()) refuse_argument();
  const Index size = required_size(call[0]);
  TypedArray* buffer = IsPooled ? make_pooled(agent, size) : make_buffer(agent, size);
  buffer->bytes().make_varying(agent);
  return buffer;
}

Completion<Value> is_buffer(Agent& agent, const Call& call) {
  return Value::boolean(TRY(instance_of(agent, call[0], agent.intrinsic(kBufferConstructor))));
}

Completion<Value> is_encoding(Agent& /*agent*/, const Call& call) {
  return Value::boolean(call[0].is_string() && find_encoding(call[0].as_string()->view()));
}

int order_of(Agent& agent, Value left, Value right) {
  const Bytes first = buffer_bytes(left).read();
  const Bytes second = buffer_bytes(right).read();
  count_bulk_work(agent, std::min(first.size(), second.size()));
  if (std::ranges::equal(first, second)) return 0;
  return std::ranges::lexicographical_compare(first, second) ? -1 : 1;
}

Completion<Value> compare_two(Agent& agent, const Call& call) {
  return Value::number(order_of(agent, call[0], call[1]));
}

Completion<Value> concat(Agent& agent, const Call& call) {
  const auto* list = call[0].as_if<Array>();
  if (list == nullptr || !list->is_dense()) refuse_argument();
  if (list->length() == 0) return make_buffer(agent, 0);
  agent.count_steps(list->length());
  Index total = 0;
  for (const Value part : list->elements()) total += buffer_bytes(part).size;
  TypedArray* whole = make_pooled(agent, buffer_offset(call[1], total, kLargest));
  ByteRange rest = whole->bytes();
  for (const Value part : list->elements()) {
    rest = rest.from(rest.copy_from(agent, buffer_bytes(part)));
  }
  return whole;
}

Completion<Value> byte_length(Agent& agent, const Call& call) {
  if (const std::optional<ByteRange> range = bytes_of(call[0])) return index_value(range->size);
  if (!call[0].is_string()) refuse_argument();
  std::u16string_view text = call[0].as_string()->view();
  const Encoding encoding =
      call[1].is_string() ? find_encoding(call[1].as_string()->view()).value_or(Encoding::Utf8)
                          : Encoding::Utf8;
  if (encoding < Encoding::Hex) return index_value(std::ssize(encode(agent, text, encoding)));
  // For these, Node takes every character for a digit.
  if (encoding == Encoding::Hex) return index_value(std::ssize(text) / 2);
  if (text.ends_with(u'=')) text.remove_suffix(text.size() > 2 && text.ends_with(u"==") ? 2 : 1);
  return index_value(std::ssize(text) * 3 / 4);
}

Completion<Value> to_text(Agent& agent, const Call& call) {
  const ByteRange all = buffer_bytes(call.this_value);
  const Index start = TRY(clamped_index(agent, call[1], all.size, 0));
  const Index end = TRY(clamped_index(agent, call[2], all.size, all.size));
  if (end <= start) return ""_s;
  if (!call[0].is_undefined() && !to_boolean(call[0])) refuse_argument();
  return decode(agent, all.part(start, end - start), TRY(to_encoding(agent, call[0])));
}

Completion<Value> to_json(Agent& agent, const Call& call) {
  const ByteRange all = buffer_bytes(call.this_value);
  agent.count_steps(all.size);
  Array* data = make_array(agent);
  for (Index at = 0; at < all.size; ++at) {
    data->push(agent.heap, kUint8.format.load(agent, all.from(at)));
  }
  Object* json = make_object(agent);
  json->append(agent, "type"_s, "Buffer"_s);
  json->append(agent, "data"_s, data);
  return json;
}

Completion<Value> equals(Agent& agent, const Call& call) {
  return Value::boolean(order_of(agent, call.this_value, call[0]) == 0);
}

Completion<Value> compare(Agent& agent, const Call& call) {
  if (call.arguments.size() > 1) refuse_argument();
  return Value::number(order_of(agent, call.this_value, call[0]));
}

Completion<Value> copy(Agent& agent, const Call& call) {
  const ByteRange source = buffer_bytes(call.this_value);
  const ByteRange target = buffer_bytes(call[0]);
  const Index to = std::min(buffer_offset(call[1], 0, kLargest), target.size);
  const Index start = buffer_offset(call[2], 0, source.size);
  const Index end = std::clamp(buffer_offset(call[3], source.size, kLargest), start, source.size);
  return index_value(target.from(to).copy_from(agent, source.part(start, end - start)));
}

// `(value[, offset[, number]][, encoding])`
struct Placed {
  explicit Placed(const Call& call) {
    for (std::size_t index = 1; index <= numbers.size() && encoding.is_undefined(); ++index) {
      (call[index].is_string() ? encoding : numbers[index - 1]) = call[index];
    }
    if (encoding.is_undefined()) encoding = call[3];
    if (numbers[0].is_undefined() && !call[2].is_undefined()) refuse_argument();
  }

  std::array<Value, 2> numbers;
  Value encoding;
};

Completion<Value> fill(Agent& agent, const Call& call) {
  const ByteRange all = buffer_bytes(call.this_value);
  const Placed placed(call);
  const Index start = buffer_offset(placed.numbers[0], 0, all.size);
  const Index count =
      std::max<Index>(buffer_offset(placed.numbers[1], all.size, all.size) - start, 0);
  TRY(fill_range(agent, all.part(start, count), call[0], placed.encoding));
  return call.this_value;
}

Completion<Value> write(Agent& agent, const Call& call) {
  const ByteRange all = buffer_bytes(call.this_value);
  const Placed placed(call);
  if (!call[0].is_string()) refuse_argument();
  const ByteRange rest = all.from(buffer_offset(placed.numbers[0], 0, all.size));
  const Index room = std::min(buffer_offset(placed.numbers[1], all.size, all.size), rest.size);
  const Encoding encoding = TRY(to_encoding(agent, placed.encoding));
  std::string bytes = encode(agent, call[0].as_string()->view(), encoding);
  bytes.resize(fitting_size(bytes, room, encoding));
  write_bytes(rest.part(0, std::ssize(bytes)), bytes);
  return index_value(std::ssize(bytes));
}

Completion<Index> find(Agent& agent, const Call& call, bool goes_forward) {
  const ByteRange all = buffer_bytes(call.this_value);
  const Placed placed(call);
  const Bytes needle = TRY(pattern_of(agent, call[0], placed.encoding)).read();
  const Value offset = placed.numbers[0];
  if (needle.empty() || !placed.numbers[1].is_undefined() ||
      (offset.is_number() ? std::isnan(offset.as_number()) : !offset.is_undefined()) ||
      TRY(to_encoding(agent, placed.encoding)) == Encoding::Utf16) {
    refuse_argument();
  }
  count_bulk_work(agent, all.size);
  const Bytes bytes = all.read();
  if (goes_forward) {
    const Index start = TRY(relative_index(agent, offset, all.size, 0));
    const auto found = std::ranges::search(bytes.subspan(start), needle);
    return found.empty() ? -1 : found.begin() - bytes.begin();
  }
  if (offset.is_number() && std::trunc(-offset.as_number()) > static_cast<double>(all.size)) {
    return -1;
  }
  const Index end = TRY(relative_index(agent, offset, all.size, all.size)) + std::ssize(needle);
  const auto found = std::ranges::find_end(bytes.first(std::min(end, all.size)), needle);
  return found.empty() ? -1 : found.begin() - bytes.begin();
}

template <bool GoesForward>
Completion<Value> index_of(Agent& agent, const Call& call) {
  return index_value(TRY(find(agent, call, GoesForward)));
}

Completion<Value> includes(Agent& agent, const Call& call) {
  return Value::boolean(TRY(find(agent, call, true)) >= 0);
}

Completion<Value> subarray(Agent& agent, const Call& call) {
  const ByteRange all = buffer_bytes(call.this_value);
  if (call[0].is_object() || call[1].is_object()) refuse_argument();
  const Index start = TRY(relative_index(agent, call[0], all.size, 0));
  const Index end = TRY(relative_index(agent, call[1], all.size, all.size));
  return make_view(agent, all.part(start, std::max<Index>(end - start, 0)));
}

Completion<Value> inspect_buffer(Agent& agent, const Call& call) {
  constexpr Index kMostBytes = 50;
  const ByteRange all = buffer_bytes(call.this_value);
  Object* self = call.this_value.as_object();
  if (self->prototype() != agent.intrinsic(kBufferPrototype) ||
      !TRY(self->Object::own_keys(agent)).empty()) {
    unsupported("printing a Buffer that has properties or another class");
  }
  ObservationScope scope;
  return derive_text(agent, scope, u"<Buffer " + hex_dump(all, kMostBytes) + u">");
}

constexpr Builtin plain(const String* name, std::uint8_t length, NativeBody body) {
  return method(name, length, body).with(kPlain);
}

constexpr std::array kMethods{
    intrinsic("constructor"_s, kBufferConstructor),
    include(kBufferNumberMethods),
    plain("copy"_s, 4, copy),
    plain("toString"_s, 3, to_text),
    plain("equals"_s, 1, equals),
    plain("compare"_s, 5, compare),
    plain("indexOf"_s, 4, index_of<true>),
    plain("lastIndexOf"_s, 4, index_of<false>),
    plain("includes"_s, 4, includes),
    plain("fill"_s, 4, fill),
    plain("write"_s, 4, write),
    plain("toJSON"_s, 0, to_json),
    plain("subarray"_s, 2, subarray),
    plain("slice"_s, 2, subarray),
    missing("asciiSlice base64Slice base64urlSlice latin1Slice hexSlice ucs2Slice utf8Slice "
            "asciiWrite base64Write base64urlWrite latin1Write hexWrite ucs2Write utf8Write parent "
            "offset inspect swap16 swap32 swap64 toLocaleString")
        .with(kPlain),
};

Object* make_prototype(Agent& agent) {
  auto* prototype =
      agent.make<Object>(agent.intrinsic(kUint8.prototype()), Object::kClass, kMethods);
  prototype->append(agent, register_symbol(agent, "nodejs.util.inspect.custom"_s),
                    make_function(agent, inspect_buffer, 0, {}, "inspect"_s));
  return prototype;
}

constexpr std::array kStatics{
    function_basics(),
    intrinsic("prototype"_s, kBufferPrototype).with(kWritable),
    plain("from"_s, 3, from),
    plain("of"_s, 0, of),
    plain("alloc"_s, 3, alloc),
    plain("allocUnsafe"_s, 2, alloc_unsafe<true>),
    plain("allocUnsafeSlow"_s, 2, alloc_unsafe<false>),
    plain("isBuffer"_s, 1, is_buffer),
    plain("compare"_s, 2, compare_two),
    plain("isEncoding"_s, 1, is_encoding),
    plain("concat"_s, 2, concat),
    plain("byteLength"_s, 2, byte_length),
    missing("poolSize copyBytesFrom stringLength").with(kPlain),
    accessor(&symbols::kSpecies,
             [](Agent& agent, const Call&) -> Completion<Value> {
               return agent.intrinsic(kFastBufferConstructor);
             }),
};

Object* make_class(Agent& agent) {
  const NativeBody body = [](Agent&, const Call&) -> Completion<Value> {
    unsupported("calling Buffer itself");
  };
  return make_constructor(agent, "Buffer"_s, 3, body, kStatics,
                          agent.intrinsic(kUint8.constructor()));
}

Object* make_fast_class(Agent& agent) {
  static constexpr std::array kRows{function_basics(), prototype_is(kBufferPrototype)};
  const NativeBody body = [](Agent& caller, const Call& call) {
    return construct_typed_array(caller, kUint8, call, kBufferPrototype);
  };
  return make_constructor(agent, "FastBuffer"_s, 3, body, kRows,
                          agent.intrinsic(kUint8.constructor()));
}

constexpr std::array kExports{
    exported("Buffer"_s, kBufferConstructor),
    missing("SlowBuffer transcode isUtf8 isAscii isLatin1 kMaxLength kStringMaxLength btoa atob "
            "constants INSPECT_MAX_BYTES Blob resolveObjectURL File")
        .with(kPlain),
};

}  // namespace

const Intrinsic kBufferModule(module_exports<kExports>);
const Intrinsic kBufferConstructor(make_class);
const Intrinsic kFastBufferConstructor(make_fast_class);
const Intrinsic kBufferPrototype(make_prototype);

TypedArray* make_buffer(Agent& agent, Index size) {
  return MUST(make_typed_array(agent, kUint8, size, agent.intrinsic(kBufferPrototype)));
}

TypedArray* text_as_buffer(Agent& agent, Value text, Encoding encoding) {
  const std::string bytes = encode(agent, text.as_string()->view(), encoding);
  TypedArray* buffer = make_pooled(agent, std::ssize(bytes));
  write_bytes(buffer->bytes(), bytes);
  return buffer;
}

Completion<Encoding> to_encoding(Agent& agent, Value name) {
  if (!to_boolean(name)) return Encoding::Utf8;
  if (!name.is_string()) unsupported("an encoding that is no string");
  const std::optional<Encoding> encoding = find_encoding(name.as_string()->view());
  if (encoding && (encoding != Encoding::Base64Url || agent.rules.has(Change::Node15Additions))) {
    return *encoding;
  }
  return agent.throw_value(make_node_error(agent, kTypeErrorPrototype, "ERR_UNKNOWN_ENCODING"_s,
                                           "Unknown encoding: " + to_utf8(name.as_string())));
}

ByteRange buffer_bytes(Value value) {
  const TypedArray* array = as_uint8_array(value);
  if (array == nullptr || array->is_out_of_bounds()) refuse_argument();
  return array->bytes();
}

Index buffer_offset(Value value, Index fallback, Index most) {
  if (value.is_undefined()) return fallback;
  const double number = value.is_number() ? value.as_number() : -1;
  if (number < 0 || number > static_cast<double>(most) || std::trunc(number) != number) {
    refuse_argument();
  }
  return static_cast<Index>(number);
}

}  // namespace tickwise::node
