#include "model/host/node/modules.h"

#include <array>

#include "model/builtins/builtins.h"
#include "model/host/node/assert_module.h"
#include "model/host/node/async_context.h"
#include "model/host/node/buffer.h"
#include "model/host/node/clocks.h"
#include "model/host/node/commonjs.h"
#include "model/host/node/crypto_module.h"
#include "model/host/node/event_emitter.h"
#include "model/host/node/file_calls.h"
#include "model/host/node/message_port.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/path_module.h"
#include "model/host/node/process.h"
#include "model/host/node/promise_timers.h"
#include "model/host/node/streams.h"
#include "model/host/node/timers_api.h"
#include "model/host/node/util_module.h"
#include "model/interpreter/closure.h"
#include "model/interpreter/module.h"
#include "model/runtime/array.h"
#include "model/runtime/strings.h"

namespace tickwise::node {
namespace {

struct BuiltinModule {
  std::u16string_view name;
  const Intrinsic* exports;
  Change since = Change::None;
};

constexpr auto kModules = std::to_array<BuiltinModule>({
    {.name = u"assert", .exports = &kAssertModule},
    {.name = u"assert/strict", .exports = &kStrictAssertModule, .since = Change::Node15Additions},
    {.name = u"async_hooks", .exports = &kAsyncHooksModule, .since = Change::Node18Additions},
    {.name = u"buffer", .exports = &kBufferModule},
    {.name = u"console", .exports = &kConsole},
    {.name = u"crypto", .exports = &kCryptoModule, .since = Change::Node18Additions},
    {.name = u"events", .exports = &kEventEmitterConstructor},
    {.name = u"fs", .exports = &kFsModule},
    {.name = u"fs/promises", .exports = &kFsPromisesModule, .since = Change::Node14Additions},
    {.name = u"module", .exports = &kModuleModule, .since = Change::Node14Additions},
    {.name = u"path", .exports = &kPathModule},
    {.name = u"perf_hooks", .exports = &kPerfHooksModule},
    {.name = u"process", .exports = &kProcess},
    {.name = u"stream", .exports = &kStreamModule},
    {.name = u"stream/consumers", .exports = &kStreamConsumersModule},
    {.name = u"stream/promises", .exports = &kStreamPromisesModule},
    {.name = u"stream/web", .exports = &kWebStreamsModule},
    {.name = u"string_decoder", .exports = &kStringDecoderModule},
    {.name = u"timers", .exports = &kTimersModule},
    {.name = u"timers/promises",
     .exports = &kPromiseTimersModule,
     .since = Change::Node15Additions},
    {.name = u"util", .exports = &kUtilModule},
    // Until then a port was an EventEmitter, which the model does not have.
    {.name = u"worker_threads", .exports = &kWorkerThreadsModule, .since = Change::Node15Additions},
});

constexpr std::u16string_view kScheme = u"node:";
constexpr std::u16string_view kRealNames =
    u" assert assert/strict async_hooks buffer child_process cluster console constants crypto "
    u"dgram "
    u"diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector "
    u"inspector/promises module net os path path/posix path/win32 perf_hooks process punycode "
    u"querystring readline readline/promises repl stream stream/consumers stream/promises "
    u"stream/web string_decoder sys timers timers/promises tls trace_events tty url util "
    u"util/types v8 vm wasi worker_threads zlib ";

// Its names are the enumerable own properties of the exports, looked up when they are needed.
class BuiltinFacade final : public Module {
 public:
  explicit BuiltinFacade(Object& of) : exports(&of) {}

  Resolution resolve_export(Agent& agent, const String* name, ResolveSet& /*seen*/) override {
    if (name->view() == u"default") return {Resolution::Kind::Found, exports};
    Completion<bool> is_there = exports->has_enumerable_own(agent, key_of(name));
    if (is_there.threw() || !is_there.take()) return {};
    Completion<Value> value = tickwise::get(agent, exports, key_of(name));
    // Node copies the exports when the module is first imported.
    const auto* closure = value.threw() ? nullptr : value.take().as_if<interpreter::Closure>();
    if (value.threw() || (closure != nullptr && !closure->code.is_in_library()))
      unsupported("importing an export that the program has replaced");
    return {Resolution::Kind::Found, value.take()};
  }
  void add_exported_names(Agent& /*agent*/, std::vector<const String*>& /*names*/,
                          std::vector<const Module*>& /*seen*/) override {
    unsupported("listing the exports of one of Node's modules");
  }
  Value missing_export_message(Agent& /*agent*/, const String* /*specifier*/,
                               const String* name) override {
    unsupported("the import `" + to_utf8(name) + "`");
  }
  void trace(Tracer& tracer) override {
    Module::trace(tracer);
    tracer(exports);
  }

  Object* exports;

 private:
  Completion<Value> execute(Agent& /*agent*/) override { return Value::undefined(); }
};

const Intrinsic kFacades([](Agent& agent) -> Object* { return make_array(agent); });

}  // namespace

bool names_builtin_module(std::u16string_view specifier) {
  return specifier.starts_with(kScheme) ||
         kRealNames.find(u' ' + std::u16string(specifier) + u' ') != std::u16string_view::npos;
}

Object* find_builtin_module(Agent& agent, std::u16string_view name) {
  for (const BuiltinModule& module : kModules) {
    if (module.name == name && agent.rules.has(module.since))
      return agent.intrinsic(*module.exports);
  }
  return nullptr;
}

Object* require_builtin_module(Agent& agent, std::u16string_view specifier, bool is_import) {
  const bool takes_scheme =
      agent.rules.has(is_import ? Change::Node12Additions : Change::Node14Additions);
  Object* exports = find_builtin_module(
      agent, specifier.substr(takes_scheme && specifier.starts_with(kScheme) ? kScheme.size() : 0));
  if (exports == nullptr)
    unsupported("the module '" + to_utf8(make_string(agent, specifier)) + "'");
  return exports;
}

Module* builtin_facade(Agent& agent, Object& exports) {
  auto* facades = static_cast<Array*>(agent.intrinsic(kFacades));
  for (const Value one : facades->elements()) {
    auto* facade = static_cast<BuiltinFacade*>(one.as_object());
    if (facade->exports == &exports) return facade;
  }
  auto* facade = agent.make<BuiltinFacade>(exports);
  facades->push(agent.heap, facade);
  return facade;
}

}  // namespace tickwise::node
