// Node's streams and web streams, which are its own source: see library.h.
#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise::node {

extern const Intrinsic kStreamModule;
extern const Intrinsic kStreamConsumersModule;
extern const Intrinsic kStreamPromisesModule;
extern const Intrinsic kWebStreamsModule;
extern const BuiltinTable kWebStreamGlobals;

}  // namespace tickwise::node
