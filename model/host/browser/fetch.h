#pragma once

#include "model/runtime/object.h"

namespace tickwise::browser {

// The window's fetch.
extern const BuiltinTable kFetchGlobals;

}  // namespace tickwise::browser
