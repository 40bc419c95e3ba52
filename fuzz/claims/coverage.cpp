#include "fuzz/claims/coverage.h"

#include <array>
#include <concepts>
#include <utility>

#include "fuzz/generate/random.h"

namespace tickwise::fuzz::claims {
namespace {

using enum Property;

enum class Aspect : std::uint8_t { Origin, Ending, Overtaken, Pair };

std::uint64_t hash_of(auto... parts) {
  std::uint64_t hash = 0;
  ((hash = Random(hash ^ static_cast<std::uint64_t>(parts)).next()), ...);
  return hash;
}

class FeatureCollector {
 public:
  explicit FeatureCollector(const History& history) : history_(&history) {}

  std::vector<std::uint64_t> collect(const NearestMatch& nearest) && {
    const Binding* previous = nullptr;
    for (const Binding& binding : nearest.bindings) {
      for (std::size_t name = 0; name < nearest.names; ++name) {
        const Datum one = code_of(binding.at(name));
        if (previous == nullptr || previous->at(name) != binding.at(name)) note_alone(name, one);
        for (std::size_t other = 0; other < name; ++other)
          note_pair(hash_of(name, other), one, code_of(binding.at(other)));
      }
      previous = &binding;
    }
    return std::move(hashes_);
  }

 private:
  [[nodiscard]] const Happening& at(Datum index) const {
    return history_->happenings[static_cast<std::size_t>(index)];
  }

  [[nodiscard]] Datum of(Datum index, std::same_as<Property> auto... path) const {
    return history_->follow(index, std::array{path...});
  }

  [[nodiscard]] std::uint64_t origin(Datum one) const {
    return hash_of(of(one, Kind), at(one).maker, of(one, Parent, Kind),
                   of(one, Parent, Task, Kind));
  }

  void note(Aspect aspect, auto... parts) { hashes_.push_back(hash_of(aspect, parts...)); }

  void note_alone(std::size_t name, Datum one) {
    const Happening& happening = at(one);
    note(Aspect::Origin, name, origin(one));
    note(Aspect::Ending, name, happening[Kind], happening[Phase], happening[Outcome],
         happening[Awaited], happening[Cancelled] == kNever, of(one, Parent, Outcome));
    Codes overtaking = 0;
    for (const Happening& other : history_->happenings) {
      if (happening[Queued] < other[Started] && other[Started] < happening[Started])
        overtaking |= codes_of(other[Kind]);
    }
    for (; overtaking != 0; overtaking &= overtaking - 1)
      note(Aspect::Overtaken, name, overtaking & -overtaking);
  }

  void note_pair(std::uint64_t names, Datum a, Datum b) {
    const auto same = [&](auto... path) { return of(a, path...) == of(b, path...); };
    const std::uint64_t relation =
        hash_of(names, same(Parent), same(Parent, Task), same(Turn), of(a, Queued) < of(b, Started),
                of(b, Queued) < of(a, Started), of(a, Started) < of(b, Started));
    note(Aspect::Pair, relation, origin(a), 0);
    note(Aspect::Pair, relation, 0, origin(b));
  }

  const History* history_;
  std::vector<std::uint64_t> hashes_;
};

}  // namespace

PremiseCoverage coverage_of(const History& history, const NearestMatch& nearest) {
  // A short program may run long, as one that starves a queue does, and so would its variations.
  constexpr std::size_t kMostHappenings = 300;
  if (history.happenings.size() > kMostHappenings) return {};
  return {.progress = nearest.progress, .hashes = FeatureCollector(history).collect(nearest)};
}

}  // namespace tickwise::fuzz::claims
