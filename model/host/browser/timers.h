#pragma once

#include "model/runtime/object.h"

namespace tickwise::browser {

// The window's setTimeout, setInterval and their opposites.
extern const BuiltinTable kWindowTimerGlobals;

}  // namespace tickwise::browser
