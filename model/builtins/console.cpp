// Node's lib/internal/console/constructor.js, v26.
#include <fmt/format.h>

#include <concepts>
#include <limits>

#include "model/builtins/builtins.h"
#include "model/builtins/inspect.h"
#include "model/builtins/ordered_table.h"
#include "model/builtins/support.h"
#include "model/runtime/computing_time.h"
#include "model/runtime/host_hooks.h"
#include "model/runtime/printing.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

class Console final : public Object {
 public:
  static constexpr ObjectClass kClass{"console"};

  Console(Object* prototype, BuiltinTable methods) : Object(prototype, kClass, methods) {}

  // The methods work whatever they are called on.
  static Console& of(Agent& agent) { return *agent.intrinsic(kConsole)->as_if<Console>(); }

  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(counts, timers, indentation);
  }

  OrderedTable counts;
  OrderedTable timers;
  std::size_t indentation = 0;
};

constexpr std::size_t kGroupIndentation = 2;

Text indented_line(Agent& agent, std::u16string_view text) {
  const std::size_t indentation = Console::of(agent).indentation;
  Text line(indentation, ' ');
  for (const char16_t unit : text) {
    line += unit;
    if (unit == '\n') line.append(indentation, ' ');
  }
  return line + u'\n';
}

// To choose colours for its first formatting, Node opens the stream, and standard error too.
Completion<void> open_streams(Agent& agent, Stream stream) {
  const Value process = peek(agent, agent.realm->global, "process"_s);
  if (!process.is_object()) return {};
  if (stream == Stream::Out) TRY(get(agent, process, "stdout"_s));
  TRY(get(agent, process, "stderr"_s));
  return {};
}

// `format` gives marked text, or a view of it if the program gave that.
template <typename Format>
Completion<Value> write_line(Agent& agent, Stream stream, Format format) {
  note_slow_operation(agent);
  Object* writer = agent.host().console_writer(agent, stream);
  if (writer != nullptr && std::same_as<decltype(format()), Completion<Text>>) {
    TRY(open_streams(agent, stream));
  }
  Value line;
  {
    ObservationScope scope;
    const auto text = TRY(format());
    if (writer == nullptr && !ObservationScope::saw_varying() &&
        Console::of(agent).indentation == 0) {
      thread_local std::string buffer;  // Most lines need no string in the heap.
      buffer.clear();
      append_utf8(buffer, text);
      print(agent, stream, buffer += '\n');
      return Value::undefined();
    }
    line = derive_text(agent, scope, indented_line(agent, text));
  }
  if (writer != nullptr) return call(agent, writer, Value(), {line});
  print(agent, stream, line);
  return Value::undefined();
}

Completion<Value> write_values(Agent& agent, Stream stream, Arguments values) {
  if (values.size() == 1 && values[0].is_string()) {
    return write_line(agent, stream, [&]() -> Completion<std::u16string_view> {
      return marked_text(agent, values[0]);
    });
  }
  return write_line(agent, stream, [&] { return format_values(agent, values); });
}

// Node builds some methods on `log`, `warn` or `error`, which it looks up as any program would.
Completion<Value> write_through(Agent& agent, const String* name, std::vector<Value> values,
                                Arguments rest = {}) {
  values.insert(values.end(), rest.begin(), rest.end());
  if (!agent.host().calls_own_methods()) {
    return write_values(agent, name->view() == u"log" ? Stream::Out : Stream::Error, values);
  }
  Object* console = &Console::of(agent);
  TRY(call(agent, TRY(get(agent, console, name)), console, values));
  return Value::undefined();
}

template <typename Format>
Completion<Value> formatted(Agent& agent, Format format) {
  ObservationScope scope;
  return derive_text(agent, scope, TRY(format()));
}

template <Stream Where>
Completion<Value> log(Agent& agent, const Call& args) {
  return write_values(agent, Where, args.arguments);
}

