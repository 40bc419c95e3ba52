#include "model/host/node/standard_streams.h"

#include <simdutf.h>

#include <algorithm>
#include <array>

#include "model/builtins/array_buffer.h"
#include "model/builtins/support.h"
#include "model/host/bound_method.h"
#include "model/host/node/event_emitter.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/host/node/replacements.h"
#include "model/runtime/computing_time.h"

namespace tickwise::node {
namespace {

struct StandardStream final : Object {
  static constexpr ObjectClass kClass{"Stream"};

  StandardStream(Object* prototype, BuiltinTable rows, Stream which)
      : Object(prototype, kClass, rows), target(which) {}
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(target, after_write, console_callback);
  }

  Stream target;
  // The tick that is due for the last write. It captures the stream, the callback, and how many
  // writes in a row had that callback.
  NativeFunction* after_write = nullptr;
  Object* console_callback = nullptr;
};

// afterWriteTick
Completion<Value> call_write_callbacks(Agent& agent, const Call& tick) {
  tick.captured(0).as_if<StandardStream>()->after_write = nullptr;
  const bool passes_null = agent.rules.has(Change::WriteCallbackGetsNull);
  for (auto left = static_cast<std::uint64_t>(tick.captured(2).as_number()); left > 0; --left) {
    const Value no_error = Value::null();
    TRY(call(agent, tick.captured(1), Value(), Arguments(&no_error, passes_null ? 1 : 0)));
  }
  return Value::undefined();
}

// The console's tick does nothing, so it is queued only if a spy would see that.
void note_console_write(Agent& agent, Stream target, StandardStream* stream) {
  if (stream != nullptr) stream->after_write = nullptr;
  node_host(agent).queues.imagine_write_tick(target);
}

// onwrite. A pipe takes the text at once.
void queue_write_callback(Agent& agent, StandardStream& stream, Object& callback) {
  TaskQueues& queues = node_host(agent).queues;
  const bool is_consoles = &callback == stream.console_callback;
  if (stream.after_write != nullptr && same_value(stream.after_write->captures[1], &callback)) {
    Value& count = stream.after_write->captures[2];
    count = Value::number(count.as_number() + 1);
  } else if (is_consoles &&
             (queues.has_write_tick(stream.target) || !has_replaced_next_tick(agent))) {
    note_console_write(agent, stream.target, &stream);
  } else {
    queues.forget_write_tick(stream.target);
    stream.after_write = make_function(agent, call_write_callbacks, 1,
                                       {&stream, &callback, Value::number(1)}, "afterWriteTick"_s);
    queue_tick(agent, {stream.after_write, make_object(agent)});
  }
}

bool is_utf8(Value encoding) {
  return encoding.is_nullish() || same_value(encoding, "utf8"_s) || same_value(encoding, "utf-8"_s);
}

Value text_of_bytes(Agent& agent, Value chunk) {
  const bool is_bytes = chunk.is_object() && chunk.as_object()->as_if<ArrayBuffer>() == nullptr;
  if (const std::optional<ByteRange> range = is_bytes ? bytes_of(chunk) : std::nullopt) {
    const Bytes bytes = range->read();
    const std::string text(bytes.begin(), bytes.end());
    if (simdutf::validate_utf8(text.data(), text.size())) return make_string(agent, text);
  }
  unsupported("writing anything but whole characters of UTF-8 to a standard stream");
}

Completion<Value> write(Agent& agent, const Call& call) {
  auto& stream = receiver<StandardStream>(call);
  note_slow_operation(agent);
  const Value callback = is_callable(call[1]) ? call[1] : call[2];
  if (!is_callable(call[1]) && !is_utf8(call[1])) unsupported("this encoding of a standard stream");
  print(agent, stream.target, call[0].is_string() ? call[0] : text_of_bytes(agent, call[0]));
  const bool is_consoles = callback.is_object() && callback.as_object() == stream.console_callback;
  if (is_callable(callback)) {
    if (!agent.rules.has(Change::Node18Messages) && !is_consoles)
      unsupported("the callback of a write on this Node");
    queue_write_callback(agent, stream, *callback.as_object());
  } else if (!agent.rules.has(Change::WriteCallbackGetsNull) && has_replaced_next_tick(agent)) {
    unsupported("writing to a stream on this Node, with process.nextTick replaced");
  }
  return Value::boolean(true);
}

// The stream itself never emits an event in the model, which is true to life only for these.
template <AsciiLiteral Method>
Completion<Value> listen(Agent& agent, const Call& given) {
  constexpr std::array kNeverEmitted{"error"_s,  "end"_s,  "close"_s,
                                     "finish"_s, "pipe"_s, "unpipe"_s};
  if (std::ranges::none_of(kNeverEmitted, [&](Value name) { return same_value(given[0], name); })) {
    unsupported("this event of a standard stream");
  }
  const Value on =
      TRY(get(agent, agent.intrinsic(kEventEmitterPrototype), &kLiteralString<Method>));
  return call(agent, on, given.this_value, {given[0], given[1]});
}

constexpr std::array kMethods{
    exported("write"_s, 3, write),
    method("on"_s, 2, listen<"on">).with(kPlain),
    method("addListener"_s, 2, listen<"on">).with(kPlain),
    method("prependListener"_s, 2, listen<"prependListener">).with(kPlain),
    accessor("writableNeedDrain"_s,
             [](Agent&, const Call&) -> Completion<Value> { return Value::boolean(false); }),
    missing("end cork uncork destroy pipe unpipe pause resume read ref unref clearLine cursorTo "
            "moveCursor constructor setDefaultEncoding setEncoding writable writableLength "
            "writableEnded writableFinished writableCorked writableHighWaterMark "
            "writableObjectMode readable destroyed closed errored bytesWritten _write _writev "
            "getColorDepth hasColors getWindowSize eventNames listeners rawListeners "
            "prependOnceListener removeAllListeners _destroy _undestroy "
            "destroySoon writableBuffer writableAborted _final _read _writeGeneric setTimeout "
            "setNoDelay setKeepAlive address pending readyState bufferSize bytesRead connect "
            "resetAndDestroy push unshift isPaused wrap readableEnded readableFlowing "
            "readableLength readableHighWaterMark readableObjectMode readableEncoding"),
    accessor(&symbols::kAsyncDispose,
             [](Agent&, const Call&) -> Completion<Value> {
               unsupported("disposing of a standard stream");
             }),
};
const Intrinsic kStreamPrototype(table_object<kMethods, kEventEmitterPrototype>);

constexpr std::array kOwnProperties{
    computed(
        "_events"_s, [](Agent& agent, Object&) -> Value { return agent.make<Object>(nullptr); },
        kPlain)
        .replaceable(),
    constant<0.0>("_eventsCount"_s).with(kPlain).replaceable(),
    computed(
        "_maxListeners"_s, [](Agent&, Object&) { return Value(); }, kPlain)
        .replaceable(),
    missing("autoClose allowHalfOpen connecting server isTTY columns rows fd _type _isStdio "
            "_handle _writableState _readableState")
        .with(kPlain),
};

const Intrinsic kIgnore(shared_method<"noop", 0, ignore_event>);

template <Stream Target>
Object* make_stream(Agent& agent) {
  // The stream leads to EventEmitter.prototype, so it counts as loading the module.
  agent.intrinsic(kEventEmitterConstructor);
  auto* stream =
      agent.make<StandardStream>(agent.intrinsic(kStreamPrototype), kOwnProperties, Target);
  stream->console_callback = make_function(agent, ignore_event, 1);
  return stream;
}

const Intrinsic kStdout(make_stream<Stream::Out>);
const Intrinsic kStderr(make_stream<Stream::Error>);

const Intrinsic& stream_for(Stream target) { return target == Stream::Out ? kStdout : kStderr; }

// Node makes the stream when it is first needed. It listens for the end of a pipe or a terminal,
// but not of a file, and the output may go to any of them.
Completion<Value> open_stream(Agent& agent, Stream target) {
  const bool is_new = agent.existing(stream_for(target)) == nullptr &&
                      !node_host(agent).queues.has_ever_written(target);
  Object* stream = agent.intrinsic(stream_for(target));
  if (is_new && has_replaced_listening(agent) && node_host(agent).clock.supposes()) {
    TRY(invoke_method(agent, stream, "on"_s, {"end"_s, agent.intrinsic(kIgnore)}));
  }
  return stream;
}

Completion<void> write_heedlessly(Agent& agent, StandardStream& stream, Value text) {
  if (same_value(TRY(invoke_method(agent, &stream, "listenerCount"_s, {"error"_s})),
                 Value::number(0))) {
    TRY(invoke_method(agent, &stream, "once"_s, {"error"_s, agent.intrinsic(kIgnore)}));
  }
  TRY(invoke_method(agent, &stream, "write"_s, {text, stream.console_callback}));
  return {};
}

bool is_tampered_with(Agent& agent, StandardStream* stream) {
  const auto has_own = [&](const String* name) { return stream->find_own(agent, name) != nullptr; };
  if (stream == nullptr) return false;
  for (const String* state : {"_events"_s, "_eventsCount"_s, "_maxListeners"_s}) {
    require_no_accessor(agent, *stream, state);
  }
  return is_replaced(agent, stream, "write"_s, write) || has_own("once"_s) ||
         has_own("listenerCount"_s) || has_own("removeListener"_s);
}

bool is_stack_overflow(Agent& agent, Value error) {
  return error.is_object() && same_value(peek(agent, error.as_object(), "message"_s),
                                         "Maximum call stack size exceeded"_s);
}

// The console swallows every error but one.
template <Stream Target>
Completion<Value> write_for_console(Agent& agent, const Call& call) {
  if (!agent.rules.has(Change::ConsoleListensOnce) && has_replaced_listening(agent)) {
    unsupported("printing on this Node, with a method of EventEmitter replaced");
  }
  auto& stream = *TRY(open_stream(agent, Target)).as_if<StandardStream>();
  const bool threw = write_heedlessly(agent, stream, call[0]).threw();
  const Value error = threw ? agent.exception() : Value();
  TRY(invoke_method(agent, &stream, "removeListener"_s, {"error"_s, agent.intrinsic(kIgnore)}));
  if (is_stack_overflow(agent, error)) return agent.throw_value(error);
  return Value::undefined();
}

}  // namespace

Completion<Value> get_stdout(Agent& agent, const Call& /*call*/) {
  return open_stream(agent, Stream::Out);
}

Completion<Value> get_stderr(Agent& agent, const Call& /*call*/) {
  return open_stream(agent, Stream::Error);
}

Object* console_writer_for(Agent& agent, Stream target) {
  auto* stream = static_cast<StandardStream*>(agent.existing(stream_for(target)));
  if (is_tampered_with(agent, stream) || has_replaced_next_tick(agent) ||
      has_replaced_listening(agent)) {
    return make_function(
        agent,
        target == Stream::Out ? write_for_console<Stream::Out> : write_for_console<Stream::Error>,
        1);
  }
  note_console_write(agent, target, stream);
  return nullptr;
}

}  // namespace tickwise::node
