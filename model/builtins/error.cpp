// https://tc39.es/ecma262/#sec-error-objects
#include "model/builtins/globals.h"
#include "model/builtins/iterators.h"
#include "model/runtime/computing_time.h"
#include "model/runtime/variable_text.h"

namespace tickwise {
namespace {

Completion<Object*> construct_error(Agent& agent, const Call& args, const Intrinsic& fallback,
                                    Value message, Value options) {
  note_slow_operation(agent);
  auto* error = agent.make<ErrorObject>(TRY(prototype_for_call(agent, args, fallback)));
  if (!message.is_undefined()) {
    error->put(agent, "message"_s, TRY(to_string_value(agent, message)), kHidden);
  }
  if (agent.rules.has(Change::Es2022Library) && options.is_object() &&
      TRY(options.as_object()->has_property(agent, "cause"_s))) {
    error->put(agent, "cause"_s, TRY(get(agent, options, "cause"_s)), kHidden);
  }
  return error;
}

template <const Intrinsic& Prototype>
Completion<Value> error_constructor(Agent& agent, const Call& args) {
  return TRY(construct_error(agent, args, Prototype, args[0], args[1]));
}

Completion<Value> aggregate_error_constructor(Agent& agent, const Call& args) {
  Object* error = TRY(construct_error(agent, args, kAggregateErrorPrototype, args[1], args[2]));
  Array* errors = make_array(agent);
  TRY(for_each_item(agent, args[0], [&](Value item) -> Completion<void> {
    errors->push(agent.heap, item);
    return {};
  }));
  error->put(agent, "errors"_s, errors, kHidden);
  return error;
}

Completion<Value> suppressed_error_constructor(Agent& agent, const Call& args) {
  Object* error = TRY(construct_error(agent, args, kSuppressedErrorPrototype, args[2], Value()));
  error->put(agent, "error"_s, args[0], kHidden);
  error->put(agent, "suppressed"_s, args[1], kHidden);
  return error;
}

Completion<Value> error_to_string(Agent& agent, const Call& args) {
  if (args.this_value.is_object()) return error_text(agent, args.this_value.as_object());
  return throw_incompatible_receiver(agent, "Error.prototype.toString", args.this_value);
}

Completion<Value> capture_stack_trace(Agent& agent, const Call& args) {
  if (!args[0].is_object()) {
    return throw_type_error(agent, "Invalid argument " + describe(agent, args[0]));
  }
  Object* target = args[0].as_object();
  const Value stack = TRY(concatenate_text(agent, TRY(error_text(agent, target)),
                                           variable_string(agent, SpanKind::Frames, ""_s)));
  TRY(define_property_or_throw(agent, target, "stack"_s, PropertyDescriptor::data(stack, kHidden)));
  return Value::undefined();
}

Completion<Value> is_error(Agent& /*agent*/, const Call& args) {
  return Value::boolean(args[0].as_if<ErrorObject>() != nullptr);
}

constexpr std::array kStatics{
    function_basics(),
    prototype_is(kErrorPrototype),
    method("captureStackTrace"_s, 2, capture_stack_trace),
    method("isError"_s, 1, is_error).since(Change::Es2025Library),
    constant<10.0>("stackTraceLimit"_s).with(kPlain),
    missing("prepareStackTrace").since(Change::Es2023Library),
};

constexpr std::array kMethods{
    intrinsic("constructor"_s, kErrorConstructor),
    text_property<"Error">("name"_s),
    text_property<"">("message"_s),
    method("toString"_s, 0, error_to_string),
};

// https://tc39.es/ecma262/#sec-nativeerror-object-structure
template <AsciiLiteral Name, const Intrinsic& Prototype,
          NativeBody Body = error_constructor<Prototype>, std::uint8_t Length = 1>
struct Subclass {
  static constexpr std::array kOwnStatics{function_basics(), prototype_is(Prototype)};

  static Object* make_class(Agent& agent) {
    return make_constructor(agent, &kLiteralString<Name>, Length, Body, kOwnStatics,
                            agent.intrinsic(kErrorConstructor));
  }
  static inline const Intrinsic kConstructor{kStandard, make_class};
  static constexpr Builtin kGlobal = intrinsic(&kLiteralString<Name>, kConstructor);

  static constexpr std::array kRows{intrinsic("constructor"_s, kConstructor),
                                    text_property<Name>("name"_s), text_property<"">("message"_s)};
  static constexpr auto kMakePrototype = table_object<kRows, kErrorPrototype>;
};

extern const Intrinsic kEvalErrorPrototype;

using AggregateError =
    Subclass<"AggregateError", kAggregateErrorPrototype, aggregate_error_constructor, 2>;
using EvalError = Subclass<"EvalError", kEvalErrorPrototype>;
using RangeError = Subclass<"RangeError", kRangeErrorPrototype>;
using ReferenceError = Subclass<"ReferenceError", kReferenceErrorPrototype>;
using SuppressedError =
    Subclass<"SuppressedError", kSuppressedErrorPrototype, suppressed_error_constructor, 3>;
using SyntaxError = Subclass<"SyntaxError", kSyntaxErrorPrototype>;
using TypeError = Subclass<"TypeError", kTypeErrorPrototype>;
using UriError = Subclass<"URIError", kUriErrorPrototype>;

const Intrinsic kEvalErrorPrototype{kStandard, EvalError::kMakePrototype};

constexpr std::array kGlobals{
    AggregateError::kGlobal.since(Change::Es2021Library),
    EvalError::kGlobal,
    RangeError::kGlobal,
    ReferenceError::kGlobal,
    SuppressedError::kGlobal.since(Change::Es2025Library),
    SyntaxError::kGlobal,
    TypeError::kGlobal,
    UriError::kGlobal,
};

}  // namespace

Completion<Value> error_text(Agent& agent, Object* error) {
  const Value name = TRY(get(agent, error, "name"_s));
  const String* title = name.is_undefined() ? "Error"_s : TRY(to_string(agent, name));
  const Value message = TRY(get(agent, error, "message"_s));
  TextBuilder text(agent);
  const std::u16string_view detail = message.is_undefined() ? u"" : TRY(text.take_text_of(message));
  text.append(title->view());
  if (title->length != 0 && !detail.empty()) text.append(u": ");
  text.append(detail);
  return text.finish();
}

const Intrinsic kErrorConstructor{
    kStandard, constructor_object<"Error", 1, error_constructor<kErrorPrototype>, kStatics>};
const Intrinsic kErrorPrototype{kStandard, table_object<kMethods, kObjectPrototype>};
const Intrinsic kAggregateErrorPrototype{kStandard, AggregateError::kMakePrototype};
const Intrinsic kRangeErrorPrototype{kStandard, RangeError::kMakePrototype};
const Intrinsic kReferenceErrorPrototype{kStandard, ReferenceError::kMakePrototype};
const Intrinsic kSuppressedErrorPrototype{kStandard, SuppressedError::kMakePrototype};
const Intrinsic kSyntaxErrorPrototype{kStandard, SyntaxError::kMakePrototype};
const Intrinsic kTypeErrorPrototype{kStandard, TypeError::kMakePrototype};
const Intrinsic kUriErrorPrototype{kStandard, UriError::kMakePrototype};
const BuiltinTable kErrorSubclassGlobals = kGlobals;

}  // namespace tickwise
