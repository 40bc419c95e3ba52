#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "fuzz/generate/policy.h"
#include "fuzz/generate/random.h"
#include "fuzz/tree/tree.h"
#include "model/profiles/profile.h"

namespace tickwise::fuzz {

// Takes one text at random from each of the node's choices.
void draw_picks(Node& node, Random& random);

// Makes random programs for one host.
class Generator {
 public:
  // Throws std::invalid_argument if the policy leaves the host no goal.
  Generator(const Profile& profile, const Policy& policy = {});

  [[nodiscard]] Tree generate(std::uint64_t seed, std::uint64_t index) const;

  // One choice of features and of their weights: the sum of the weights before each of `pooled_`.
  using Swarm = std::vector<std::uint32_t>;
  [[nodiscard]] Swarm draw_swarm(Goal goal, Random& random) const;

  // A subtree of about `allowance` nodes that suits the place of the node at `at`. With
  // `as_sibling`, that node is an item of a list, and the subtree is to follow it.
  [[nodiscard]] Tree generate_part(Subtree program, std::size_t at, bool as_sibling, int allowance,
                                   const Swarm& swarm, Random& random) const;

  // The program without what the host lacks or the policy leaves out.
  [[nodiscard]] Tree confined(Tree program) const;

  [[nodiscard]] Features features(Goal goal) const {
    return features_.at(static_cast<std::size_t>(goal));
  }
  [[nodiscard]] const Policy& policy() const { return policy_; }

 private:
  class TreeBuilder;

  // Constructs that are drawn from together: a range of `pooled_`.
  struct Pool {
    std::uint16_t begin = 0;
    std::uint16_t end = 0;
  };

  template <typename Predicate>
  Pool add_pool(Sort sort, Predicate belongs);

  Policy policy_;
  std::array<Features, 2> features_{};  // by Goal
  std::vector<ConstructId> pooled_;
  std::array<Pool, kSortCount> anywhere_;
  std::array<Pool, kSortCount> failing_;
  // By the last bit of the context that they need.
  std::array<std::array<Pool, context::kCount>, kSortCount> by_needed_context_;
  Pool step_loggers_;
  Pool error_listeners_;

  std::array<Pool, context::kCount> logs_of_;
};

}  // namespace tickwise::fuzz
