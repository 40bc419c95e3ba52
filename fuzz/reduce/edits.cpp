#include "fuzz/reduce/edits.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "fuzz/read/reader.h"

namespace tickwise::fuzz {
namespace {

// The simplest subtree of a sort that shows when it runs.
Tree simplest_logging(Sort sort) {
  Tree tree = simplest(sort);
  const auto item = item_of(sort_at(tree, tree.size() - 1));
  if (!item) return tree;
  for (Node& ancestor : tree) ++ancestor.size;
  tree.push_back(simplest(*item).front());
  return tree;
}

// The longest step logger shows the most, and is shortened afterwards.
void lengthen(Node& step_logger) {
  step_logger.picks[0] = static_cast<std::uint8_t>(construct_of(step_logger).choices[0].size() - 1);
}

// The parts of an old subtree, each of which can go into a new one once.
class Salvage {
 public:
  explicit Salvage(Subtree old) : old_(old), taken_(old.size()) {}

  Tree take(Sort sort) {
    for (std::size_t at = 1; at < old_.size(); ++at) {
      if (sort_at(old_, at) != sort) continue;
      const auto part = std::span(taken_).subspan(at, old_[at].size);
      if (std::ranges::count(part, 1) != 0) continue;
      std::ranges::fill(part, 1);
      const Subtree found = subtree_at(old_, at);
      return {found.begin(), found.end()};
    }
    if (sort == Sort::Callback) return replaced(simplest(sort), 1, take(Sort::Block));
    return simplest_logging(sort);
  }

