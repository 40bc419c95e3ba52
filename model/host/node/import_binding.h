#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/host_hooks.h"

namespace tickwise::node {

// What library/import.js calls.
extern const Intrinsic kImportBinding;

Object* import_dynamically(Agent& agent, const ModuleRequest& request);

}  // namespace tickwise::node
