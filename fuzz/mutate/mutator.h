// Random changes to programs. Each result is a valid program that ends, and keeps to the
// generator's host and policy if its sources do.
#pragma once

#include "fuzz/generate/generator.h"

namespace tickwise::fuzz {

Tree mutate(Tree program, const Generator& generator, Random& random);

// Takes a part of `donor` into `program`, and mutates the result.
Tree cross_over(Tree program, Subtree donor, const Generator& generator, Random& random);

}  // namespace tickwise::fuzz