 private:
  Subtree old_;
  std::vector<std::uint8_t> taken_;
};

// Each construct of a sort that uses only `allowed` or is basic, filled from `old` and afresh.
std::vector<Tree> substitutes(Sort sort, Subtree old, Features allowed) {
  std::vector<Tree> trees;
  for (const ConstructId id : constructs_of(sort)) {
    const Construct& construct = constructs()[id];
    if ((construct.features & ~allowed) != 0 && !construct.has(trait::Basic)) continue;
    Tree tree = rebuilt(id, old);
    if (construct.has(trait::StepLogger)) lengthen(tree.front());
    if (construct.has(trait::Wraps)) {
      for (const Tree& inner : substitutes(construct.slots.front().sort, old, allowed))
        trees.push_back(replaced(tree, 1, inner));
    }
    if (Tree afresh = rebuilt(id, old.first(1)); afresh.size() > 1 && afresh != tree)
      trees.push_back(std::move(afresh));
    trees.push_back(std::move(tree));
  }
  return trees;
}

Tree statements_of(std::string_view source) {
  const Tree program = read_program(source);
  return {program.begin() + 2, program.end()};
}

// Statements that show how late their neighbours run.
Tree step_loggers_for(Instrumentation kind, Features features) {
  static const Tree immediates = statements_of(
      R"(setImmediate(() => { console.log(""); setImmediate(() => console.log("")); });)");
  static const Tree timeouts = statements_of(R"(
    setTimeout(() => console.log(""), 1); setTimeout(() => console.log(""), 2);
    setTimeout(() => console.log(""), 3); setTimeout(() => console.log(""), 5);)");
  Tree step_loggers;
  if (kind != Instrumentation::Tasks) {
    lengthen(step_loggers.emplace_back(find_construct("ruler").value()));
    return step_loggers;
  }
  if (includes(features, feature::Immediate)) step_loggers = immediates;
  if (includes(features, feature::Timeout))
    step_loggers.insert(step_loggers.end(), timeouts.begin(), timeouts.end());
  return step_loggers;
}

void copy_instrumented(Subtree tree, Subtree step_loggers, ConstructId watcher, Tree& copy) {
  const Construct& construct = construct_of(tree.front());
  const bool is_block = construct.sort == Sort::Block;
  const bool is_unwatched = construct.sort == Sort::Statement && construct.has(trait::Wraps);
  const auto append = [&](Subtree nodes) { copy.insert(copy.end(), nodes.begin(), nodes.end()); };
  const std::size_t at = copy.size();
  copy.push_back(tree.front());
  if (is_block) {
    append(simplest(Sort::Statement));
    append(step_loggers);
  }
  for (const std::size_t child : children_of(tree, 0))
    copy_instrumented(subtree_at(tree, child), step_loggers, watcher, copy);
  if (is_block) append(step_loggers);
  if (is_unwatched) {
    copy[at].construct = watcher;
    for (const Slot& handler : std::span(constructs()[watcher].slots).subspan(1))
      append(simplest_logging(handler.sort));
  }
  copy[at].size = static_cast<std::uint16_t>(copy.size() - at);
}

std::vector<Tree> with_a_feature_less(Subtree tree, std::size_t at) {
  std::vector<Tree> edited;
  if (construct_of(tree[at]).features != 0) {
    erase_node(tree, at, edited);
    hoist_from_node(tree, at, edited);
    // A statement has too many substitutes for what they would add to the two edits above.
    if (sort_at(tree, at) != Sort::Statement) substitute_node(tree, at, edited);
  }
  const Features before = features_in(tree);
  for (Features left = at == 0 ? before : 0; left != 0; left &= left - 1)
    edited.push_back(without(tree, left & -left));
  std::erase_if(edited, [&](const Tree& rest) { return features_in(rest) >= before; });
  return edited;
}

}  // namespace

Tree instrumented(Subtree program, Instrumentation kind) {
  const ConstructId watcher =
      find_construct(kind == Instrumentation::Failures ? "watch-both" : "watch").value();
  Tree copy;
  copy_instrumented(program, step_loggers_for(kind, features_in(program)), watcher, copy);
  return copy;
}

Tree logged(Tree program) {
  const Tree log = simplest(Sort::Statement);
  // From the last to the first, so that a log moves no block that is still to come.
  for (std::size_t block = program.size(); block-- > 0;) {
    if (sort_at(program, block) != Sort::Block) continue;
    bool has_log = false;  // since the next pause
    const std::vector<std::size_t> statements = children_of(program, block);
    for (const std::size_t at : statements | std::views::reverse) {
      const Construct& construct = construct_of(program[at]);
      if (construct.has(trait::Pauses) && !std::exchange(has_log, false))
        program = inserted(program, block, at + program[at].size, log);
      has_log |= construct.has(trait::Logs);
    }
    if (!has_log) program = inserted(program, block, block + 1, log);
  }
  return program;
}

Tree deferred(Subtree program, ConstructId statement) {
  const Tree wrapper = rebuilt(statement, program.first(1));
  std::size_t body = wrapper.size() - 1;
  while (sort_at(wrapper, body) != Sort::Block) --body;
  // The root, its block, and one statement to replace.
  const Tree frame = replaced(program, 1, simplest_logging(Sort::Block));
  return replaced(frame, 2, replaced(wrapper, body, subtree_at(program, 1)));
}

Tree rebuilt(ConstructId id, Subtree old) {
  Tree tree{{.construct = id, .tag = old.front().tag, .target = old.front().target}};
  Salvage salvage(old);
  for (const Slot& slot : constructs()[id].slots) {
    const Tree child = salvage.take(slot.sort);
    tree.insert(tree.end(), child.begin(), child.end());
  }
  tree.front().size = static_cast<std::uint16_t>(tree.size());
  return tree;
}

void erase_node(Subtree tree, std::size_t at, std::vector<Tree>& results) {
  if (at != 0) results.push_back(erased(tree, at));
}

void hoist_from_node(Subtree tree, std::size_t at, std::vector<Tree>& results) {
  const Sort sort = sort_at(tree, at);
  for (std::size_t inner = at + 1; inner < at + tree[at].size; ++inner) {
    if (sort_at(tree, inner) == sort) {
      results.push_back(replaced(tree, at, subtree_at(tree, inner)));
    } else if (item_of(sort_at(tree, inner)) == sort && sort == Sort::Statement) {
      results.push_back(replaced(tree, at, subtree_at(tree, inner).subspan(1)));
    }
  }
  if (sort != Sort::Statement) return;
  Tree statements;
  std::size_t blocks = 0;
  for (std::size_t inner = at + 1; inner < at + tree[at].size;) {
    const Subtree part = subtree_at(tree, inner);
    const bool is_block = sort_at(tree, inner) == Sort::Block;
    if (is_block && part.size() > 1) {
      statements.insert(statements.end(), part.begin() + 1, part.end());
      ++blocks;
    }
    inner += is_block ? part.size() : 1;
  }
  if (blocks > 1) results.push_back(replaced(tree, at, statements));
}

void lift_from_node(Subtree tree, std::size_t at, std::vector<Tree>& results) {
  if (sort_at(tree, at) != Sort::Statement) return;
  const Subtree statement = subtree_at(tree, at);
  for (std::size_t block = 1; block < statement.size(); ++block) {
    if (sort_at(statement, block) != Sort::Block) continue;
    const Subtree all = subtree_at(statement, block);
    for (const std::size_t kept : children_of(all, 0)) {
      const Subtree before = all.first(kept).subspan(1);
      const Subtree after = all.subspan(kept + all[kept].size);
      const Tree alone = inserted(simplest(Sort::Block), 0, 1, subtree_at(all, kept));
      Tree lifted = replaced(statement, block, alone);
      lifted.insert(lifted.begin(), before.begin(), before.end());
      lifted.insert(lifted.end(), after.begin(), after.end());
      results.push_back(replaced(tree, at, lifted));
    }
    return;
  }
}

void substitute_node(Subtree tree, std::size_t at, std::vector<Tree>& results) {
  if (item_of(sort_at(tree, at))) return;

  for (const Tree& substitute :
       substitutes(sort_at(tree, at), subtree_at(tree, at), features_in(tree))) {
    results.push_back(replaced(tree, at, substitute));
  }
}

void drop_feature(Subtree tree, std::size_t at, std::vector<Tree>& results) {
  if (at != 0) return;
  for (Features left = features_in(tree); left != 0; left &= left - 1) {
    const Tree rest = without(tree, left & -left);
    results.push_back(rest);
    for (const ConstructId id : constructs_of(Sort::Statement)) {
      if (constructs()[id].has(trait::Basic)) results.push_back(deferred(rest, id));
    }
  }
}

void substitute_feature(Subtree tree, std::size_t at, std::vector<Tree>& results) {
  for (Features left = at == 0 ? features_in(tree) : 0; left != 0; left &= left - 1) {
    const Features feature = left & -left;
    for (const ConstructId id : constructs_of(Sort::Statement)) {
      if (!constructs()[id].has(trait::Basic)) continue;
      Tree edited(tree.begin(), tree.end());
      // From the last to the first, so that an edit moves no node that is still to come.
      for (std::size_t node = tree.size(); node-- > 0;) {
        const Construct& construct = construct_of(tree[node]);
        if (construct.sort == Sort::Statement && (construct.features & feature) != 0)
          edited = replaced(edited, node, rebuilt(id, subtree_at(edited, node)));
      }
      results.push_back(without(edited, feature));
    }
  }
}

void reinstrument(Subtree tree, std::size_t at, std::vector<Tree>& results) {
  for (const Tree& rest : with_a_feature_less(tree, at)) {
    for (const Instrumentation kind : {Instrumentation::Jobs, Instrumentation::Failures})
      results.push_back(instrumented(rest, kind));
  }
}

void reinstrument_with_tasks(Subtree tree, std::size_t at, std::vector<Tree>& results) {
  for (const Tree& rest : with_a_feature_less(tree, at))
    results.push_back(instrumented(rest, Instrumentation::Tasks));
}

void lower_picks(Subtree tree, std::size_t at, std::vector<Tree>& results) {
  for (std::size_t choice = 0; choice < kMaxChoices; ++choice) {
    for (std::uint8_t pick = 0; pick < tree[at].picks.at(choice); ++pick) {
      Node lower = tree[at];
      lower.picks.at(choice) = pick;
      results.emplace_back(tree.begin(), tree.end())[at] = lower;
      if (sort_at(tree, at) != Sort::Delay) continue;
      // What matters may be that delays are equal.
      const auto is_equal = [&](const Node& node) {
        return node.construct == tree[at].construct && node.picks == tree[at].picks;
      };
      std::ranges::replace_if(results.emplace_back(tree.begin(), tree.end()), is_equal, lower);
    }
  }
}

}  // namespace tickwise::fuzz
