#include "model/host/node/modules.h"

#include <array>

#include "model/builtins/builtins.h"
#include "model/host/node/assert_module.h"
#include "model/host/node/clocks.h"
#include "model/host/node/event_emitter.h"
#include "model/host/node/message_port.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/path_module.h"
#include "model/host/node/process.h"
#include "model/host/node/promise_timers.h"
#include "model/host/node/read_file.h"
#include "model/host/node/timers_api.h"
#include "model/host/node/util_module.h"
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
    {.name = u"console", .exports = &kConsole},
    {.name = u"events", .exports = &kEventEmitterConstructor},
    {.name = u"fs", .exports = &kFsModule},
    {.name = u"fs/promises", .exports = &kFsPromisesModule, .since = Change::Node14Additions},
    {.name = u"path", .exports = &kPathModule},
    {.name = u"perf_hooks", .exports = &kPerfHooksModule},
    {.name = u"process", .exports = &kProcess},
    {.name = u"timers", .exports = &kTimersModule},
    {.name = u"timers/promises",
     .exports = &kPromiseTimersModule,
     .since = Change::Node15Additions},
    {.name = u"util", .exports = &kUtilModule},
    // Until then a port was an EventEmitter, which the model does not have.
    {.name = u"worker_threads", .exports = &kWorkerThreadsModule, .since = Change::Node15Additions},
});

Object* find_module(Agent& agent, const String* specifier, Change takes_scheme) {
  constexpr std::u16string_view kScheme = u"node:";
  std::u16string_view name = specifier->view();
  if (name.starts_with(kScheme) && agent.rules.has(takes_scheme))
    name.remove_prefix(kScheme.size());
  for (const BuiltinModule& module : kModules) {
    if (module.name == name && agent.rules.has(module.since))
      return agent.intrinsic(*module.exports);
  }
  unsupported("the module '" + to_utf8(specifier) + "'");
}

// https://tc39.es/ecma262/#sec-module-namespace-exotic-objects
// Its names are the enumerable own properties of the exports, looked up when they are needed.
class Namespace final : public Object {
 public:
  static constexpr ObjectClass kClass{.name = "Module", .exotic = true};

  explicit Namespace(Object& exports) : Object(nullptr, kClass), exports_(&exports) {}

  Completion<std::optional<PropertyDescriptor>> get_own_property(Agent& agent,
                                                                 PropertyKey key) override {
    if (key == &symbols::kToStringTag) return PropertyDescriptor::data("Module"_s, kFrozen);
    if (key == "default"_s) return PropertyDescriptor::data(exports_, kWritable | kEnumerable);
    if (key.is_symbol() || !TRY(exports_->has_enumerable_own(agent, key))) return std::nullopt;
    const Value value = TRY(tickwise::get(agent, exports_, key));
    // Node copies the exports when the module is first imported.
    if (tickwise::is_callable(value) && value.as_if<NativeFunction>() == nullptr) {
      unsupported("importing an export that the program has replaced");
    }
    return PropertyDescriptor::data(value, kWritable | kEnumerable);
  }
  Completion<bool> set(Agent& /*agent*/, PropertyKey /*key*/, Value /*value*/,
                       Value /*receiver*/) override {
    unsupported("assigning to a module's namespace");
  }
  Completion<std::vector<PropertyKey>> own_keys(Agent& /*agent*/) override {
    unsupported("listing a module's namespace");
  }
  void trace(Tracer& tracer) override {
    Object::trace(tracer);
    tracer(exports_);
  }

 private:
  Object* exports_;
};

}  // namespace

Completion<Value> require_builtin_module(Agent& agent, Value specifier) {
  if (!specifier.is_string())
    return throw_invalid_argument(agent, "id", "of type string", specifier);
  return find_module(agent, specifier.as_string(), Change::Node14Additions);
}

Completion<Value> import_builtin_module(Agent& agent, const String* specifier) {
  return agent.make<Namespace>(*find_module(agent, specifier, Change::Node12Additions));
}

}  // namespace tickwise::node
