// JavaScript that runs inside the model as a part of Node. What is defined only by its source, such
// as streams, is Node's own text. The files in library/ are ours, and stand between it and the C++.
// None of it has a position or a frame that a user sees.
#pragma once

#include <string_view>

#include "model/runtime/agent.h"

namespace tickwise::node {

// Of the Node whose source the build has, or empty.
std::string_view library_version();

// The exports of a module of the library, which a run evaluates when it first needs them.
Value require_library(Agent& agent, std::string_view id);

// The same for a program, whose Node must be of the major version that the source is from.
Object* library_exports(Agent& agent, std::string_view id);

// A function that ends the run as unsupported, for what the library may name and seldom uses.
Object* make_absent(Agent& agent, std::string_view what);

}  // namespace tickwise::node
