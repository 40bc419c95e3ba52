#pragma once

#include "model/runtime/native.h"

namespace tickwise {

// The window's `onerror`, `onunhandledrejection`, `onrejectionhandled` and `reportError`.
extern const BuiltinTable kErrorGlobals;

}  // namespace tickwise
