#include "fuzz/mutate/mutator.h"

#include <array>
#include <optional>
#include <utility>

#include "fuzz/reduce/edits.h"
#include "fuzz/tree/printer.h"

namespace tickwise::fuzz {
namespace {

// A change leaves the program as it is where it finds nothing to work on.
class Mutation {
 public:
  Mutation(Tree program, const Generator& generator, Random& random)
      : tree_(std::move(program)),
        generator_(&generator),
        policy_(&generator.policy()),
        random_(&random),
        swarm_(generator.draw_swarm(goal_of(tree_.front().construct), random)) {}

  // Adds one of the donor's statements, or puts any other part in the place of one of its sort.
  void graft(Subtree donor) {
    const auto from = any_part(donor);
    if (!from) return;
    const Sort sort = sort_at(donor, *from);
    if (sort == Sort::Statement) {
      insert_anywhere(subtree_at(donor, *from));
    } else if (const auto at = any_of(tree_, sort)) {
      tree_ = replaced(tree_, *at, subtree_at(donor, *from));
    }
  }

  // Makes the random changes, and drops whole statements until the program is small enough.
  Tree finish() && {
    for (auto left = random_->between(policy_->fewest_mutations, policy_->most_mutations); left > 0;
         --left)
      change_anything();
    // What is not printed would otherwise pile up, and soak up later changes.
    tree_ = pruned(generator_->confined(std::move(tree_)));
    while (tree_.size() > policy_->largest_mutant) {
      const std::vector<std::size_t> top = children_of(tree_, 1);
      if (top.size() > 2) {
        tree_ = replaced(tree_, top[random_->below(top.size())], {});
      } else {
        erase();
      }
    }
    return std::move(tree_);
  }

 private:
  void change_anything() {
    constexpr std::array kChanges{
        &Mutation::regenerate, &Mutation::substitute,     &Mutation::substitute,
        &Mutation::wrap,       &Mutation::wrap,           &Mutation::move_statement,
        &Mutation::erase,      &Mutation::redraw_details, &Mutation::graft_own};
    if (random_->percent(policy_->addition_chance)) {
      add_statement();
    } else {
      (this->*kChanges.at(random_->below(kChanges.size())))();
    }
  }

  // The deepest of a few that suit. The generator already does well near the top of a program, and
  // seldom gets far from it.
  std::optional<std::size_t> any_node(Subtree tree, const auto& suits) {
    found_.clear();
    block_ends_.clear();
    for (std::size_t at = 0; at < tree.size(); ++at) {
      const Construct& construct = construct_of(tree[at]);
      while (!block_ends_.empty() && block_ends_.back() <= at) block_ends_.pop_back();
      if (suits(construct)) found_.emplace_back(block_ends_.size(), at);
      if (construct.sort == Sort::Block) block_ends_.push_back(at + tree[at].size);
    }
    if (found_.empty()) return std::nullopt;
    auto deepest = found_[random_->below(found_.size())];
    for (std::uint32_t i = 1; i < policy_->depth_tournament_size; ++i) {
      const auto rival = found_[random_->below(found_.size())];
      if (rival.first > deepest.first) deepest = rival;
    }
    return deepest.second;
  }

  std::optional<std::size_t> any_of(Subtree tree, Sort sort) {
    return any_node(tree, [&](const Construct& c) { return c.sort == sort; });
  }

  // Logs are half of all statements, and schedule nothing.
  std::optional<std::size_t> any_part(Subtree tree) {
    return any_node(tree, [](const Construct& c) {
      return c.sort != Sort::Program && !item_of(c.sort) && !c.has(trait::Logs);
    });
  }

  Tree generate_at(std::size_t at, bool as_sibling) {
    const auto allowance = random_->between(1, policy_->largest_part);
    return generator_->generate_part(tree_, at, as_sibling, static_cast<int>(allowance), swarm_,
                                     *random_);
  }

  [[nodiscard]] Tree copy_of(std::size_t at) const {
    const Subtree part = subtree_at(tree_, at);
    return {part.begin(), part.end()};
  }

  void insert_anywhere(Subtree statements) {
    const std::size_t block = any_of(tree_, Sort::Block).value();
    std::vector<std::size_t> gaps = children_of(tree_, block);
    gaps.push_back(block + tree_[block].size);
    tree_ = inserted(tree_, block, gaps[random_->below(gaps.size())], statements);
  }

