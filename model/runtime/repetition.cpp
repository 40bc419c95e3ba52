// The proof. Take the state at the end of a round, and wait for one of the same shape. Track every
// number that differs as a Counter, and go round again. If the shape returns, no tracked value was
// observed on the way, and all that was untracked is as it was, then the round did not depend on
// the counters and leads back to where it began: it repeats for ever.
#include "model/runtime/repetition.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "model/runtime/state_digest.h"
#include "model/runtime/tracking.h"

namespace tickwise {
namespace {

constexpr std::uint32_t kMostRetrackings = 6;
constexpr std::uint32_t kMostDoublings = 14;

// What is kept of a primitive. The heap may be collected meanwhile, so it points to nothing.
struct Slot {
  std::uint64_t face = 0;
  std::uint32_t length = 0;
  bool is_tracked = false;
};

struct State {
  std::uint64_t shape = 0;
  std::vector<Slot> slots;
  std::uint64_t work = 0;
};

class ShapeDigest final : public StateDigest {
 public:
  // `adjust(index, value)` may change a primitive's tracking before it is recorded.
  using Adjust = std::function<void(std::size_t, Value&)>;

  static State take(Agent& agent, Cell* local, Adjust adjust = {}) {
    ShapeDigest walker(std::move(adjust));
    walker.state_.shape = walker.digest(local, *agent.realm);
    walker.state_.work = walker.work();
    return std::move(walker.state_);
  }

  // Only the distances between moments matter.
  void instant(Instant instant) override {
    if (!origin_) origin_ = instant.offset;
    word(instant.variable);
    word(static_cast<std::uint64_t>(instant.offset - *origin_));
  }

 private:
  explicit ShapeDigest(Adjust adjust) : adjust_(std::move(adjust)) {}

  void primitive(Value& value) override {
    if (adjust_) adjust_(state_.slots.size(), value);
    Slot slot{.is_tracked = value.is_tracked()};
    if (value.is_number()) {
      slot.face = std::bit_cast<std::uint64_t>(value.face_value().as_number());
    } else {
      const std::u16string_view text = value.face_value().as_string()->view();
      slot.face = std::hash<std::u16string_view>{}(text);
      slot.length = static_cast<std::uint32_t>(text.size());
    }
    state_.slots.push_back(slot);
  }

  Adjust adjust_;
  State state_;
  std::optional<std::int64_t> origin_;
};

// A string that keeps growing ends in a RangeError, so it is no counter.
bool repeats(const Slot& before, const Slot& after) {
  return before.is_tracked ? after.length <= before.length
                           : !after.is_tracked && before.face == after.face;
}

}  // namespace

struct RepetitionProver::Attempt {
  State reference;
  unsigned earlier_observations = 0;
  std::uint32_t rounds = 0;
  std::uint32_t retrackings = 0;
  std::uint64_t work = 0;

  void start_round(State state) {
    reference = std::move(state);
    earlier_observations |= std::exchange(observed_trackings, 0);
  }
};

RepetitionProver::RepetitionProver() = default;
RepetitionProver::~RepetitionProver() = default;

unsigned RepetitionProver::observations() const {
  return observed_trackings | (attempt_ ? attempt_->earlier_observations : 0);
}

void RepetitionProver::abandon() {
  observed_trackings = observations();
  attempt_.reset();
}

void RepetitionProver::look(Agent& agent, RepetitionWatch& watch, Cell* local,
                            std::string_view cause) {
  watch.countdown = 1;
  if (watch.attempt == 0) {
    abandon();
    watch.attempt = ++attempts_;
    attempt_ = std::make_unique<Attempt>();
    attempt_->start_round(ShapeDigest::take(agent, local));
    return;
  }
  const std::uint32_t doublings = std::min(watch.failures, kMostDoublings);
  std::uint64_t wasted = 0;
  if (attempt_ && watch.attempt == attempts_) {
    if (advance(agent, local, cause) && ++attempt_->rounds < (16U << doublings)) return;
    wasted = attempt_->work;
    abandon();
    // Counters are slow to compute with.
    ShapeDigest::take(agent, local, [](std::size_t, Value& value) {
      if (value.tracking() == Tracking::Counter) value = value.face_value();
    });
  }
  // Waiting this long keeps the proofs a small part of the run's time.
  watch.countdown = static_cast<std::uint32_t>(
      std::min<std::uint64_t>(std::max<std::uint64_t>(wasted / 16, 256U << doublings), 1U << 30U));
  watch.attempt = 0;
  ++watch.failures;
}

bool RepetitionProver::advance(Agent& agent, Cell* local, std::string_view cause) {
  Attempt& attempt = *attempt_;
  const State now = ShapeDigest::take(agent, local);
  attempt.work += now.work;
  // A state that is large, or only grows, is not worth many looks.
  if (now.shape != attempt.reference.shape) return attempt.work < 100'000 + agent.steps;

  const std::vector<Slot>& before = attempt.reference.slots;
  if (observed_trackings == 0 && std::ranges::equal(before, now.slots, repeats)) {
    throw Stop{.status = Status::Endless, .message = std::string(cause)};
  }
  if (observed_trackings != 0 || ++attempt.retrackings > kMostRetrackings) return false;
  attempt.start_round(ShapeDigest::take(agent, local, [&](std::size_t index, Value& value) {
    const bool changes = before[index].is_tracked || before[index].face != now.slots[index].face;
    if (changes && value.is_plain_number()) value = value.tracked_as(Tracking::Counter);
  }));
  return true;
}

}  // namespace tickwise
