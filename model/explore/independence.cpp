#include "model/explore/independence.h"

#include <set>
#include <utility>

#include "model/async/promise_combinators.h"
#include "model/explore/shared_cells.h"
#include "model/runtime/object.h"

namespace tickwise::explore {
namespace {

constexpr std::uint32_t kLongestChain = 1000;
constexpr int kMostWarmings = 16;

// A built-in is made when it is first needed, which changes a shared cell but not the program's
// state. This notes what a run has needed, so that it can be made beforehand.
class Needs final : public Tracer {
 public:
  Needs(const Realm& realm, std::span<Cell* const> changed) {
    for (std::size_t slot = 0; slot < realm.intrinsics.size(); ++slot) {
      if (realm.intrinsics[slot] != nullptr) intrinsics_.push_back(slot);
    }
    for (Cell* cell : changed) {
      holder_ = dynamic_cast<Object*>(cell);
      if (holder_ != nullptr) holder_->trace(*this);
    }
  }

  void make(Agent& agent) const {
    for (const std::size_t slot : intrinsics_) agent.intrinsic(Intrinsic::in_slot(slot));
    for (const auto& [holder, key] : properties_) holder->find_own(agent, key);
  }

  void string(const String* string) override {
    if (string != nullptr && !string->in_heap) properties_.emplace_back(holder_, string);
  }
  void symbol(const Symbol* symbol) override {
    if (symbol != nullptr && !symbol->in_heap) properties_.emplace_back(holder_, symbol);
  }
  void cell(Cell* /*cell*/) override {}
  void value(Value& /*value*/) override {}
  void word(std::uint64_t /*word*/) override {}
  void instant(Instant /*instant*/) override {}
  void storage(const void* /*allocation*/) override {}

 private:
  std::vector<std::size_t> intrinsics_;
  std::vector<std::pair<Object*, PropertyKey>> properties_;
  Object* holder_ = nullptr;
};

// Runs each chain alone from the start.
class Trial {
 public:
  Trial(UntimedRun& run, const UntimedRun::Snapshot& start)
      : run_(run), start_(start), shared_(run) {}

  std::optional<IndependentChains> run_all() {
    IndependentChains found;
    const std::set<Place> filled = filled_places();
    for (const Backlog::Entry entry : start_.entries) {
      run_.restore(start_);
      const std::optional<Chain> chain = run_alone(*entry.subject, filled);
      if (!chain) return std::nullopt;
      found.chains.push_back(*chain);
    }
    found.end_in_join = !taken_.empty();
    // Otherwise the join could be complete, and its reactions run, while a chain goes on.
    if (found.end_in_join && (ending_in_join_ != found.chains.size() ||
                              taken_.begin()->first != taken_.rbegin()->first)) {
      return std::nullopt;
    }
    return found;
  }

  // After a failure: goes back to the start, and tells whether that lacked a built-in.
  bool warm_up() {
    const Needs needs(*run_.machine().agent().realm, shared_.changed());
    run_.restore(start_);
    needs.make(run_.machine().agent());
    return !shared_.changed().empty();
  }

 private:
  using Place = std::pair<std::size_t, std::size_t>;  // a join, and an index in it

  [[nodiscard]] std::set<Place> filled_places(const std::set<Place>& known = {}) const {
    std::set<Place> places;
    for (std::size_t join = 0; join < shared_.joins().size(); ++join) {
      const std::span results = as_join(*shared_.joins()[join])->results;
      for (std::size_t index = 0; index < results.size(); ++index) {
        if (!results[index].is_empty() && !known.contains({join, index}))
          places.emplace(join, index);
      }
    }
    return places;
  }

  bool is_quiet() {
    const Recorder::Mark printed = run_.machine().recorder().mark();
    return run_.is_sound() && !run_.is_over() && printed.text == start_.machine.recorded.text &&
           printed.errors == start_.machine.recorded.errors && shared_.changed().empty();
  }

  std::optional<Chain> run_alone(const Cell& first, const std::set<Place>& filled) {
    const std::vector<Backlog::Entry>& entries = run_.backlog().entries;
    const std::size_t others = entries.size() - 1;
    std::size_t places_before = 0;
    Chain chain{.first = &first};
    for (run_.step(&first); is_quiet(); run_.step(entries.back().subject), ++chain.length) {
      const std::set<Place> places = filled_places(filled);
      if (entries.size() == others) {
        ending_in_join_ += places.size() > places_before ? 1 : 0;
        const std::size_t expected = taken_.size() + places.size();
        taken_.insert(places.begin(), places.end());
        const bool has_own_places =
            taken_.size() == expected || run_.machine().agent().forgets.places_of_results;
        return has_own_places ? std::optional(chain) : std::nullopt;
      }
      if (entries.size() != others + 1 || chain.length == kLongestChain) break;
      places_before = places.size();
    }
    return std::nullopt;
  }

  UntimedRun& run_;
  const UntimedRun::Snapshot& start_;
  SharedCells shared_;
  std::set<Place> taken_;
  std::size_t ending_in_join_ = 0;
};

}  // namespace

std::optional<IndependentChains> find_independent_chains(UntimedRun& run,
                                                         UntimedRun::Snapshot& start) {
  Agent& agent = run.machine().agent();
  const auto cold = agent.realm->intrinsics;
  std::optional<UntimedRun::Snapshot> warm;
  for (int warmings = 0; warmings < kMostWarmings; ++warmings) {
    Trial trial(run, warm ? *warm : start);
    const auto made = agent.realm->intrinsics;
    agent.asked_for = {};
    if (std::optional<IndependentChains> found = trial.run_all()) {
      // A chain that asks whether one is there could tell that it was made early.
      for (std::size_t slot = 0; slot < cold.size(); ++slot) {
        if (made[slot] != cold[slot] && agent.asked_for[slot]) return std::nullopt;
      }
      if (warm) start = std::move(*warm);
      return found;
    }
    if (!trial.warm_up()) break;
    run.save(warm.emplace());
  }
  return std::nullopt;
}

}  // namespace tickwise::explore
