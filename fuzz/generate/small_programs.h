// Every program of a few scheduling operations, over a core of the language. See
// docs/nightly-fuzzing.md.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "fuzz/tree/tree.h"
#include "model/profiles/profile.h"

namespace tickwise::fuzz {

// One more would take days.
inline constexpr std::uint32_t kMostOperations = 6;

// Goes through them in a fixed order, the smallest first. Names and labels follow from the places
// where they stand, so no two programs differ only in those.
class SmallPrograms {
 public:
  // Without a goal, each program comes in every module kind that the host has.
  SmallPrograms(const Profile& profile, std::uint32_t most_operations, std::optional<Goal> goal);

  // Moves on to the program with this index, which may not lie behind. False if there is none.
  bool seek(std::uint64_t index);
  [[nodiscard]] Tree tree() const;
  [[nodiscard]] std::size_t operations() const { return operations_.size(); }
  // How many there are. It goes past the last.
  std::uint64_t count();

 private:
  enum class Kind : std::uint8_t {
    // These have a callback.
    Then,
    Microtask,
    Tick,
    Immediate,
    ShortTimer,
    LongTimer,
    // These have none.
    Await,
    Clear,
    Throw,
  };
  // In the order of the text.
  struct Operation {
    std::uint32_t depth = 0;  // how many callbacks are around it
    std::uint32_t kind = 0;   // among the host's
  };
  // A program but for what each `clear` clears, with what it can.
  using Targets = std::vector<std::vector<std::uint8_t>>;

  [[nodiscard]] Kind kind_at(std::size_t at) const { return kinds_[operations_[at].kind]; }
  [[nodiscard]] std::uint32_t depths_at(std::size_t at) const;
  [[nodiscard]] bool can_clear(std::size_t clear, std::size_t target) const;
  [[nodiscard]] bool awaits_in_block(std::size_t first, std::uint32_t depth) const;
  bool next_outline();
  void find_variants();
  std::size_t add_block(Tree& tree, std::size_t first, std::uint32_t depth) const;
  [[nodiscard]] std::uint8_t target_of(std::size_t clear) const;

  std::uint32_t most_operations_;
  std::vector<Kind> kinds_;
  std::vector<Goal> goals_;
  bool has_top_level_await_;
  std::vector<Operation> operations_;
  Targets targets_;  // by operation
  std::vector<Goal> fitting_goals_;
  // The programs with these operations are `variants_` from `first_` on.
  std::uint64_t first_ = 0;
  std::uint64_t variants_ = 0;
  std::uint64_t variant_ = 0;
};

}  // namespace tickwise::fuzz
