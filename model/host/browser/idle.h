#pragma once

#include "model/runtime/object.h"

namespace tickwise::browser {

// The window's requestIdleCallback and cancelIdleCallback.
extern const BuiltinTable kIdleGlobals;

}  // namespace tickwise::browser
