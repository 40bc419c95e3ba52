// The built-in modules that the model has. Any other module is `unsupported`.
#pragma once

#include <string_view>

#include "model/runtime/intrinsics.h"
#include "model/runtime/object.h"

namespace tickwise {
class Module;
}  // namespace tickwise

namespace tickwise::node {

// Whether real Nodes take this for one of their own.
bool names_builtin_module(std::u16string_view specifier);
// Its exports, or null.
Object* find_builtin_module(Agent& agent, std::u16string_view name);
Object* require_builtin_module(Agent& agent, std::u16string_view specifier, bool is_import);
// For `import`: those exports, by name and as `default`.
Module* builtin_facade(Agent& agent, Object& exports);

// For Intrinsic. Its class of its own keeps it from being printed as if it were complete.
template <const auto& Table>
Object* module_exports(Agent& agent) {
  static constexpr ObjectClass kExportsClass{"module"};
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kExportsClass, BuiltinTable(Table));
}

}  // namespace tickwise::node
