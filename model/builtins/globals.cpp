// https://tc39.es/ecma262/#sec-global-object
#include "model/builtins/globals.h"

#include <cmath>
#include <limits>

#include "model/async/disposal.h"
#include "model/builtins/builtins.h"
#include "model/builtins/support.h"
#include "model/builtins/typed_array.h"

namespace tickwise {
namespace {

Completion<Value> global_is_finite(Agent& agent, const Call& args) {
  return Value::boolean(std::isfinite(TRY(to_number(agent, args[0]))));
}

Completion<Value> global_is_nan(Agent& agent, const Call& args) {
  return Value::boolean(std::isnan(TRY(to_number(agent, args[0]))));
}

constexpr std::array kGlobals{
    intrinsic("Promise"_s, kPromiseConstructor),
    intrinsic("Object"_s, kObjectConstructor),
    intrinsic("Function"_s, kFunctionConstructor),
    intrinsic("Array"_s, kArrayConstructor),
    intrinsic("Number"_s, kNumberConstructor),
    intrinsic("parseFloat"_s, kParseFloat),
    intrinsic("parseInt"_s, kParseInt),
    constant<std::numeric_limits<double>::infinity()>("Infinity"_s),
    constant<std::numeric_limits<double>::quiet_NaN()>("NaN"_s),
    computed(
        "undefined"_s, [](Agent&, Object&) { return Value::undefined(); }, kFrozen),
    intrinsic("Boolean"_s, kBooleanConstructor),
    intrinsic("Symbol"_s, kSymbolConstructor),
    intrinsic("Error"_s, kErrorConstructor),
    include(kErrorSubclassGlobals),
    computed("globalThis"_s, [](Agent&, Object& global) -> Value { return &global; })
        .since(Change::Es2019Library),
    intrinsic("BigInt"_s, kBigIntConstructor),
    intrinsic("Proxy"_s, kProxyConstructor),
    intrinsic("Reflect"_s, kReflect),
    method("isFinite"_s, 1, global_is_finite),
    method("isNaN"_s, 1, global_is_nan),
    intrinsic("String"_s, kStringConstructor),
    intrinsic("Date"_s, kDateConstructor),
    intrinsic("RegExp"_s, kRegExpConstructor),
    intrinsic("JSON"_s, kJson),
    intrinsic("Math"_s, kMath),
    intrinsic("Map"_s, kMapConstructor),
    intrinsic("Set"_s, kSetConstructor),
    intrinsic("WeakMap"_s, kWeakMapConstructor),
    intrinsic("WeakSet"_s, kWeakSetConstructor),
    include(kUriGlobals),
    intrinsic("ArrayBuffer"_s, kArrayBufferConstructor),
    include(kTypedArrayGlobals),
    intrinsic("DataView"_s, kDataViewConstructor),
    missing("eval escape unescape Intl WebAssembly SharedArrayBuffer Atomics"),
    missing("FinalizationRegistry WeakRef").since(Change::Es2021Library),
    missing("Iterator").since(Change::Es2024Library),
    intrinsic("DisposableStack"_s, kDisposableStackConstructor).since(Change::Es2025Library),
    intrinsic("AsyncDisposableStack"_s, kAsyncDisposableStackConstructor)
        .since(Change::Es2025Library),
    missing("Temporal").since(Change::Es2026Library),  // in the builds that enable it
};
constexpr BuiltinTable kEach = kGlobals;
constexpr std::array kAll{include(kEach).replaceable()};

}  // namespace

const BuiltinTable kLanguageGlobals = kAll;

}  // namespace tickwise
