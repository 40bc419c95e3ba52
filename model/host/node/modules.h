// The built-in modules that the model has. Any other module is `unsupported`.
#pragma once

#include "model/runtime/agent.h"

namespace tickwise {

Completion<Value> require_builtin_module(Agent& agent, Value specifier);
// The module's namespace: what `require` gives, by name and as `default`.
Completion<Value> import_builtin_module(Agent& agent, const String* specifier);

}  // namespace tickwise
