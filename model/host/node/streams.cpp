#include "model/host/node/streams.h"

#include <array>

#include "model/host/node/library.h"
#include "model/runtime/errors.h"
#include "model/runtime/native.h"
#include "model/runtime/strings.h"

namespace tickwise::node {
namespace {

// An accessor, so that listing the globals loads nothing.
template <AsciiLiteral File, AsciiLiteral Name>
constexpr Builtin web_class() {
  const NativeBody get = [](Agent& agent, const Call&) -> Completion<Value> {
    Object* exports =
        library_exports(agent, "internal/webstreams/" + to_utf8(&kLiteralString<File>));
    return peek(agent, exports, &kLiteralString<Name>);
  };
  const NativeBody set = [](Agent& agent, const Call& call) -> Completion<Value> {
    agent.realm->global->put(agent, &kLiteralString<Name>, call[0], kHidden);
    return Value::undefined();
  };
  return accessor(&kLiteralString<Name>, get, set).since(Change::Node18Additions);
}

constexpr std::array kGlobals{
    web_class<"readablestream", "ReadableStream">(),
    web_class<"readablestream", "ReadableStreamDefaultReader">(),
    web_class<"readablestream", "ReadableStreamBYOBReader">(),
    web_class<"readablestream", "ReadableStreamBYOBRequest">(),
    web_class<"readablestream", "ReadableByteStreamController">(),
    web_class<"readablestream", "ReadableStreamDefaultController">(),
    web_class<"transformstream", "TransformStream">(),
    web_class<"transformstream", "TransformStreamDefaultController">(),
    web_class<"writablestream", "WritableStream">(),
    web_class<"writablestream", "WritableStreamDefaultWriter">(),
    web_class<"writablestream", "WritableStreamDefaultController">(),
    web_class<"queuingstrategies", "ByteLengthQueuingStrategy">(),
    web_class<"queuingstrategies", "CountQueuingStrategy">(),
    web_class<"encoding", "TextEncoderStream">(),
    web_class<"encoding", "TextDecoderStream">(),
};

}  // namespace

const Intrinsic kStreamModule([](Agent& agent) { return library_exports(agent, "stream"); });
const Intrinsic kStreamConsumersModule([](Agent& agent) {
  return library_exports(agent, "stream/consumers");
});
// It and `stream` need each other, and a real Node has always begun with `stream`.
const Intrinsic kStreamPromisesModule([](Agent& agent) {
  agent.intrinsic(kStreamModule);
  return library_exports(agent, "stream/promises");
});
const Intrinsic kWebStreamsModule([](Agent& agent) {
  return library_exports(agent, "stream/web");
});
constinit const BuiltinTable kWebStreamGlobals = kGlobals;

}  // namespace tickwise::node
