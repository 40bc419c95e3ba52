#include "fuzz/reduce/reducer.h"

#include <algorithm>
#include <compare>
#include <set>
#include <tuple>
#include <utility>

#include "fuzz/reduce/edits.h"

namespace tickwise::fuzz {
namespace {

using Edit = void (*)(Subtree, std::size_t, std::vector<Tree>&);

std::ptrdiff_t lines_in(const TestProgram& program) {
  return std::ranges::count(program.source.text, '\n');
}

// The length of the text, with a charge for each node and more for one that leans on a name, so
// that a terse program does not pass for a plain one.
std::size_t bulk_of(const TestProgram& program) {
  constexpr std::size_t kNodeCharge = 4;
  constexpr std::size_t kReferenceCharge = 40;
  std::size_t bulk = program.source.text.size();
  for (const Node& node : program.tree) {
    bulk += (construct_of(node).needs & context::kNames) != 0 ? kReferenceCharge : kNodeCharge;
  }
  return bulk;
}

class Reducer {
 public:
  Reducer(TestProgram& program, const ReductionTest& test) : best_(&program), test_(&test) {}

  bool reduce() {
    do {
      settle();
    } while (lines_in(*best_) > kShortProgramLines &&
             (start_over(Instrumentation::Jobs) || start_over(Instrumentation::Tasks)));
    return !stopped_;
  }

 private:
  [[nodiscard]] bool may_add(Instrumentation kind) const {
    using enum ReductionTest::StepLoggers;
    return test_->step_loggers >= (kind == Instrumentation::Tasks ? OfJobsAndTasks : OfJobs);
  }

  void settle() {
    // The dearer edits wait until the cheaper ones are spent.
    while (sweep(erase_node) || sweep(hoist_from_node) || sweep(drop_feature) ||
           sweep(substitute_feature) || (may_add(Instrumentation::Jobs) && sweep(reinstrument)) ||
           sweep(substitute_node) ||
           (may_add(Instrumentation::Tasks) && sweep(reinstrument_with_tasks)) ||
           sweep(lift_from_node) || sweep(lower_picks)) {
    }
  }

  // A long program may owe its length to a roundabout way of showing its order. This puts plain
  // logs in the place of each statement in turn, and tells whether reducing that led to something
  // simpler.
  bool start_over(Instrumentation kind) {
    if (!may_add(kind)) return false;
    for (std::size_t at = 0; at < best_->tree.size(); ++at) {
      const Construct& construct = construct_of(best_->tree[at]);
      if (construct.sort != Sort::Statement || construct.has(trait::Logs)) continue;
      TestProgram detour(instrumented(replaced(best_->tree, at, {}), kind));
      if (stopped_ || !test_->admits(detour) || !test_->find({&detour, 1})) continue;
      Reducer(detour, *test_).settle();
      if (is_simpler(detour, *best_)) {
        *best_ = std::move(detour);
        return true;
      }
      // The test takes what it last found for what was adopted.
      if (!test_->find({best_, 1})) {
        *best_ = std::move(detour);
        break;
      }
    }
    return false;
  }

  // Tries an edit at each node in turn, and tells whether any was adopted.
  bool sweep(Edit edit) {
    bool progressed = false;
    for (std::size_t at = 0; at < best_->tree.size() && !stopped_;) {
      candidates_.clear();
      origins_.clear();
      proposed_.clear();
      while (at < best_->tree.size() && candidates_.size() < test_->candidates_at_once)
        propose(edit, at++);
      if (const auto found = find_adoptable()) {
        *best_ = std::move(candidates_[*found]);
        at = origins_[*found];
        progressed = true;
      }
    }
    return progressed;
  }

  void propose(Edit edit, std::size_t at) {
    std::vector<Tree> trees;
    edit(best_->tree, at, trees);
    const auto first = static_cast<std::ptrdiff_t>(candidates_.size());
    for (Tree& tree : trees) {
      TestProgram candidate(std::move(tree));
      if (!is_simpler(candidate, *best_) || rejected_.contains(key_of(candidate)) ||
          !test_->admits(candidate) || !proposed_.insert(key_of(candidate)).second)
        continue;
      candidates_.push_back(std::move(candidate));
      origins_.push_back(at);
    }
    std::stable_sort(candidates_.begin() + first, candidates_.end(), is_simpler);
  }

  std::optional<std::size_t> find_adoptable() {
    for (std::size_t begin = 0; begin < candidates_.size(); begin += test_->candidates_at_once) {
      stopped_ = test_->should_stop();
      if (stopped_) break;
      const auto batch =
          std::span<const TestProgram>(candidates_)
              .subspan(begin, std::min(test_->candidates_at_once, candidates_.size() - begin));
      const auto found = test_->find(batch);
      for (const TestProgram& failed : batch.first(found.value_or(batch.size())))
        rejected_.insert(key_of(failed));
      if (found) return begin + *found;
    }
    return std::nullopt;
  }

  static std::pair<Goal, std::string> key_of(const TestProgram& program) {
    return {program.source.goal, program.source.text};
  }

  TestProgram* best_;
  const ReductionTest* test_;
  std::vector<TestProgram> candidates_;
  std::vector<std::size_t> origins_;  // the node that each candidate was edited at
  std::set<std::pair<Goal, std::string>> rejected_;
  std::set<std::pair<Goal, std::string>> proposed_;  // those of `candidates_`
  bool stopped_ = false;
};

}  // namespace

bool is_simpler(const TestProgram& a, const TestProgram& b) {
  const auto measure = [](const TestProgram& program) {
    return std::tuple(program.source.features, lines_in(program), bulk_of(program));
  };
  if (const auto order = measure(a) <=> measure(b); std::is_neq(order)) return std::is_lt(order);
  const auto rank = [](const Node& node) { return std::pair(node.construct, node.picks); };
  return std::ranges::lexicographical_compare(a.tree, b.tree, {}, rank, rank);
}

bool reduce(TestProgram& program, const ReductionTest& test) {
  return Reducer(program, test).reduce();
}

}  // namespace tickwise::fuzz
