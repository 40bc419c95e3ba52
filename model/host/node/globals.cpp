#include "model/host/node/globals.h"

#include <array>

#include "model/builtins/builtins.h"
#include "model/host/node/buffer.h"
#include "model/host/node/clocks.h"
#include "model/host/node/message_port.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/process.h"
#include "model/host/node/replacements.h"
#include "model/host/node/streams.h"
#include "model/host/node/timers_api.h"
#include "model/host/node/warnings.h"
#include "model/host/queue_microtask.h"
#include "model/host/web/abort.h"
#include "model/host/web/dom_exception.h"
#include "model/host/web/event.h"
#include "model/host/web/structured_clone.h"
#include "model/host/web/text_encoding.h"
#include "model/runtime/native.h"

namespace tickwise::node {
namespace {

Completion<Value> require_callback(Agent& agent, Value value) {
  return TRY(require_function(agent, value, "callback"));
}

// The deprecated names of `global`: setupGlobalProxy in lib/internal/bootstrap/node.js (Node 12).
// Only the first use of either warns, and this exists from then on.
const Intrinsic kHasWarned(make_object);

void warn_once(Agent& agent, const String* name) {
  if (agent.existing(kHasWarned) != nullptr) return;
  agent.intrinsic(kHasWarned);
  emit_warning(agent, "DeprecationWarning"_s,
               make_string(agent, "'" + to_utf8(name) + "' is deprecated, use 'global'"),
               "DEP0016"_s);
}

template <AsciiLiteral Name>
constexpr Builtin old_name_of_global() {
  const NativeBody get = [](Agent& agent, const Call&) -> Completion<Value> {
    warn_once(agent, &kLiteralString<Name>);
    return agent.realm->global;
  };
  const NativeBody set = [](Agent& agent, const Call& call) -> Completion<Value> {
    warn_once(agent, &kLiteralString<Name>);
    agent.realm->global->put(agent, &kLiteralString<Name>, call[0]);
    return Value::undefined();
  };
  return accessor(&kLiteralString<Name>, get, set).replaceable().until(Change::Node14Additions);
}

constexpr std::array kGlobals{
    intrinsic("console"_s, kConsole).replaceable(),
    intrinsic("process"_s, kProcess).replaceable(),
    include(kTimerFunctions),
    exported("queueMicrotask"_s, 1, queue_microtask<require_callback>)
        .since(Change::Node12Additions),
    include(kLanguageGlobals),
    computed(
        "global"_s, [](Agent&, Object& global) -> Value { return &global; }, kPlain)
        .replaceable(),
    to_string_tag<"global">().replaceable(),
    old_name_of_global<"GLOBAL">(),
    old_name_of_global<"root">(),
    exported("performance"_s, kPerformance).since(Change::Node16Additions),
    intrinsic("Buffer"_s, kBufferConstructor).replaceable(),
    missing("URL URLSearchParams"),
    intrinsic("TextEncoder"_s, web::kTextEncoderConstructor)
        .replaceable()
        .since(Change::Node12Additions),
    intrinsic("TextDecoder"_s, web::kTextDecoderConstructor)
        .replaceable()
        .since(Change::Node12Additions),
    intrinsic("AbortController"_s, web::kAbortControllerConstructor)
        .replaceable()
        .since(Change::Node16Additions),
    intrinsic("AbortSignal"_s, web::kAbortSignalConstructor)
        .replaceable()
        .since(Change::Node16Additions),
    intrinsic("Event"_s, web::kEventConstructor).replaceable().since(Change::Node16Additions),
    intrinsic("EventTarget"_s, web::kEventTargetConstructor)
        .replaceable()
        .since(Change::Node16Additions),
    intrinsic("MessageChannel"_s, kMessageChannelConstructor)
        .replaceable()
        .since(Change::Node16Additions),
    intrinsic("MessagePort"_s, kMessagePortConstructor)
        .replaceable()
        .since(Change::Node16Additions),
    intrinsic("MessageEvent"_s, web::kMessageEventConstructor)
        .replaceable()
        .since(Change::Node16Additions),
    intrinsic("DOMException"_s, web::kDomExceptionConstructor)
        .replaceable()
        .since(Change::Node18Additions),
    exported("structuredClone"_s, 1, web::structured_clone).since(Change::Node18Additions),
    intrinsic("CustomEvent"_s, web::kCustomEventConstructor)
        .replaceable()
        .since(Change::Node20Additions),
    missing("atob btoa").since(Change::Node16Additions),
    include(kWebStreamGlobals).replaceable(),
    missing("fetch Blob BroadcastChannel FormData Headers Request Response CompressionStream "
            "DecompressionStream Performance")
        .since(Change::Node18Additions),
    missing("crypto Crypto CryptoKey SubtleCrypto File PerformanceEntry PerformanceMark "
            "PerformanceMeasure PerformanceObserver PerformanceObserverEntryList "
            "PerformanceResourceTiming")
        .since(Change::Node20Additions),
    missing("navigator Navigator WebSocket").since(Change::Node22Additions),
    missing("CloseEvent URLPattern").since(Change::Node24Additions),
    missing("ErrorEvent localStorage sessionStorage Storage QuotaExceededError")
        .since(Change::Node25Additions),
};

}  // namespace

Object* make_node_global(Agent& agent) {
  static constexpr ObjectClass kGlobalClass{"global"};
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kGlobalClass, kGlobals);
}

}  // namespace tickwise::node
