#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/host_hooks.h"

namespace tickwise {

// https://tc39.es/ecma262/#sec-evaluate-import-call
Object* evaluate_import_call(Agent& agent, const Script& referrer, Value specifier, Value options);

// https://tc39.es/ecma262/#sec-ContinueDynamicImport, for a host that loads a module at once.
Object* import_as_specified(Agent& agent, const ModuleRequest& request);

}  // namespace tickwise
