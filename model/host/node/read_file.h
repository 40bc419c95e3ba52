// readFile in lib/fs.js and lib/internal/fs/promises.js (Node 10 to 26). The model reads no files:
// it knows only that the program's own exists, and how long it is.
#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kFsModule;
extern const Intrinsic kFsPromisesModule;

}  // namespace tickwise::node
