#include "model/host/node/util_module.h"

#include <array>
#include <limits>

#include "model/builtins/inspect.h"
#include "model/builtins/support.h"
#include "model/builtins/symbol.h"
#include "model/builtins/typed_array.h"
#include "model/host/node/deep_equality.h"
#include "model/host/node/modules.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/host/node/promise_timers.h"
#include "model/host/node/replacements.h"
#include "model/host/node/timers_api.h"
#include "model/host/node/warnings.h"
#include "model/host/web/text_encoding.h"
#include "model/runtime/computing_time.h"
#include "model/runtime/variable_text.h"

namespace tickwise::node {
namespace {

const Symbol* promisify_symbol(Agent& agent) {
  return register_symbol(agent, "nodejs.util.promisify.custom"_s);
}

Completion<Value> settle_from_callback(Agent& agent, const Call& result) {
  const bool has_failed = to_boolean(result[0]);
  return call(agent, result.captured(has_failed ? 1 : 0), Value(), {result[has_failed ? 0 : 1]});
}

Completion<Value> call_promisified(Agent& agent, const Call& request) {
  const PromiseCapability outcome = create_resolving_functions(agent, *make_promise(agent));
  std::vector<Value> arguments(request.arguments.begin(), request.arguments.end());
  arguments.emplace_back(make_function(agent, settle_from_callback, 1,
                                       {outcome.resolve_function, outcome.reject_function}));
  const Completion<Value> result = call(agent, request.captured(0), request.this_value, arguments);
  if (result.threw()) {
    TRY(outcome.reject(agent, agent.exception()));
  } else if (result.take().as_if<Promise>() != nullptr &&
             agent.rules.has(Change::PromisifyWarnsOfPromise)) {
    emit_warning(agent, "DeprecationWarning"_s,
                 "Calling promisify on a function that returns a Promise is likely a mistake."_s,
                 "DEP0174"_s);
  }
  return outcome.promise;
}

Completion<void> copy_own_properties(Agent& agent, Object* target, Object* source) {
  const std::vector<PropertyKey> keys = TRY(source->own_keys(agent));
  for (const PropertyKey key : keys) {
    if (const auto descriptor = TRY(source->get_own_property(agent, key))) {
      TRY(define_property_or_throw(agent, target, key, *descriptor));
    }
  }
  return {};
}

Completion<Value> promisify(Agent& agent, const Call& call) {
  Object* original = TRY(require_function(agent, call[0], "original"));
  const Symbol* key = promisify_symbol(agent);
  const Value custom = TRY(get(agent, original, key));
  Object* result = nullptr;
  if (to_boolean(custom)) {
    result = TRY(require_function(agent, custom, "util.promisify.custom"));
  } else {
    result = make_function(agent, call_promisified, 0, {original});
    TRY(result->set_prototype_of(agent, TRY(original->get_prototype_of(agent))));
    TRY(copy_own_properties(agent, result, original));
  }
  TRY(define_property_or_throw(agent, result, key,
                               PropertyDescriptor::data(result, kConfigurable)));
  return result;
}

Completion<Value> get_promise_timer(Agent& agent, const Call& call) {
  return get(agent, agent.intrinsic(kPromiseTimersModule), call.captured(0).as_string());
}

// The timers get their promise forms here, so that a run without `util` pays nothing for them.
Value make_promisify(Agent& agent, Object& /*exports*/) {
  const Symbol* key = promisify_symbol(agent);
  const auto link = [&](const Intrinsic& timer, const String* name) {
    Object* getter = make_function(agent, get_promise_timer, 0, {name}, "get"_s);
    agent.intrinsic(timer)->put_accessor(agent, key, getter, Value(), kEnumerable);
  };
  link(kSetTimeout, "setTimeout"_s);
  link(kSetImmediate, "setImmediate"_s);
  static constexpr std::array kRows{
      function_basics(),
      computed(
          "custom"_s, [](Agent& caller, Object&) -> Value { return promisify_symbol(caller); },
          kPlain),
      missing("prototype"),
  };
  return make_constructor(agent, "promisify"_s, 1, promisify, kRows);
}

Completion<Value> call_back(Agent& agent, const Call& tick) {
  return call(agent, tick.captured(0), tick.captured(1), tick.arguments);
}

// callbackifyOnRejected
Completion<Value> report_rejection(Agent& agent, const Call& tick) {
  return call(agent, tick[1], Value(), {tick[0]});
}

template <bool Fulfilled>
Completion<Value> pass_to_callback(Agent& agent, const Call& outcome) {
  if (!Fulfilled && !to_boolean(outcome[0])) unsupported("callbackify of a falsy rejection");
  if (Fulfilled) {
    queue_tick(agent, {outcome.captured(0), Value::null(), outcome[0]});
  } else {
    queue_tick(agent, {make_function(agent, report_rejection, 2), outcome[0], outcome.captured(0)});
  }
  return Value::undefined();
}

Completion<Value> call_callbackified(Agent& agent, const Call& request) {
  const Value last = request.arguments.empty() ? Value() : request.arguments.back();
  if (!is_callable(last)) unsupported("a call of a callbackified function without a callback");
  Object* callback = make_function(agent, call_back, 0, {last, request.this_value});
  const Value promise = TRY(call(agent, request.captured(0), request.this_value,
                                 request.arguments.first(request.arguments.size() - 1)));
  TRY(invoke_method(agent, promise, "then"_s,
                    {make_function(agent, pass_to_callback<true>, 1, {callback}),
                     make_function(agent, pass_to_callback<false>, 1, {callback})}));
  return Value::undefined();
}

Completion<Value> callbackify(Agent& agent, const Call& call) {
  Object* original = TRY(require_function(agent, call[0], "original"));
  Object* result = make_function(agent, call_callbackified, 0, {original});
  TRY(copy_own_properties(agent, result, original));
  if (!agent.rules.has(Change::CallbackifyRenames)) return result;
  const auto extend = [&](const String* key, Value more) {
    const Value old = peek(agent, result, key);
    if (old.type() != more.type()) return;
    result->put(agent, key, MUST(apply(agent, Arithmetic::Add, old, more)), kConfigurable);
  };
  extend("length"_s, Value::number(1));
  extend("name"_s, "Callbackified"_s);
  return result;
}

Completion<Value> deep_strict_equal(Agent& agent, const Call& call) {
  if (to_boolean(call[2])) unsupported("the options of util.isDeepStrictEqual");
  return Value::boolean(TRY(is_deep_strict_equal(agent, call[0], call[1])));
}

template <typename T>
Completion<Value> is_of_class(Agent& /*agent*/, const Call& call) {
  return Value::boolean(call[0].as_if<T>() != nullptr);
}

Completion<Value> is_view(Agent& /*agent*/, const Call& call) {
  return Value::boolean(BufferView::from(call[0]) != nullptr);
}

Completion<Value> is_uint8_array(Agent& /*agent*/, const Call& call) {
  return Value::boolean(as_uint8_array(call[0]) != nullptr);
}

constexpr std::array kTypeTests{
    method("isPromise"_s, 0, is_of_class<Promise>).with(kPlain),
    method("isArrayBuffer"_s, 0, is_of_class<ArrayBuffer>).with(kPlain),
    method("isAnyArrayBuffer"_s, 0, is_of_class<ArrayBuffer>).with(kPlain),
    method("isArrayBufferView"_s, 1, is_view).with(kPlain),
    method("isDataView"_s, 1, is_of_class<DataView>).with(kPlain),
    method("isTypedArray"_s, 1, is_of_class<TypedArray>).with(kPlain),
    method("isUint8Array"_s, 1, is_uint8_array).with(kPlain),
    missing("isArgumentsObject isAsyncFunction "
            "isBigInt64Array isBigIntObject isBigUint64Array isBooleanObject isBoxedPrimitive "
            "isCryptoKey isDate isEventTarget isExternal isFloat16Array isFloat32Array "
            "isFloat64Array isGeneratorFunction isGeneratorObject isInt16Array isInt32Array "
            "isInt8Array isKeyObject isMap isMapIterator isModuleNamespaceObject isNativeError "
            "isNumberObject isProxy isRegExp isSet isSetIterator isSharedArrayBuffer "
            "isStringObject isSymbolObject isUint16Array isUint32Array "
            "isUint8ClampedArray isWeakMap isWeakSet isWebAssemblyCompiledModule")
        .with(kPlain),
};
const Intrinsic kTypes(module_exports<kTypeTests>);

Completion<Value> inherits(Agent& agent, const Call& call) {
  const Value child = call[0].is_object() ? TRY(get(agent, call[0], "prototype"_s)) : Value();
  const Value parent = call[1].is_object() ? TRY(get(agent, call[1], "prototype"_s)) : Value();
  if (!child.is_object() || !parent.is_object() ||
      !TRY(child.as_object()->set_prototype_of(agent, parent.as_object()))) {
    unsupported("these arguments of util.inherits");
  }
  TRY(define_property_or_throw(agent, call[0].as_object(), "super_"_s,
                               PropertyDescriptor::data(call[1], kHidden)));
  return Value::undefined();
}

Completion<InspectOptions> read_inspect_options(Agent& agent, const Call& call) {
  InspectOptions options;
  if (call.arguments.size() < 2) return options;
  if (call.arguments.size() > 2 || !call[1].is_object())
    unsupported("these options of util.inspect");
  const std::vector<PropertyKey> keys = TRY(enumerable_own_keys(agent, call[1].as_object()));
  for (const PropertyKey key : keys) {
    const Value depth = TRY(get(agent, call[1], key));
    if (key != "depth"_s || !(depth.is_null() || depth.is_number())) {
      unsupported("the option `" + key_to_text(key) + "` of util.inspect");
    }
    options.depth = depth.is_null() ? std::numeric_limits<double>::infinity() : depth.as_number();
  }
  return options;
}

Completion<Value> inspect_to_string(Agent& agent, const Call& call) {
  note_slow_operation(agent);
  const InspectOptions options = TRY(read_inspect_options(agent, call));
  ObservationScope scope;
  return derive_text(agent, scope, TRY(inspect_value(agent, call[0], options)));
}

Completion<Value> format_to_string(Agent& agent, const Call& call) {
  note_slow_operation(agent);
  ObservationScope scope;
  return derive_text(agent, scope, TRY(format_values(agent, call.arguments)));
}

constexpr std::array kInspectRows{
    function_basics(),
    computed(
        "custom"_s,
        [](Agent& agent, Object&) -> Value {
          return register_symbol(agent, "nodejs.util.inspect.custom"_s);
        },
        kPlain),
    missing("prototype defaultOptions colors styles replDefaults"),
};

constexpr std::array kExports{
    computed("promisify"_s, make_promisify, kPlain).replaceable(),
    exported("callbackify"_s, 1, callbackify),
    exported("isDeepStrictEqual"_s, 2, deep_strict_equal),
    intrinsic("types"_s, kTypes).with(kPlain),
    exported("inherits"_s, 2, inherits),
    exported("format"_s, 0, format_to_string),
    computed(
        "inspect"_s,
        [](Agent& agent, Object&) -> Value {
          return make_constructor(agent, "inspect"_s, 2, inspect_to_string, kInspectRows);
        },
        kPlain)
        .replaceable(),
    exported("TextDecoder"_s, web::kTextDecoderConstructor),
    exported("TextEncoder"_s, web::kTextEncoderConstructor),
    missing("_errnoException _exceptionWithHostPort _extend aborted "
            "convertProcessSignalToExitCode debounce debug debuglog deprecate diff error "
            "formatWithOptions getCallSite getCallSites getSystemErrorMap getSystemErrorMessage "
            "getSystemErrorName isArray isBoolean isBuffer isDate isError "
            "isFunction isNull isNullOrUndefined isNumber isObject isPrimitive isRegExp isString "
            "isSymbol isUndefined log markPromiseAsHandled MIMEParams MIMEType parseArgs parseEnv "
            "print puts setTraceSigInt stripVTControlCharacters styleText "
            "isPartialDeepStrictEqual throttle toUSVString transferableAbortController "
            "transferableAbortSignal")
        .with(kPlain),
};

}  // namespace

const Intrinsic kUtilModule(module_exports<kExports>);

}  // namespace tickwise::node