Completion<InspectOptions> read_options(Agent& agent, Value given) {
  InspectOptions options{.custom_inspect = false};
  if (!given.is_object()) return options;
  for (const PropertyKey key : TRY(enumerable_own_keys(agent, given.as_object()))) {
    const Value value = TRY(get(agent, given, key));
    if (key == "depth"_s) {
      options.depth =
          value.is_null() ? std::numeric_limits<double>::infinity() : TRY(to_number(agent, value));
    } else if (key == "showHidden"_s) {
      options.show_hidden = to_boolean(value);
    } else if (key != "colors"_s || to_boolean(value)) {
      unsupported("the option " + key_to_text(key) + " of console.dir");
    }
  }
  return options;
}

Completion<Value> dir(Agent& agent, const Call& args) {
  const InspectOptions options = TRY(read_options(agent, args[1]));
  return write_line(agent, Stream::Out, [&] { return inspect_value(agent, args[0], options); });
}

Completion<Value> table(Agent& agent, const Call& args) {
  if (!args[1].is_undefined()) unsupported("console.table with a list of columns");
  if (!args[0].is_object() || is_callable(args[0])) return write_through(agent, "log"_s, {args[0]});
  Object* data = args[0].as_object();
  if (data->as_if<Array>() == nullptr && data->as_if<Object>() == nullptr) {
    unsupported("console.table of a " + std::string(data->object_class().name));
  }
  if (!agent.rules.has(Change::Node20Messages)) unsupported("console.table before Node 20");
  const Value text = TRY(formatted(agent, [&] { return format_table(agent, data); }));
  return write_through(agent, "log"_s, {text});
}

Completion<Value> trace(Agent& agent, const Call& args) {
  const Value text = TRY(formatted(agent, [&]() -> Completion<Text> {
    const Text message = TRY(format_values(agent, args.arguments));
    return (message.empty() ? u"Trace" : u"Trace: " + message) + mark(SpanKind::Frames, u"");
  }));
  return write_through(agent, "error"_s, {text});
}

Completion<Value> check(Agent& agent, const Call& args) {
  if (to_boolean(args[0])) return Value::undefined();
  if (args.arguments.size() < 2 ||
      (!args[1].is_string() && agent.rules.has(Change::AssertHeadingStandsAlone))) {
    return write_through(agent, "warn"_s, {"Assertion failed"_s}, args.from(1));
  }
  const Value heading = TRY(apply(agent, Arithmetic::Add, "Assertion failed: "_s, args[1]));
  return write_through(agent, "warn"_s, {heading}, args.from(2));
}

Completion<Value> group(Agent& agent, const Call& args) {
  if (!args.arguments.empty()) TRY(write_through(agent, "log"_s, {}, args.arguments));
  Console::of(agent).indentation += kGroupIndentation;
  return Value::undefined();
}

Completion<Value> group_end(Agent& agent, const Call& /*args*/) {
  std::size_t& indentation = Console::of(agent).indentation;
  if (indentation != 0) indentation -= kGroupIndentation;
  return Value::undefined();
}

Completion<Value> label_of(Agent& agent, const Call& args) {
  return args[0].is_undefined() ? "default"_s : TRY(to_string(agent, args[0]));
}

// Node emits a process warning.
[[noreturn]] void warn_about_label(const Call& args) {
  unsupported("the warning that console." + to_utf8(args.callee->name()) + " gives for this label");
}

Completion<Value> count(Agent& agent, const Call& args) {
  const Value label = TRY(label_of(agent, args));
  Value& total = Console::of(agent).counts.find_or_add(agent, label).value;
  total = total.is_undefined() ? Value::number(1) : MUST(apply(agent, Unary::Increment, total));
  const std::array<Value, 3> parts{"%s: %d"_s, label, total};
  return write_through(agent, "log"_s,
                       {TRY(formatted(agent, [&] { return format_values(agent, parts); }))});
}

Completion<Value> count_reset(Agent& agent, const Call& args) {
  if (!Console::of(agent).counts.remove(agent, TRY(label_of(agent, args)))) warn_about_label(args);
  return Value::undefined();
}

