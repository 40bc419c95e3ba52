#include "fuzz/tree/tree.h"

namespace tickwise::fuzz {
namespace {

void append(Tree& tree, Subtree nodes) { tree.insert(tree.end(), nodes.begin(), nodes.end()); }

// When `dissolving`, only the statements inside the subtree are copied.
void copy_without(Subtree tree, Features features, bool dissolving, Tree& copy) {
  const std::size_t at = copy.size();
  const Sort sort = construct_of(tree.front()).sort;
  if (!dissolving) copy.push_back(tree.front());
  for (const std::size_t child : children_of(tree, 0)) {
    const Construct& construct = construct_of(tree[child]);
    const bool unwanted = (construct.features & features) != 0;
    if (sort == Sort::Block || dissolving || !unwanted) {
      copy_without(subtree_at(tree, child), features, sort == Sort::Block ? unwanted : dissolving,
                   copy);
    } else {
      append(copy, simplest(construct.sort));
    }
  }
  if (!dissolving) copy[at].size = static_cast<std::uint16_t>(copy.size() - at);
}

}  // namespace

Features features_in(Subtree tree) {
  Features features = 0;
  for (const Node& node : tree) features |= construct_of(node).features;
  return features;
}

std::vector<std::size_t> children_of(Subtree tree, std::size_t at) {
  std::vector<std::size_t> children;
  for (std::size_t child = at + 1; child < at + tree[at].size; child += tree[child].size) {
    children.push_back(child);
  }
  return children;
}

Tree simplest(Sort sort) {
  Tree tree{{.construct = constructs_of(sort).front()}};
  for (const Slot& slot : construct_of(tree.front()).slots) append(tree, simplest(slot.sort));
  tree.front().size = static_cast<std::uint16_t>(tree.size());
  return tree;
}

Tree replaced(Subtree tree, std::size_t at, Subtree replacement) {
  const std::size_t removed = tree[at].size;
  Tree result;
  result.reserve(tree.size() - removed + replacement.size());
  append(result, tree.first(at));
  for (std::size_t before = 0; before < at; ++before) {
    Node& node = result[before];
    const bool is_ancestor = before + node.size > at;
    if (is_ancestor)
      node.size = static_cast<std::uint16_t>(node.size - removed + replacement.size());
  }
  append(result, replacement);
  append(result, tree.subspan(at + removed));
  return result;
}

Tree erased(Subtree tree, std::size_t at) {
  // The nearest node before it that reaches past it is its parent.
  std::size_t parent = at - 1;
  while (parent + tree[parent].size <= at) --parent;
  return replaced(tree, at, item_of(sort_at(tree, parent)) ? Tree{} : simplest(sort_at(tree, at)));
}

Tree inserted(Subtree tree, std::size_t list, std::size_t at, Subtree items) {
  Tree longer;
  append(longer, subtree_at(tree, list));
  longer.insert(longer.begin() + static_cast<std::ptrdiff_t>(at - list), items.begin(),
                items.end());
  longer.front().size = static_cast<std::uint16_t>(longer.size());
  return replaced(tree, list, longer);
}

Tree without(Subtree tree, Features features) {
  Tree copy;
  copy_without(tree, features, false, copy);
  Node& root = copy.front();
  if ((construct_of(root).features & features) != 0) {
    root.construct = constructs_of(Sort::Program).front();
  }
  return copy;
}

}  // namespace tickwise::fuzz
