#include "fuzz/tree/serialization.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace tickwise::fuzz {
namespace {

constexpr std::string_view kVersion = "tree-1";

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

class TreeReader {
 public:
  explicit TreeReader(std::string_view text) : rest_(text) {}

  Tree read() && {
    if (take_until(rest_, ' ') != kVersion) fail("it is not of version tree-1");
    read_node(Sort::Program, 0);
    if (!rest_.empty()) fail("text follows the program");
    return std::move(tree_);
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw std::invalid_argument(
        fmt::format("bad program tree at node {}: {}", tree_.size(), cause));
  }

  template <typename Number>
  Number take_number(std::string_view& fields) const {
    const std::string_view digits = take_until(fields, ',');
    Number number{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc{} || end != digits.data() + digits.size())
      fail("a number is missing or too large");
    return number;
  }

  void read_node(Sort sort, std::size_t depth) {
    if (tree_.size() == kMaxNodes || depth == kMaxDepth) fail("the tree is too large");
    std::string_view fields = take_until(rest_, ' ');
    const std::string_view name = take_until(fields, ',');
    const auto id = find_construct(name);
    if (!id || constructs()[*id].sort != sort)
      fail(fmt::format("'{}' is no construct for this place", name));
    const Construct& construct = constructs()[*id];

    const auto children = take_number<std::size_t>(fields);
    if (!item_of(sort) && children != construct.slots.size())
      fail("it has the wrong number of children");
    Node node{.construct = *id,
              .tag = take_number<std::uint8_t>(fields),
              .target = take_number<std::uint8_t>(fields)};
    for (std::size_t i = 0; i < construct.choices.size(); ++i) {
      node.picks.at(i) = take_number<std::uint8_t>(fields);
      if (node.picks.at(i) >= construct.choices[i].size()) fail("it picks what is not on offer");
    }

    const std::size_t at = tree_.size();
    tree_.push_back(node);
    for (std::size_t i = 0; i < children; ++i) {
      read_node(item_of(sort) ? *item_of(sort) : construct.slots[i].sort, depth + 1);
    }
    tree_[at].size = static_cast<std::uint16_t>(tree_.size() - at);
  }

  std::string_view rest_;
  Tree tree_;
};

}  // namespace

std::string serialize(Subtree program) {
  std::string text(kVersion);
  const auto add = [&](std::size_t number) {
    const fmt::format_int digits(number);
    (text += ',').append(digits.data(), digits.size());
  };
  for (std::size_t at = 0; at < program.size(); ++at) {
    const Node& node = program[at];
    const Construct& construct = construct_of(node);
    (text += ' ') += construct.name;
    add(item_of(construct.sort) ? children_of(program, at).size() : construct.slots.size());
    add(node.tag);
    add(node.target);
    for (std::size_t i = 0; i < construct.choices.size(); ++i) add(node.picks.at(i));
  }
  return text;
}

Tree deserialize(std::string_view text) { return TreeReader(text).read(); }

}  // namespace tickwise::fuzz