  void add_statement() {
    const auto at = any_of(tree_, Sort::Statement);
    if (!at) {
      insert_anywhere(simplest(Sort::Statement));
      return;
    }
    Tree both = copy_of(*at);
    const Tree added = generate_at(*at, true);
    const bool ends = construct_of(both.front()).has(trait::Ends);
    both.insert(ends ? both.begin() : both.end(), added.begin(), added.end());
    tree_ = replaced(tree_, *at, both);
  }

  void regenerate() {
    if (const auto at = any_part(tree_)) tree_ = replaced(tree_, *at, generate_at(*at, false));
  }

  // The same contents in another construct, such as a tick's callback in an immediate.
  void substitute() {
    const auto at = any_part(tree_);
    if (!at) return;
    const Node root = generate_at(*at, false).front();
    Tree other = rebuilt(root.construct, subtree_at(tree_, *at));
    other.front().picks = root.picks;
    tree_ = replaced(tree_, *at, other);
  }

  // Moves a statement into a new one, so that it runs from another queue.
  void wrap() {
    const auto at = any_node(
        tree_, [](const Construct& c) { return c.sort == Sort::Statement && !c.has(trait::Logs); });
    if (!at) return;
    const Tree wrapper = generate_at(*at, false);
    const auto block = any_of(wrapper, Sort::Block);
    if (!block) return;
    tree_ = replaced(tree_, *at, inserted(wrapper, *block, *block + 1, subtree_at(tree_, *at)));
  }

  void move_statement() {
    const auto at = any_of(tree_, Sort::Statement);
    if (!at) return;
    const Tree moved = copy_of(*at);
    tree_ = replaced(tree_, *at, {});
    insert_anywhere(moved);
  }

  void erase() {
    if (const auto at = any_of(tree_, Sort::Statement)) tree_ = replaced(tree_, *at, {});
  }

  // Another delay, length or method, or another name to refer to.
  void redraw_details() {
    const auto at = any_node(tree_, [](const Construct& c) {
      return !c.choices.empty() || (c.needs & context::kNames) != 0;
    });
    if (!at) return;
    Node& node = tree_[*at];
    node.target = static_cast<std::uint8_t>(random_->next());
    draw_picks(node, *random_);
  }

  void graft_own() { graft(Tree(tree_)); }

  Tree tree_;
  const Generator* generator_;
  const Policy* policy_;
  Random* random_;
  Generator::Swarm swarm_;
  // `any_node` reuses their memory.
  std::vector<std::pair<std::size_t, std::size_t>> found_;  // depth and position
  std::vector<std::size_t> block_ends_;
};

}  // namespace

Tree mutate(Tree program, const Generator& generator, Random& random) {
  return Mutation(std::move(program), generator, random).finish();
}

Tree add_handled_throw(Tree program, const Generator& generator, Random& random) {
  const auto plain = [](std::string_view name) {
    return rebuilt(find_construct(name).value(), simplest(Sort::Statement));
  };
  static const Tree throwing = plain("throw");
  static const Tree listening = plain("uncaught");
  std::vector<std::size_t> blocks;
  for (std::size_t at = 0; at < program.size(); ++at) {
    if (sort_at(program, at) == Sort::Block) blocks.push_back(at);
  }
  const std::size_t block = blocks[random.below(blocks.size())];
  program = inserted(program, block, block + program[block].size, throwing);
  if (!includes(features_in(program), feature::UncaughtException))
    program = inserted(program, 1, 2, listening);
  return pruned(generator.confined(std::move(program)));
}

Tree nest_in_callbacks(Tree program, const Generator& generator, Random& random) {
  const Policy& policy = generator.policy();
  const Features available = generator.features(goal_of(program.front().construct));
  std::vector<ConstructId> weighted;
  for (const ConstructId id : constructs_of(Sort::Statement)) {
    const Construct& construct = constructs()[id];
    if (!construct.has(trait::Defers) || !includes(available, construct.features)) continue;
    const bool is_costly = (construct.features & policy.costly) != 0;
    const Frequency frequency = is_costly ? Frequency::Rare : construct.frequency;
    weighted.insert(weighted.end(), policy.link_weights.at(static_cast<std::size_t>(frequency)),
                    id);
  }
  for (auto left = random.between(policy.shortest_chain, policy.longest_chain); left > 0; --left)
    program = deferred(program, weighted[random.below(weighted.size())]);
  return program;
}

Tree cross_over(Tree program, Subtree donor, const Generator& generator, Random& random) {
  Mutation mutation(std::move(program), generator, random);
  mutation.graft(donor);
  return std::move(mutation).finish();
}

}  // namespace tickwise::fuzz
