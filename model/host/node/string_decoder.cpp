// lib/string_decoder.js and src/string_decoder.cc (Node 26)
#include <array>

#include "model/host/bound_method.h"
#include "model/host/node/buffer.h"
#include "model/host/node/modules.h"
#include "model/host/node/replacements.h"
#include "model/host/web/text_encoding.h"

namespace tickwise::node {
namespace {

struct StringDecoder final : Object {
  static constexpr ObjectClass kClass{"StringDecoder"};
  StringDecoder(Object* prototype, Encoding used) : Object(prototype, kClass), encoding(used) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(held, encoding);
  }

  web::HeldBytes held;
  Encoding encoding;
};

Index unfinished_bytes(const ByteRange& range, Encoding encoding) {
  if (encoding == Encoding::Utf8) return unfinished_utf8(range.read());
  return encoding >= Encoding::Base64 ? range.size % 3 : 0;
}

template <bool IsLast>
Completion<Value> write(Agent& agent, const Call& call) {
  auto& decoder = receiver<StringDecoder>(call);
  if (call[0].is_string() && !IsLast) return call[0];
  const ByteRange more =
      IsLast && call[0].is_undefined() ? make_buffer(agent, 0)->bytes() : buffer_bytes(call[0]);
  const ByteRange range = decoder.held.take_with(agent, more);
  const Index unfinished = IsLast ? 0 : unfinished_bytes(range, decoder.encoding);
  return decode(agent, decoder.held.hold_back(range, unfinished), decoder.encoding);
}

extern const Intrinsic kConstructor;

constexpr std::array kMethods{
    intrinsic("constructor"_s, kConstructor),
    method("write"_s, 1, write<false>).with(kPlain),
    method("end"_s, 1, write<true>).with(kPlain),
    missing("text lastChar lastNeed lastTotal").with(kPlain),
};
const Intrinsic kPrototype(table_object<kMethods, kObjectPrototype>);

Completion<Value> construct_decoder(Agent& agent, const Call& call) {
  Object* prototype = TRY(prototype_for_instance(agent, call, kPrototype));
  const Encoding encoding = TRY(to_encoding(agent, call[0]));
  if (encoding == Encoding::Utf16) unsupported("a StringDecoder for UTF-16");
  auto* decoder = agent.make<StringDecoder>(prototype, encoding);
  decoder->append(agent, "encoding"_s, name_of(encoding));
  return decoder;
}

constexpr std::array kStatics{function_basics(),
                              intrinsic("prototype"_s, kPrototype).with(kWritable)};
const Intrinsic kConstructor(constructor_object<"StringDecoder", 1, construct_decoder, kStatics>);

constexpr std::array kExports{exported("StringDecoder"_s, kConstructor)};

}  // namespace

const Intrinsic kStringDecoderModule(module_exports<kExports>);

}  // namespace tickwise::node
