#include "model/host/node/modules.h"

#include <array>

#include "model/builtins/builtins.h"
#include "model/host/node/event_emitter.h"
#include "model/host/node/node_errors.h"
#include "model/host/node/node_host.h"
#include "model/host/node/process.h"
#include "model/runtime/strings.h"

namespace tickwise {
namespace {

struct BuiltinModule {
  std::u16string_view name;
  const Intrinsic* exports;
  int first_node = 0;
};

constexpr auto kModules = std::to_array<BuiltinModule>({
    {.name = u"console", .exports = &kConsole},
    {.name = u"events", .exports = &kEventEmitterConstructor},
    {.name = u"process", .exports = &kProcess},
});

Object* find_module(Agent& agent, const String* specifier) {
  constexpr std::u16string_view kScheme = u"node:";
  const int node = node_host(agent).rules().major;
  std::u16string_view name = specifier->view();
  if (name.starts_with(kScheme) && node >= 14) name.remove_prefix(kScheme.size());
  for (const BuiltinModule& module : kModules) {
    if (module.name == name && node >= module.first_node) return agent.intrinsic(*module.exports);
  }
  unsupported("the module '" + to_utf8(specifier) + "'");
}

}  // namespace

Completion<Value> require_builtin_module(Agent& agent, Value specifier) {
  if (!specifier.is_string())
    return throw_invalid_argument(agent, "id", "of type string", specifier);
  return find_module(agent, specifier.as_string());
}

Completion<Value> import_builtin_module(Agent& agent, const String* specifier) {
  static constexpr ObjectClass kNamespaceClass{"Module"};
  Object* exports = find_module(agent, specifier);
  // Inheriting the exports keeps them lazy.
  auto* names = agent.make<Object>(exports, kNamespaceClass);
  names->append(agent, "default"_s, exports, kEnumerable);
  return names;
}

}  // namespace tickwise
