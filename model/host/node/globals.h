#pragma once

#include "model/runtime/agent.h"

namespace tickwise {

Object* make_node_global(Agent& agent);

}  // namespace tickwise
