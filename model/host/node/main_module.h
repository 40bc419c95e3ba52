// How Node starts the program: lib/internal/modules/run_main.js (Node 26).
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

// Runs a CommonJS script, or queues the microtask in which an ES module's body runs. False if
// the script threw and a listener took the error.
bool start_main_module(Agent& agent);

}  // namespace tickwise::node
