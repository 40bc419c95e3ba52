#pragma once

#include "fuzz/tree/tree.h"

namespace tickwise::fuzz {

// Has the program run 16 times over, so that each of its functions is called often enough for an
// engine that is told to optimise early. The loops are constructs like any other, so a reduction
// keeps only those that a fault needs.
Tree in_hot_loops(Tree program);

}  // namespace tickwise::fuzz
