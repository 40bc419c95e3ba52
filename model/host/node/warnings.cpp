#include "model/host/node/warnings.h"

#include <array>

#include "model/builtins/builtins.h"
#include "model/builtins/globals.h"
#include "model/builtins/support.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/host/node/replacements.h"
#include "model/host/node/standard_streams.h"
#include "model/runtime/printing.h"
#include "model/runtime/tracking.h"

namespace tickwise::node {
namespace {

// Holds the `console.error` that the first warning found, which Node keeps for all the others.
const Intrinsic kPrinter(make_object);

Completion<bool> is_switched_on(Agent& agent, const String* name) {
  Object* process = agent.existing(kProcess);
  return process != nullptr && to_boolean(TRY(get(agent, process, name)));
}

Completion<bool> is_error(Agent& agent, Value value) {
  return instance_of(agent, value, agent.intrinsic(kErrorConstructor));
}

Completion<bool> is_deprecation(Agent& agent, Value warning) {
  return same_value(TRY(get(agent, warning, "name"_s)), "DeprecationWarning"_s);
}

Completion<Value> deliver_warning(Agent& agent, const Call& call) {
  agent.intrinsic(kProcess);
  TRY(emit_on_process(agent, "warning"_s, {call[0]}));
  return Value::undefined();
}

Completion<Value> throw_warning(Agent& agent, const Call& call) {
  return agent.throw_value(call.captured(0));
}

// createWarningObject, from the arguments of emitWarning. Gives the first if that is no string.
Completion<Value> warning_from(Agent& agent, const Call& call) {
  Value type = call[1];
  Value code = call[2];
  Value detail;
  if (is_callable(type)) {
    type = code = Value::undefined();
  } else if (type.is_object() && type.as_if<Array>() == nullptr) {
    code = TRY(get(agent, call[1], "code"_s));
    detail = TRY(get(agent, call[1], "detail"_s));
    type = TRY(get(agent, call[1], "type"_s));
    if (!to_boolean(type)) type = Value::undefined();
  }
  if (is_callable(code)) code = Value::undefined();
  if (!type.is_undefined() && !type.is_string()) {
    return throw_invalid_argument(agent, "type", "of type string", type);
  }
  if (!code.is_undefined() && !code.is_string()) {
    return throw_invalid_argument(agent, "code", "of type string", code);
  }
  if (!call[0].is_string()) return call[0];
  Object* warning = make_error(agent, kErrorPrototype, "");
  warning->put(agent, "message"_s, call[0], kHidden);
  warning->append(agent, "name"_s, to_boolean(type) ? type : "Warning"_s);
  if (code.is_string()) warning->append(agent, "code"_s, code);
  if (detail.is_string()) warning->append(agent, "detail"_s, detail);
  return warning;
}

// What Node hands to `console.error`, where the process's number is anyone's guess.
Completion<Value> text_of(Agent& agent, Value warning, bool has_hint) {
  const bool deprecates = TRY(is_deprecation(agent, warning));
  if (TRY(is_switched_on(agent, "traceProcessWarnings"_s)) ||
      (deprecates && TRY(is_switched_on(agent, "traceDeprecation"_s)))) {
    unsupported("reading a warning with its stack");
  }
  TextBuilder text(agent);
  text.append(u"(node:");
  TRY(text.append_value(Value::number(1000).tracked_as(Tracking::Varying)));
  text.append(u") ");
  if (const Value code = TRY(get(agent, warning, "code"_s)); to_boolean(code)) {
    text.append(u"[");
    TRY(text.append_value(code));
    text.append(u"] ");
  }
  TRY(text.append_value(warning));
  if (const Value detail = TRY(get(agent, warning, "detail"_s)); detail.is_string()) {
    text.append(u"\n");
    TRY(text.append_value(detail));
  }
  if (has_hint) {
    text.append(deprecates ? u"\n(Use `node --trace-deprecation"
                           : u"\n(Use `node --trace-warnings");
    text.append(u" ...` to show where the warning was created)");
  }
  return text.finish();
}

// For a warning that goes straight to standard error, and whose message may be unreadable.
std::string summary_of(Agent& agent, Object& warning) {
  const Property* message = warning.find_own(agent, "message"_s);
  if (message == nullptr || message->kind != Property::Kind::Missing)
    return describe(agent, &warning);
  const Value text = message->value;
  return describe(agent, &warning) + ": " + describe(agent, text);
}

void call_emit_warning(Agent& agent, Arguments arguments) {
  Object* process = agent.existing(kProcess);
  if (process != nullptr) {
    invoke_replacement(agent, *process, "emitWarning"_s, arguments);
  } else if (process_emit_warning(agent, {.arguments = arguments}).threw()) {
    unsupported("an exception inside one of Node's own warnings");
  }
}

}  // namespace

Completion<Value> process_emit_warning(Agent& agent, const Call& call) {
  const Value warning = TRY(warning_from(agent, call));
  if (!TRY(is_error(agent, warning))) unsupported("a warning that is no string and no error");
  const bool deprecates = TRY(is_deprecation(agent, warning));
  if (deprecates && TRY(is_switched_on(agent, "noDeprecation"_s))) return Value::undefined();
  if (deprecates && TRY(is_switched_on(agent, "throwDeprecation"_s))) {
    if (!agent.rules.has(Change::Node18Messages)) unsupported("this Node's `throwDeprecation`");
    queue_tick(agent, {make_function(agent, throw_warning, 0, {warning})});
  } else {
    queue_tick(agent, {make_function(agent, deliver_warning, 1, {}, "doEmitWarning"_s), warning});
  }
  return Value::undefined();
}

// onWarning
Completion<Value> print_warning(Agent& agent, const Call& event) {
  const Value warning = event[0];
  if (!TRY(is_error(agent, warning)) ||
      (TRY(is_deprecation(agent, warning)) && TRY(is_switched_on(agent, "noDeprecation"_s)))) {
    return Value::undefined();
  }
  const bool is_first = agent.existing(kPrinter) == nullptr;
  if (is_first) {
    const Value error = TRY(get(agent, agent.intrinsic(kConsole), "error"_s));
    agent.intrinsic(kPrinter)->append(agent, "error"_s, error);
  }
  const Value printer = peek(agent, agent.intrinsic(kPrinter), "error"_s);
  if (printer.as_if<NativeFunction>() != nullptr &&
      peek(agent, warning.as_object(), "toString"_s).as_if<NativeFunction>() != nullptr &&
      same_value(peek(agent, printer.as_object(), "name"_s), "error"_s) &&
      console_writer_for(agent, Stream::Error) == nullptr) {
    const ObservationScope not_compared;
    print_report(agent, "(node) " + summary_of(agent, *warning.as_object()) + '\n');
    return Value::undefined();
  }
  if (!agent.rules.has(Change::Node18Messages))
    unsupported("reading the text of this Node's warnings");
  TRY(call(agent, printer, Value::undefined(), {TRY(text_of(agent, warning, is_first))}));
  return Value::undefined();
}

void emit_warning(Agent& agent, Object& warning) {
  call_emit_warning(agent, std::array<Value, 1>{&warning});
}

void emit_warning(Agent& agent, const String* name, Value message, const String* code) {
  const std::array<Value, 3> arguments{message, name, code != nullptr ? code : Value()};
  call_emit_warning(agent, Arguments(arguments).first(code != nullptr ? 3 : 2));
}

}  // namespace tickwise::node
