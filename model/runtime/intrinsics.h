// The intrinsics that the language's own operations refer to. Each is defined beside its methods.
#pragma once

#include "model/runtime/agent.h"

namespace tickwise {

// In builtins/.
extern const Intrinsic kObjectPrototype;
extern const Intrinsic kFunctionPrototype;
extern const Intrinsic kFunctionConstructor;
extern const Intrinsic kArrayPrototype;
extern const Intrinsic kArrayValues;  // Array.prototype.values, which is also its Symbol.iterator
extern const Intrinsic kBooleanPrototype;
extern const Intrinsic kNumberPrototype;
extern const Intrinsic kBigIntPrototype;
extern const Intrinsic kStringPrototype;
extern const Intrinsic kSymbolPrototype;
extern const Intrinsic kRegExpConstructor;
extern const Intrinsic kIteratorPrototype;
extern const Intrinsic kErrorPrototype;
extern const Intrinsic kTypeErrorPrototype;
extern const Intrinsic kRangeErrorPrototype;
extern const Intrinsic kReferenceErrorPrototype;
extern const Intrinsic kSyntaxErrorPrototype;
extern const Intrinsic kAggregateErrorPrototype;
extern const Intrinsic kSuppressedErrorPrototype;

// In async/. A "function prototype" is what functions of that kind inherit from.
extern const Intrinsic kPromiseConstructor;
extern const Intrinsic kPromisePrototype;
extern const Intrinsic kAsyncFunctionPrototype;
extern const Intrinsic kGeneratorFunctionPrototype;
extern const Intrinsic kGeneratorPrototype;
extern const Intrinsic kAsyncGeneratorFunctionPrototype;
extern const Intrinsic kAsyncGeneratorPrototype;
extern const Intrinsic kAsyncIteratorPrototype;

}  // namespace tickwise