Value read_timer_clock(Agent& agent) {
  if (agent.host().calls_own_methods()) {
    const Value process = peek(agent, agent.realm->global, "process"_s);
    if (process.is_object()) require_original(agent, *process.as_object(), "hrtime"_s);
  }
  return agent.host().read_clock(agent, ClockKind::Monotonic);
}

Completion<Value> start_timer(Agent& agent, const Call& args) {
  const Value label = TRY(label_of(agent, args));
  Value& start = Console::of(agent).timers.find_or_add(agent, label).value;
  if (!start.is_undefined()) warn_about_label(args);
  start = read_timer_clock(agent);
  return Value::undefined();
}

// lib/internal/util/debuglog.js, formatTime
std::string duration_text(double milliseconds) {
  const auto minutes = static_cast<std::int64_t>(milliseconds / 60'000);
  const double seconds = milliseconds / 1000 - static_cast<double>(minutes) * 60;
  if (minutes >= 60) {
    return fmt::format("{}:{:02}:{:06.3f} (h:mm:ss.mmm)", minutes / 60, minutes % 60, seconds);
  }
  if (minutes != 0) return fmt::format("{}:{:06.3f} (m:ss.mmm)", minutes, seconds);
  return seconds >= 1 ? fmt::format("{:.3f}s", seconds) : fmt::format("{:.6g}ms", milliseconds);
}

template <bool Ends>
Completion<Value> read_timer(Agent& agent, const Call& args) {
  const Value label = TRY(label_of(agent, args));
  OrderedTable& timers = Console::of(agent).timers;
  const OrderedTable::Entry* timer = timers.find(agent, label);
  if (timer == nullptr) warn_about_label(args);
  const Value now = read_timer_clock(agent);
  const double elapsed = now.face_value().as_number() - timer->value.face_value().as_number();
  if (Ends) timers.remove(agent, label);
  const Value duration =
      variable_string(agent, SpanKind::Duration, make_string(agent, duration_text(elapsed)));
  return write_through(agent, "log"_s, {"%s: %s"_s, label, duration},
                       Ends ? Arguments() : args.from(1));
}

// It does nothing unless the output is a terminal.
Completion<Value> clear(Agent& /*agent*/, const Call& /*args*/) { return Value::undefined(); }

constexpr Builtin console_method(const String* name, NativeBody body) {
  return method(name, 0, body).with(kPlain).replaceable();
}

constexpr std::array kMethods{
    console_method("log"_s, log<Stream::Out>),
    console_method("info"_s, log<Stream::Out>),
    console_method("debug"_s, log<Stream::Out>),
    console_method("warn"_s, log<Stream::Error>),
    console_method("error"_s, log<Stream::Error>),
    console_method("dir"_s, dir),
    console_method("time"_s, start_timer),
    console_method("timeEnd"_s, read_timer<true>),
    console_method("timeLog"_s, read_timer<false>),
    console_method("trace"_s, trace),
    console_method("assert"_s, check),
    console_method("clear"_s, clear),
    console_method("count"_s, count),
    console_method("countReset"_s, count_reset),
    console_method("group"_s, group),
    console_method("groupEnd"_s, group_end),
    console_method("table"_s, table),
    console_method("dirxml"_s, log<Stream::Out>),
    console_method("groupCollapsed"_s, group),
    missing("profile profileEnd timeStamp context").with(kPlain),
    missing("createTask").with(kPlain).since(Change::Node20Additions),
    missing("_stdout _stderr _times _ignoreErrors _stdoutErrorHandler _stderrErrorHandler"),
    to_string_tag<"console">().since(Change::Node12Additions),
};

}  // namespace

const Intrinsic kConsole{[](Agent& agent) -> Object* {
  Object* console = agent.make<Console>(agent.intrinsic(kObjectPrototype), kMethods);
  // Only Node's has its class as a property.
  if (agent.host().calls_own_methods()) {
    console->append(agent, "Console"_s, Value()).kind = Property::Kind::Missing;
  }
  return console;
}};

}  // namespace tickwise
