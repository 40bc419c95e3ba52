// src/node_messaging.cc and lib/internal/worker/io.js (Node 26)
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kMessageChannelConstructor;
extern const Intrinsic kMessagePortConstructor;
extern const Intrinsic kWorkerThreadsModule;

}  // namespace tickwise::node
