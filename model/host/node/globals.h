#pragma once

#include "model/runtime/agent.h"

namespace tickwise::node {

Object* make_node_global(Agent& agent);

}  // namespace tickwise::node
