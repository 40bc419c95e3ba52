// A program as a tree of constructs. Every tree whose children have the sorts of their slots prints
// as a valid program that ends, so mutators and the reducer may edit subtrees freely.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "fuzz/language/construct.h"

namespace tickwise::fuzz {

struct Node {
  ConstructId construct = 0;
  std::uint16_t size = 1;  // of its subtree
  // A reference means the visible name whose `tag` is nearest to its `target`. It thus keeps its
  // meaning when other declarations come and go, and always has one while any is left.
  std::uint8_t tag = 0;
  std::uint8_t target = 0;
  std::array<std::uint8_t, kMaxChoices> picks{};  // each is less than the size of its choice

  bool operator==(const Node&) const = default;
};

// Nodes in preorder: the root, then each child's subtree.
using Tree = std::vector<Node>;
using Subtree = std::span<const Node>;

// Of a stored tree. Generated ones stay far below both.
inline constexpr std::size_t kMaxNodes = 10'000;
inline constexpr std::size_t kMaxDepth = 200;

inline const Construct& construct_of(const Node& node) { return constructs()[node.construct]; }
inline Subtree subtree_at(Subtree tree, std::size_t at) { return tree.subspan(at, tree[at].size); }
inline Sort sort_at(Subtree tree, std::size_t at) { return construct_of(tree[at]).sort; }

inline Goal goal_of(ConstructId root) {
  return (constructs()[root].features & feature::Module) != 0 ? Goal::Module : Goal::CommonJs;
}

// Of all its constructs, printed or not.
Features features_in(Subtree tree);

// The positions of the children of the node at `at`.
std::vector<std::size_t> children_of(Subtree tree, std::size_t at);

// The smallest subtree of a sort.
Tree simplest(Sort sort);

// Puts `replacement` where the subtree at `at` is. For an item of a list, it may be any number of
// subtrees, or none.
Tree replaced(Subtree tree, std::size_t at, Subtree replacement);

// Drops an item from its list, or makes anything else but the root the simplest of its sort.
Tree erased(Subtree tree, std::size_t at);

// Puts `items` in front of the item at `at` of the list at `list`. `at` may be the list's end.
Tree inserted(Subtree tree, std::size_t list, std::size_t at, Subtree items);

// Drops every construct that uses one of `features`. A program or a statement leaves the statements
// inside it in its place, and anything else leaves the simplest of its sort.
Tree without(Subtree tree, Features features);

}  // namespace tickwise::fuzz
