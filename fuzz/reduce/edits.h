// The ways to simplify a tree at one node. Each adds the whole trees that result.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "fuzz/tree/tree.h"

namespace tickwise::fuzz {

// Another construct, whose children are what fits of those of `old`.
Tree rebuilt(ConstructId id, Subtree old);

// The program with all its statements in the last block of one new statement.
Tree deferred(Subtree program, ConstructId statement);

enum class Instrumentation : std::uint8_t {
  Jobs,  // each block logs and has a step logger at both ends, and each unwatched promise a handler
  Failures,  // the same, with a handler for failure too
  Tasks,     // the same as Jobs, with step loggers of the kinds of task that the program has
};

// The program with the plainest means of showing its order.
Tree instrumented(Subtree program, Instrumentation kind);

// The program with a log in each block, and after each pause, that has none.
Tree logged(Tree program);

void erase_node(Subtree tree, std::size_t at, std::vector<Tree>& results);

// Puts in the node's place something from inside it: one of its sort, a block's statements, or
// those of all its blocks in a row.
void hoist_from_node(Subtree tree, std::size_t at, std::vector<Tree>& results);

// Leaves one statement in the first block inside the statement at `at`, and puts the others around.
void lift_from_node(Subtree tree, std::size_t at, std::vector<Tree>& results);

// Tries other constructs there, with what fits of the node's contents. They use only features that
// the tree has, unless they are basic.
void substitute_node(Subtree tree, std::size_t at, std::vector<Tree>& results);

// At the root: drops all uses of one feature at once, which also frees what they held apart. What
// is left is also tried inside each basic statement, in case the feature only served to put it off.
void drop_feature(Subtree tree, std::size_t at, std::vector<Tree>& results);

// At the root: gives all the statements that use one feature another, basic, construct at once, as
// changing only one of them would make nothing simpler.
void substitute_feature(Subtree tree, std::size_t at, std::vector<Tree>& results);

// Loses a feature by any of those edits, and makes up for it with `instrumented`. What only served
// to show the difference goes this way, so that one fault comes out with one set of features.
void reinstrument(Subtree tree, std::size_t at, std::vector<Tree>& results);
void reinstrument_with_tasks(Subtree tree, std::size_t at, std::vector<Tree>& results);

void lower_picks(Subtree tree, std::size_t at, std::vector<Tree>& results);

}  // namespace tickwise::fuzz
