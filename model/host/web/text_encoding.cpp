#include "model/host/web/text_encoding.h"

#include <algorithm>
#include <array>
#include <utility>

#include "model/builtins/byte_encodings.h"
#include "model/builtins/typed_array.h"
#include "model/host/bound_method.h"

namespace tickwise::web {
namespace {

constexpr Attributes kAttribute = kEnumerable | kConfigurable;

struct TextEncoder final : Object {
  static constexpr ObjectClass kClass{"TextEncoder"};
  explicit TextEncoder(Object* prototype) : Object(prototype, kClass) {}
};

struct TextDecoder final : Object {
  static constexpr ObjectClass kClass{"TextDecoder"};
  explicit TextDecoder(Object* prototype) : Object(prototype, kClass) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(held, is_fatal, keeps_byte_order_mark, has_begun);
  }

  HeldBytes held;
  bool is_fatal = false;
  bool keeps_byte_order_mark = false;
  bool has_begun = false;
};

template <typename T>
Completion<Value> get_encoding(Agent& /*agent*/, const Call& call) {
  receiver<T>(call);
  return "utf-8"_s;
}

Completion<Value> encode_text(Agent& agent, const Call& call) {
  receiver<TextEncoder>(call);
  const String* text = call[0].is_undefined() ? ""_s : TRY(to_string(agent, call[0]));
  const std::string bytes = encode(agent, text->view(), Encoding::Utf8);
  TypedArray* array = TRY(make_typed_array(agent, kUint8, std::ssize(bytes)));
  write_bytes(array->bytes(), bytes);
  return array;
}

Completion<Value> encode_into(Agent& agent, const Call& call) {
  receiver<TextEncoder>(call);
  const TypedArray* target = as_uint8_array(call[1]);
  if (!call[0].is_string() || target == nullptr) unsupported("these arguments of encodeInto");
  std::string bytes = encode(agent, call[0].as_string()->view(), Encoding::Utf8);
  bytes.resize(fitting_size(bytes, target->length(), Encoding::Utf8));
  write_bytes(target->bytes().part(0, std::ssize(bytes)), bytes);
  Object* counts = make_object(agent);
  counts->append(agent, "read"_s, index_value(make_string(agent, bytes)->length));
  counts->append(agent, "written"_s, index_value(std::ssize(bytes)));
  return counts;
}

// Hosts read the options in different orders, which only a getter could tell.
bool option(Agent& agent, Value options, const String* name) {
  if (options.is_nullish()) return false;
  auto* object = options.as_if<Object>();
  const Property* property = object != nullptr ? object->find_own(agent, name) : nullptr;
  if (object == nullptr || (property != nullptr && property->kind != Property::Kind::Data)) {
    unsupported("these options of TextDecoder");
  }
  return to_boolean(peek(agent, object, name));
}

Completion<Value> decode_text(Agent& agent, const Call& call) {
  constexpr std::array<std::uint8_t, 3> kByteOrderMark{0xEF, 0xBB, 0xBF};
  auto& decoder = receiver<TextDecoder>(call);
  const std::optional<ByteRange> input =
      call[0].is_undefined() ? all_of(*TRY(make_array_buffer(agent, 0))) : bytes_of(call[0]);
  if (!input) unsupported("decoding what is no buffer");
  const bool goes_on = option(agent, call[1], "stream"_s);
  ByteRange range = decoder.held.take_with(agent, *input);
  if (goes_on) range = decoder.held.hold_back(range, unfinished_utf8(range.read()));
  if (decoder.is_fatal && !is_utf8(range.read())) unsupported("the error of a fatal TextDecoder");
  const bool is_start = !decoder.has_begun;
  decoder.has_begun = goes_on && (decoder.has_begun || range.size != 0);
  if (is_start && !decoder.keeps_byte_order_mark &&
      std::ranges::equal(range.part(0, std::min<Index>(range.size, 3)).read(), kByteOrderMark)) {
    range = range.from(kByteOrderMark.size());
  }
  return decode(agent, range, Encoding::Utf8);
}

template <bool TextDecoder::* Flag>
Completion<Value> get_flag(Agent& /*agent*/, const Call& call) {
  return Value::boolean(receiver<TextDecoder>(call).*Flag);
}

constexpr std::array kEncoderRows{
    intrinsic("constructor"_s, kTextEncoderConstructor),
    accessor("encoding"_s, get_encoding<TextEncoder>).with(kAttribute),
    method("encode"_s, 0, encode_text).with(kPlain),
    method("encodeInto"_s, 2, encode_into).with(kPlain),
    to_string_tag<"TextEncoder">(),
};
const Intrinsic kEncoderPrototype(table_object<kEncoderRows, kObjectPrototype>);
constexpr std::array kEncoderStatics{function_basics(), prototype_is(kEncoderPrototype)};

constexpr std::array kDecoderRows{
    intrinsic("constructor"_s, kTextDecoderConstructor),
    method("decode"_s, 0, decode_text).with(kPlain),
    accessor("encoding"_s, get_encoding<TextDecoder>).with(kAttribute),
    accessor("fatal"_s, get_flag<&TextDecoder::is_fatal>).with(kAttribute),
    accessor("ignoreBOM"_s, get_flag<&TextDecoder::keeps_byte_order_mark>).with(kAttribute),
    to_string_tag<"TextDecoder">(),
};
const Intrinsic kDecoderPrototype(table_object<kDecoderRows, kObjectPrototype>);
constexpr std::array kDecoderStatics{function_basics(), prototype_is(kDecoderPrototype)};

Completion<Value> construct_encoder(Agent& agent, const Call& call) {
  return agent.make<TextEncoder>(TRY(prototype_for_instance(agent, call, kEncoderPrototype)));
}

Completion<Value> construct_decoder(Agent& agent, const Call& call) {
  auto* decoder =
      agent.make<TextDecoder>(TRY(prototype_for_instance(agent, call, kDecoderPrototype)));
  if (!call[0].is_undefined() &&
      (!call[0].is_string() || find_encoding(call[0].as_string()->view()) != Encoding::Utf8)) {
    unsupported("a TextDecoder for anything but UTF-8");
  }
  decoder->is_fatal = option(agent, call[1], "fatal"_s);
  decoder->keeps_byte_order_mark = option(agent, call[1], "ignoreBOM"_s);
  return decoder;
}

}  // namespace

const Intrinsic kTextEncoderConstructor(
    constructor_object<"TextEncoder", 0, construct_encoder, kEncoderStatics>);
const Intrinsic kTextDecoderConstructor(
    constructor_object<"TextDecoder", 0, construct_decoder, kDecoderStatics>);

ByteRange HeldBytes::take_with(Agent& agent, const ByteRange& more) {
  const ByteRange held = std::exchange(held_, {});
  const ByteRange joined = all_of(*MUST(make_array_buffer(agent, held.size + more.size)));
  joined.from(joined.copy_from(agent, held)).copy_from(agent, more);
  return joined;
}

}  // namespace tickwise::web
