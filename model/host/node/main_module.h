// How Node starts the program: lib/internal/modules/run_main.js (Node 26).
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

// Runs a CommonJS script, or queues the microtask in which an ES module's body runs. False if
// the script threw and a listener took the error.
bool start_main_module(Agent& agent);

extern const Intrinsic kImportMeta;

// The model does not know where the program is, so these vary.
Value own_folder(Agent& agent);
Value own_file_path(Agent& agent);
bool is_own_file_path(Value path);

}  // namespace tickwise::node
