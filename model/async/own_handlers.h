// Recognises the functions that promises make for themselves, so that their jobs can be named.
#pragma once

#include "model/runtime/native.h"

namespace tickwise {

bool is_resolve_function(const NativeFunction& function);
bool is_reject_function(const NativeFunction& function);
// The program's callback, if `finally` made this handler to call it; otherwise null.
Object* callback_of_finally(const NativeFunction& function);
// Whether it hands on the result that `finally` held back.
bool ends_finally(const NativeFunction& function);

}  // namespace tickwise
