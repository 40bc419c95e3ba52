// Trees as text, for findings and kept inputs. Constructs go by name, so the text outlives changes
// to the tables.
#pragma once

#include <string>
#include <string_view>

#include "fuzz/tree/tree.h"

namespace tickwise::fuzz {

// "tree-1", then each node in preorder as `name,children,tag,target` and its picks, between spaces.
std::string serialize(Subtree program);

// Throws std::invalid_argument, with the cause, unless `text` is a well-formed program.
Tree deserialize(std::string_view text);

}  // namespace tickwise::fuzz
