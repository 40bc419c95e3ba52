#include "fuzz/generate/small_programs.h"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "fuzz/tree/printer.h"
#include "model/model.h"

namespace tickwise::fuzz {
namespace {

using Programs = std::set<std::pair<Goal, std::string>>;

Tree node(std::string_view name, const std::vector<Tree>& children = {}, Node root = {}) {
  root.construct = find_construct(name).value();
  Tree tree{root};
  for (const Tree& child : children) tree.insert(tree.end(), child.begin(), child.end());
  tree.front().size = static_cast<std::uint16_t>(tree.size());
  return tree;
}

struct Block {
  std::vector<Tree> statements;
  bool awaits = false;
};

// Every block of exactly `size` operations, numbered from `first`, with any number as the target of
// a `clear`. Many print alike, and many lose a statement that cannot stand.
std::vector<Block> blocks(int size, std::uint8_t first, std::uint8_t targets) {
  if (size == 0) return {{}};
  std::vector<Block> all;
  const auto follow = [&](const Block& start, int taken) {
    for (const Block& rest :
         blocks(size - taken, static_cast<std::uint8_t>(first + taken), targets)) {
      Block& block = all.emplace_back(start.statements, start.awaits || rest.awaits);
      block.statements.insert(block.statements.end(), rest.statements.begin(),
                              rest.statements.end());
    }
  };
  if (size == 1) follow({{node("throw", {node("text-reason")})}}, 1);
  follow({{node("await", {node("number")}), node("log")}, true}, 1);
  for (std::uint8_t target = 0; target < targets; ++target) {
    follow({{node("clear-timer", {}, {.target = target})}}, 1);
    follow({{node("clear-immediate", {}, {.target = target})}}, 1);
  }
  for (int taken = 1; taken <= size; ++taken) {
    for (Block body : blocks(taken - 1, first + 1, targets)) {
      body.statements.insert(body.statements.begin(), node("log"));
      const Tree callback =
          node(body.awaits ? "async-arrow" : "arrow", {node("block", body.statements)});
      const Node named{.tag = first};
      for (const Tree& statement :
           {node("watch", {node("resolved"), callback}), node("microtask", {callback}),
            node("tick", {callback}), node("immediate", {callback}, named),
            node("timeout", {callback, node("delay")}, named),
            node("timeout", {callback, node("delay", {}, {.picks = {2}})}, named)}) {
        follow({{statement}}, taken);
      }
    }
  }
  return all;
}

Programs enumerate_plainly(std::uint8_t most) {
  Programs programs;
  for (std::uint8_t size = 1; size <= most; ++size) {
    for (const Block& block : blocks(size, 0, most)) {
      for (const char* root : {"script", block.awaits ? "module-with-await" : "module"}) {
        const Tree tree = node(root, {node("block", block.statements)});
        if (pruned(tree).size() != tree.size()) continue;
        Source source = print(tree);
        programs.emplace(source.goal, std::move(source.text));
      }
    }
  }
  return programs;
}

TEST(SmallPrograms, AreThoseOfPlainEnumerationEachOnce) {
  SmallPrograms small(find_profile("node").value(), 3, std::nullopt);
  Programs programs;
  std::size_t operations = 0;
  for (std::uint64_t index = 0; small.seek(index); ++index) {
    ASSERT_GE(small.operations(), operations);
    operations = small.operations();
    const Source source = print(small.tree());
    ASSERT_TRUE(programs.emplace(source.goal, source.text).second) << source.text;
  }
  EXPECT_TRUE(programs == enumerate_plainly(3));
  EXPECT_EQ(small.count(), programs.size());
}

TEST(SmallPrograms, AreTheSameWhenOthersAreSkipped) {
  const Profile node = find_profile("node").value();
  SmallPrograms one_by_one(node, 3, std::nullopt);
  SmallPrograms skipping(node, 3, std::nullopt);
  for (std::uint64_t index = 0; one_by_one.seek(index); ++index) {
    if (index % 37 != 5) continue;
    ASSERT_TRUE(skipping.seek(index));
    ASSERT_EQ(skipping.tree(), one_by_one.tree());
  }
}

TEST(SmallPrograms, UseOnlyWhatTheHostHas) {
  for (const char* host : {"es", "browser", "node@10", "node@12", "node-esm"}) {
    const Profile profile = find_profile(host).value();
    SmallPrograms small(profile, 2, std::nullopt);
    for (std::uint64_t index = 0; small.seek(index); ++index) {
      const Source source = print(small.tree());
      const auto ran = run(Program(source.text, {.goal = source.goal}), profile);
      ASSERT_TRUE(ran.finished()) << host << source.text;
      for (const ErrorText& error : ran.errors) {
        ASSERT_EQ(error.text.find("is not defined"), std::string::npos) << host << source.text;
      }
    }
    EXPECT_GT(small.count(), 5U) << host;
  }
}

}  // namespace
}  // namespace tickwise::fuzz
