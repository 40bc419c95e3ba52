#pragma once

#include "model/runtime/native.h"

namespace tickwise::browser {

// The window's `onerror`, `onunhandledrejection`, `onrejectionhandled` and `reportError`.
extern const BuiltinTable kErrorGlobals;

// Reports an exception that is not being thrown, of which V8 runs no code to get its text.
void report_value(Agent& agent, Value error);

}  // namespace tickwise::browser
