#pragma once

#include "model/runtime/object.h"

namespace tickwise {

// The window's requestIdleCallback and cancelIdleCallback.
extern const BuiltinTable kIdleGlobals;

}  // namespace tickwise
