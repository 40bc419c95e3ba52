// lib/internal/modules/cjs/loader.js (Node 26)
#pragma once

#include "model/interpreter/script.h"
#include "model/runtime/agent.h"

namespace tickwise::node {

// What `require` gives for a file of CommonJS or JSON that no `require` asks for: the main script,
// or one that a module imports.
Completion<Value> load_commonjs(Agent& agent, const Script& script);
bool is_executing(Agent& agent, const Script& script);

// node:module
extern const Intrinsic kModuleModule;

}  // namespace tickwise::node
