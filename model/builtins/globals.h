// The objects and functions behind the global names. Each is defined beside its methods.
#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

extern const Intrinsic kArrayConstructor;
extern const Intrinsic kBigIntConstructor;
extern const Intrinsic kBooleanConstructor;
extern const Intrinsic kDateConstructor;
extern const Intrinsic kErrorConstructor;
extern const Intrinsic kJson;
extern const Intrinsic kMapConstructor;
extern const Intrinsic kMath;
extern const Intrinsic kNumberConstructor;
extern const Intrinsic kObjectConstructor;
extern const Intrinsic kParseFloat;
extern const Intrinsic kParseInt;
extern const Intrinsic kProxyConstructor;
extern const Intrinsic kReflect;
extern const Intrinsic kSetConstructor;
extern const Intrinsic kStringConstructor;
extern const Intrinsic kSymbolConstructor;
extern const Intrinsic kUriErrorPrototype;
extern const Intrinsic kWeakMapConstructor;
extern const Intrinsic kWeakSetConstructor;

extern const BuiltinTable kErrorSubclassGlobals;
extern const BuiltinTable kUriGlobals;

}  // namespace tickwise
