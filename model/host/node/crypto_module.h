#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

extern const Intrinsic kCryptoModule;

}  // namespace tickwise::node
