#pragma once

#include "model/runtime/object.h"

namespace tickwise {

// The class of an object that stands for a value of which the model does not even know the type.
inline constexpr ObjectClass kOpaqueClass{.name = "opaque value", .exotic = true};

}  // namespace tickwise
