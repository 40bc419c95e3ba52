#include "fuzz/generate/small_programs.h"

#include <algorithm>
#include <array>
#include <limits>
#include <string_view>
#include <utility>

namespace tickwise::fuzz {
namespace {

// Adds a construct, with whatever `add_children` adds.
template <typename AddChildren>
void add(Tree& tree, std::string_view construct, Node node, AddChildren add_children) {
  const std::size_t at = tree.size();
  node.construct = find_construct(construct).value();
  tree.push_back(node);
  add_children();
  tree[at].size = static_cast<std::uint16_t>(tree.size() - at);
}

void add(Tree& tree, std::string_view construct, Node node = {}) {
  add(tree, construct, node, [] {});
}

Node delay_of(std::string_view milliseconds) {
  const auto& choices = constructs()[find_construct("delay").value()].choices.front();
  return {.picks = {static_cast<std::uint8_t>(std::ranges::find(choices, milliseconds) -
                                              choices.begin())}};
}

}  // namespace

SmallPrograms::SmallPrograms(const Profile& profile, std::uint32_t most_operations,
                             std::optional<Goal> goal)
    : most_operations_(most_operations),
      has_top_level_await_(includes(features_of(profile, Goal::Module), feature::TopLevelAwait)) {
  Features features = 0;
  for (const Goal each : {Goal::CommonJs, Goal::Module}) {
    if (goal.value_or(each) != each || features_of(profile, each) == 0) continue;
    goals_.push_back(each);
    features |= features_of(profile, each);
  }
  const auto needs = std::to_array<std::pair<Kind, Features>>({
      {Kind::Then, 0},
      {Kind::Microtask, feature::Microtask},
      {Kind::Tick, feature::Tick},
      {Kind::Immediate, feature::Immediate},
      {Kind::ShortTimer, feature::Timeout},
      {Kind::LongTimer, feature::Timeout},
      {Kind::Await, feature::Async},
      {Kind::Clear, feature::Clear},
      {Kind::Throw, feature::Throw},
  });
  for (const auto& [kind, needed] : needs) {
    if (includes(features, needed)) kinds_.push_back(kind);
  }
}

bool SmallPrograms::seek(std::uint64_t index) {
  while (index - first_ >= variants_) {
    first_ += std::exchange(variants_, 0);
    if (!next_outline()) return false;
    find_variants();
  }
  variant_ = index - first_;
  return true;
}

std::uint64_t SmallPrograms::count() {
  seek(std::numeric_limits<std::uint64_t>::max());
  return first_;
}

// An operation goes into the callback of the one before, or after any that is around that. Nothing
// follows a throw in its own block.
std::uint32_t SmallPrograms::depths_at(std::size_t at) const {
  if (at == 0) return 1;
  const std::uint32_t depth = operations_[at - 1].depth;
  if (kind_at(at - 1) == Kind::Throw) return depth;
  return kind_at(at - 1) < Kind::Await ? depth + 2 : depth + 1;
}

// Counts like an odometer, and grows by one operation when that is through.
bool SmallPrograms::next_outline() {
  if (operations_.size() > most_operations_) return false;
  for (std::size_t at = operations_.size(); at-- > 0;) {
    Operation& operation = operations_[at];
    if (++operation.kind == kinds_.size()) operation = {.depth = operation.depth + 1};
    if (operation.depth < depths_at(at)) return true;
    operation = {};
  }
  operations_.emplace_back();
  return operations_.size() <= most_operations_;
}

// It must be in the scope of the handle, and either come after it or run later.
bool SmallPrograms::can_clear(std::size_t clear, std::size_t target) const {
  if (kind_at(target) < Kind::Immediate || kind_at(target) > Kind::LongTimer) return false;
  const std::uint32_t depth = operations_[target].depth;
  const auto [first, last] = std::minmax(clear, target);
  for (std::size_t at = first; at <= last; ++at) {
    if (operations_[at].depth < depth) return false;
  }
  return target < clear || operations_[clear].depth > depth;
}

bool SmallPrograms::awaits_in_block(std::size_t first, std::uint32_t depth) const {
  for (std::size_t at = first; at < operations_.size() && operations_[at].depth >= depth; ++at) {
    if (operations_[at].depth == depth && kind_at(at) == Kind::Await) return true;
  }
  return false;
}

void SmallPrograms::find_variants() {
  fitting_goals_ = goals_;
  if (awaits_in_block(0, 0)) {
    std::erase_if(fitting_goals_,
                  [this](Goal goal) { return goal != Goal::Module || !has_top_level_await_; });
  }
  variants_ = fitting_goals_.size();
  targets_.resize(operations_.size());
  for (std::size_t at = 0; at < operations_.size(); ++at) {
    if (operations_[at].depth >= depths_at(at)) variants_ = 0;
    targets_[at].clear();
    if (kind_at(at) != Kind::Clear) continue;
    for (std::size_t target = 0; target < operations_.size(); ++target) {
      if (can_clear(at, target)) targets_[at].push_back(static_cast<std::uint8_t>(target));
    }
    variants_ *= targets_[at].size();
  }
}

// A variant's digits are its goal, and then the target of each `clear`.
std::uint8_t SmallPrograms::target_of(std::size_t clear) const {
  std::uint64_t rest = variant_ / fitting_goals_.size();
  for (std::size_t at = 0; at < clear; ++at) rest /= std::max<std::size_t>(targets_[at].size(), 1);
  return targets_[clear][static_cast<std::size_t>(rest % targets_[clear].size())];
}

// Each callback prints a line as it starts, and so does the code after each `await`. Gives the
// first operation after the block.
std::size_t SmallPrograms::add_block(Tree& tree, std::size_t first, std::uint32_t depth) const {
  std::size_t next = first;
  const auto add_callback = [&] {
    add(tree, awaits_in_block(next, depth + 1) ? "async-arrow" : "arrow", {},
        [&] { next = add_block(tree, next, depth + 1); });
  };
  const auto add_operation = [&](std::size_t at) {
    const Node named{.tag = static_cast<std::uint8_t>(at)};
    switch (kind_at(at)) {
      case Kind::Then:
        add(tree, "watch", {}, [&] {
          add(tree, "resolved");
          add_callback();
        });
        break;
      case Kind::Microtask:
        add(tree, "microtask", {}, add_callback);
        break;
      case Kind::Tick:
        add(tree, "tick", {}, add_callback);
        break;
      case Kind::Immediate:
        add(tree, "immediate", named, add_callback);
        break;
      case Kind::ShortTimer:
      case Kind::LongTimer:
        add(tree, "timeout", named, [&] {
          add_callback();
          add(tree, "delay", delay_of(kind_at(at) == Kind::ShortTimer ? "1" : "2"));
        });
        break;
      case Kind::Await:
        add(tree, "await", {}, [&] { add(tree, "number"); });
        add(tree, "log");
        break;
      case Kind::Clear:
        add(tree, kind_at(target_of(at)) == Kind::Immediate ? "clear-immediate" : "clear-timer",
            {.target = target_of(at)});
        break;
      case Kind::Throw:
        add(tree, "throw", {}, [&] { add(tree, "text-reason"); });
    }
  };
  add(tree, "block", {}, [&] {
    if (depth != 0) add(tree, "log");
    while (next < operations_.size() && operations_[next].depth == depth) add_operation(next++);
  });
  return next;
}

Tree SmallPrograms::tree() const {
  const Goal goal = fitting_goals_[static_cast<std::size_t>(variant_ % fitting_goals_.size())];
  const std::string_view module = awaits_in_block(0, 0) ? "module-with-await" : "module";
  Tree tree;
  add(tree, goal == Goal::Module ? module : "script", {}, [&] { add_block(tree, 0, 0); });
  return tree;
}

}  // namespace tickwise::fuzz
