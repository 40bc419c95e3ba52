#include "fuzz/guided/search.h"

#include <functional>
#include <utility>

#include "fuzz/guided/inputs.h"
#include "fuzz/mutate/mutator.h"
#include "fuzz/tree/serialization.h"

namespace tickwise::fuzz {
namespace {

// Cases are small, so a search that opened with them all would be slow to reach anything deep.
constexpr std::uint64_t kProposalsForOneCase = 8;

}  // namespace

GuidedSearch::GuidedSearch(const Arguments& arguments)
    : arguments_(&arguments),
      job_(arguments, [this] { return coverage_.reach(); }),
      seeds_(arguments),
      proposed_index_(arguments.first) {}

bool GuidedSearch::try_input(std::string_view input) {
  std::optional<Tree> tree = read(input);
  if (!tree) return false;
  TestProgram program(std::move(*tree));
  if (recent_.is_repeat(program.source)) return false;
  Trial ideal = coverage_.measure(program.source, job_.profile());
  const bool finished = ideal.predicted.finished();

  // The runtime may have changed since the kept inputs were made, so the jobs divide them up at the
  // start. Any that arrives later has just been judged by the job that made it.
  const std::uint64_t stride = arguments_->stride;
  const bool is_own = proposed_.empty() ? std::hash<std::string_view>{}(input) % stride ==
                                              arguments_->first % stride
                                        : input == proposed_input_;
  if (is_own) job_.step().submit(std::move(program), std::move(ideal), proposed_index_);
  coverage_.publish();
  return finished;
}

std::string_view GuidedSearch::propose(const auto& derive, std::string_view parent_input) {
  const Generator& generator = job_.generator();
  do {
    proposed_index_ = job_.take_index();
    Random random(~arguments_->seed, proposed_index_);
    if (auto seed = ++proposals_ % kProposalsForOneCase == 0 ? seeds_.take() : std::nullopt) {
      proposed_ = generator.confined(std::move(*seed));
    } else if (auto parent = random.percent(generator.policy().fresh_chance) ? std::nullopt
                                                                             : read(parent_input)) {
      proposed_ = derive(std::move(*parent), random);
    } else {
      proposed_ = generator.generate(arguments_->seed, proposed_index_);
      if (random.percent(generator.policy().nesting_chance))
        proposed_ = nest_in_callbacks(std::move(proposed_), generator, random);
    }
    proposed_input_ = serialize(proposed_);
  } while (proposed_input_.size() > kLongestInput);
  return proposed_input_;
}

std::string_view GuidedSearch::mutated(std::string_view input) {
  const auto derive = [&](Tree parent, Random& random) {
    return mutate(std::move(parent), job_.generator(), random);
  };
  return propose(derive, input);
}

std::string_view GuidedSearch::crossed(std::string_view input, std::string_view donor) {
  const auto derive = [&](const Tree& parent, Random& random) {
    return cross_over(parent, read(donor).value_or(parent), job_.generator(), random);
  };
  return propose(derive, input);
}

std::optional<Tree> GuidedSearch::read(std::string_view input) {
  if (!proposed_.empty() && input == proposed_input_) return proposed_;
  // Any other input is one that libFuzzer has kept, and will come back to.
  const auto [entry, is_new] = kept_.try_emplace(std::hash<std::string_view>{}(input));
  if (is_new) entry->second = read_input(input, job_.generator());
  return entry->second;
}

}  // namespace tickwise::fuzz
