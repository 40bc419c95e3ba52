// The steps at which the orders of a program part.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/explain/explain.h"
#include "model/report/race_reasons.h"

namespace tickwise::report {

// One way to go on from a fork. Orders and steps are numbered from 1.
struct Branch {
  std::size_t order = 0;
  std::size_t step = 0;                   // in that order, the first after the fork
  std::optional<std::size_t> stall_step;  // the stall that brings it about, which may be earlier
  std::string action;                     // the first thing that happens on this branch alone
  std::string code;
};

struct Fork {
  std::size_t after = 0;  // the last step that the branches share
  std::string why;
  std::vector<Branch> branches;
};

class ForkFinder {
 public:
  // With `text_varies`, steps that differ only in their text are alike.
  ForkFinder(HostKind host, bool text_varies) : host_(host), text_varies_(text_varies) {}

  void add(std::size_t order, const explain::Explanation& explanation);
  // Where an order that was added parts from the others. The likeliest order stands for a branch.
  [[nodiscard]] std::vector<Fork> forks_of(std::size_t order) const;

  [[nodiscard]] std::vector<std::size_t> orders() const;

 private:
  // A step that is more than the passing of time, in which orders differ long before it shows.
  struct Act {
    std::size_t step = 0;
    explain::Step::Type type{};
    std::optional<explain::TaskNumber> running;
    std::optional<explain::TaskNumber> subject;
    std::uint32_t line = 0;
    std::string action;
    std::string code;
    std::optional<Contender> begun;
  };
  struct Stall {
    std::size_t step = 0;
    std::size_t acts_before = 0;
    std::int64_t milliseconds = 0;
  };
  struct Path {
    std::size_t order = 0;
    std::vector<Act> acts;
    std::vector<Stall> stalls;
  };

  [[nodiscard]] bool are_alike(const Act& one, const Act& other) const;
  [[nodiscard]] Fork fork_of(std::span<const Path* const> sides, const Path& own,
                             std::size_t shared) const;
  static std::optional<std::size_t> deciding_stall(const Path& path,
                                                   std::span<const Path* const> sides,
                                                   std::size_t shared);

  HostKind host_;
  bool text_varies_;
  std::vector<Path> paths_;  // by order
};

}  // namespace tickwise::report
