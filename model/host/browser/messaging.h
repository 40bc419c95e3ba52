#pragma once

#include "model/runtime/object.h"

namespace tickwise::browser {

// The window's MessageChannel, postMessage and onmessage.
extern const BuiltinTable kMessagingGlobals;

}  // namespace tickwise::browser
