// What Node's loader of ES modules makes of each kind of file: lib/internal/modules/esm/ (Node 26).
#pragma once

#include "model/interpreter/module.h"
#include "model/runtime/host_hooks.h"

namespace tickwise::node {

Completion<Module*> load_module(Agent& agent, const ModuleRequest& request);
// Only the first half of that.
Completion<void> require_resolvable(Agent& agent, const ModuleRequest& request);

// For a graph that is linked, and has no top-level await.
Completion<void> evaluate_synchronously(Agent& agent, Module& module);
// Node adds advice to the error of a module that uses `require` or the like.
void explain_missing_wrapper(Agent& agent, const Module& module, Value error);

// https://nodejs.org/api/modules.html#loading-ecmascript-modules-using-require
Completion<Value> require_es_module(Agent& agent, const Script& script);

Object* make_import_meta(Agent& agent, const Script& script);

}  // namespace tickwise::node
