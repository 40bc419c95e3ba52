// The built-in modules that the model has. Any other module is `unsupported`.
#pragma once

#include "model/runtime/intrinsics.h"
#include "model/runtime/object.h"

namespace tickwise::node {

Completion<Value> require_builtin_module(Agent& agent, Value specifier);
// The module's namespace: what `require` gives, by name and as `default`.
Completion<Value> import_builtin_module(Agent& agent, const String* specifier);

// For Intrinsic. Its class of its own keeps it from being printed as if it were complete.
template <const auto& Table>
Object* module_exports(Agent& agent) {
  static constexpr ObjectClass kExportsClass{"module"};
  return agent.make<Object>(agent.intrinsic(kObjectPrototype), kExportsClass, BuiltinTable(Table));
}

}  // namespace tickwise::node
