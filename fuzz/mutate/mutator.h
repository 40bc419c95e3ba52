// Random changes to programs. Each result is a valid program that ends, and keeps to the
// generator's host and policy if its sources do.
#pragma once

#include "fuzz/generate/generator.h"

namespace tickwise::fuzz {

Tree mutate(Tree program, const Generator& generator, Random& random);

// Takes a part of `donor` into `program`, and mutates the result.
Tree cross_over(Tree program, Subtree donor, const Generator& generator, Random& random);

// Ends one block with a throw, and has a listener take it where the host has one. Node then skips
// or repeats a part of its loop.
Tree add_handled_throw(Tree program, const Generator& generator, Random& random);

// Moves the whole program, step loggers and all, into a chain of callbacks. A fault that needs such
// a chain around its construct then shows about as readily as one that needs only the construct.
Tree nest_in_callbacks(Tree program, const Generator& generator, Random& random);

}  // namespace tickwise::fuzz
