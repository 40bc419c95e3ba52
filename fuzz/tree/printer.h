#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "fuzz/tree/tree.h"
#include "model/contract/output.h"

namespace tickwise::fuzz {

struct Source {
  std::string text;
  Goal goal = Goal::CommonJs;
  Features features = 0;  // of the constructs that were printed
};

// For each node, the optional parts of its pattern to leave out. The program may then not end.
using Omissions = std::vector<std::bitset<kMaxOptionalParts>>;

// Prints a program, one statement a line, and as a Bundle if it has several files. Labels and names
// are numbered as they are met. A construct that cannot stand where it is, such as an `await`
// outside an async function or a reference with nothing to refer to, is left out of a list and is
// otherwise the simplest of its sort.
Source print(Subtree program, const Omissions& omitted = {});

// The program without what `print` leaves out.
Tree pruned(Tree program);

}  // namespace tickwise::fuzz
