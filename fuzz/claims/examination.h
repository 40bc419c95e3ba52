#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "fuzz/claims/condition.h"
#include "fuzz/claims/situations.h"
#include "fuzz/tree/printer.h"
#include "model/explore/traces.h"

namespace tickwise::fuzz::claims {

// How well a run that breaks the claim shows it, the weightiest first.
struct Merit {
  bool output_is_proof = false;
  bool all_print = false;  // each happening in the violation has a line to show for it
  bool is_ideal = false;

  auto operator<=>(const Merit&) const = default;
  [[nodiscard]] bool is_telling() const { return output_is_proof && all_print; }
};

struct Breach {
  Merit merit;
  explore::Timing timing;
  History history;
  Binding violation{};
};

// One program, held against the claim.
class Examination {
 public:
  // `situations` gets those of the first trace that comes nearest to the premise.
  Examination(const Condition& condition, const Profile& profile, const Source& source,
              Situations* situations = nullptr)
      : condition_(&condition),
        profile_(&profile),
        situations_(situations),
        program_(source.text, {.goal = source.goal}) {}

  // The breach of most merit, if any has at least `least`.
  std::optional<Breach> find_breach(Merit least, bool ideal_only);
  // Whether the program ends, whatever the timing. Ask after `find_breach`.
  [[nodiscard]] bool always_ends();

  std::uint64_t traces = 0;
  // In the unit of Limits::paths. Unlike a clock, it is the same on every machine.
  std::uint64_t cost = kCostOfMaking;
  bool premise_occurred = false;
  bool is_broken = false;  // by some run, of whatever merit
  bool is_cut_short = false;

 private:
  static constexpr std::uint64_t kCostOfMaking = 2;

  [[nodiscard]] bool is_settled() const { return best_ && best_->merit.is_telling(); }
  [[nodiscard]] explore::TraceListing list(const Limits& limits, const Output* target = nullptr);
  [[nodiscard]] History record(const Schedule& schedule);
  Evaluation judge(const History& history);
  std::optional<Breach> test(explore::Timing timing, History history);
  void weigh(Breach breach);
  bool is_proof(const Output& output);

  const Condition* condition_;
  const Profile* profile_;
  Situations* situations_;
  Program program_;
  std::uint64_t bindings_tried_ = 0;
  Run ideal_;
  Merit least_;
  std::optional<Breach> best_;
  std::vector<Output> inconclusive_;  // a run that keeps the rule may print these
};

}  // namespace tickwise::fuzz::claims
