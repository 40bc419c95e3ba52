// The proof. Take the state at the end of a round, and wait for one of the same shape. Track every
// number that differs as a Counter, and go round again. If the shape returns, no tracked value was
// observed on the way, and all that was untracked is as it was, then the round did not depend on
// the counters and leads back to where it began: it repeats for ever. A round that also asks one
// question of a clock, and prints nothing, repeats until the answer is yes: it is a busy wait.
#include "model/runtime/repetition.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "model/runtime/state_digest.h"
#include "model/runtime/tracking.h"
#include "model/trace/recorder.h"

namespace tickwise {
namespace {

constexpr std::uint32_t kMostRetrackings = 6;
constexpr std::uint32_t kMostDoublings = 14;
// The first rounds of a wait may differ, as they make built-ins and give variables their types.
constexpr std::uint32_t kMostRoundsOfAWait = 6;
// For so many steps after a round of a wait, no other proof takes its counters away.
constexpr std::uint64_t kLongestRoundOfAWait = 1'000'000;
constexpr std::uint64_t kFreeWorkOnWaits = 1'000'000;

// What is kept of a primitive. The heap may be collected meanwhile, so it points to nothing.
struct Slot {
  Fingerprint face{};
  std::uint32_t length = 0;
  bool is_tracked = false;
};

struct State {
  Fingerprint shape{};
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
      slot.face = {std::bit_cast<std::uint64_t>(value.face_value().as_number())};
    } else {
      const std::u16string_view text = value.face_value().as_string()->view();
      slot.face = fingerprint_of(text);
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

// Tracks the plain numbers that differ between two states of one shape, of which `now` is the
// present.
State track_counters(Agent& agent, Cell* local, const State& before, const State& now) {
  return ShapeDigest::take(agent, local, [&](std::size_t index, Value& value) {
    const Slot& earlier = before.slots[index];
    const bool changes = earlier.is_tracked || earlier.face != now.slots[index].face;
    if (changes && value.is_plain_number()) value = value.tracked_as(Tracking::Counter);
  });
}

State track_counters_as(Agent& agent, Cell* local, Tracking tracking) {
  return ShapeDigest::take(agent, local, [tracking](std::size_t, Value& value) {
    if (value.tracking() == Tracking::Counter) value = value.tracked_as(tracking);
  });
}

}  // namespace

struct RepetitionProver::Wait {
  enum class Stage : std::uint8_t { Watching, Proved, Refuted };

  const void* site = nullptr;
  Stage stage = Stage::Watching;
  std::uint32_t rounds = 0;
  std::uint32_t since = 0;  // the read from which its last question counted
  bool keeps_question = true;
  // At the end of the last round.
  State reference;
  std::uint64_t refusals = 0;
  std::uint64_t steps = 0;
  std::size_t printed = 0;
};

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
  if (wait_ && wait_->stage == Wait::Stage::Watching) {
    if (agent.steps < wait_->steps + kLongestRoundOfAWait) {
      watch.countdown = RepetitionWatch().countdown;
      return;
    }
    wait_->stage = Wait::Stage::Refuted;
  }
  watch.countdown = 1;
  if (watch.attempt == 0) {
    // Each call of a function brings a new watch, and the state may be large. So the start of a
    // proof draws on the budget for waits, and leaves them half.
    std::uint64_t& work = agent.realm->work_on_waits;
    if (2 * work > kFreeWorkOnWaits + agent.steps) {
      watch.countdown = RepetitionWatch().countdown;
      return;
    }
    abandon();
    watch.attempt = ++attempts_;
    attempt_ = std::make_unique<Attempt>();
    attempt_->start_round(ShapeDigest::take(agent, local));
    work += attempt_->reference.work;
    return;
  }
  const std::uint32_t doublings = std::min(watch.failures, kMostDoublings);
  std::uint64_t wasted = 0;
  if (attempt_ && watch.attempt == attempts_) {
    if (advance(agent, local, cause) && ++attempt_->rounds < (16U << doublings)) return;
    wasted = attempt_->work;
    abandon();
    // Counters are slow to compute with.
    track_counters_as(agent, local, Tracking::None);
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

  if (observed_trackings == 0 && std::ranges::equal(attempt.reference.slots, now.slots, repeats)) {
    throw Stop{.status = Status::Endless, .message = std::string(cause)};
  }
  if (observed_trackings != 0 || ++attempt.retrackings > kMostRetrackings) return false;
  attempt.start_round(track_counters(agent, local, attempt.reference, now));
  return true;
}

bool RepetitionProver::has_elapsed(Agent& agent, ElapsedQuestion question) {
  observed_trackings |= kAskedAClock;
  if (!agent.limits.shortcuts.busy_waits) {
    question.busy_wait = false;
    return agent.host().has_elapsed(question);
  }
  const bool was_compiled_as_wait = question.busy_wait;
  if (wait_) {
    wait_->keeps_question =
        std::exchange(wait_->since, question.reads.earlier) == question.reads.earlier;
    if (wait_->stage == Wait::Stage::Proved && wait_->keeps_question) question.busy_wait = true;
  }
  const bool answer = agent.host().has_elapsed(question);
  if (answer || was_compiled_as_wait) {
    forget_wait();
  } else {
    ++refusals_;
  }
  return answer;
}

void RepetitionProver::forget_wait() { wait_.reset(); }

void RepetitionProver::look_at_wait(Agent& agent, std::uint32_t& ticket, const void* site,
                                    Cell& local) {
  if (!wait_ || ticket != waits_ || site != wait_->site) {
    ticket = ++waits_;
    wait_ = std::make_unique<Wait>(Wait{.site = site});
  }
  if (wait_->stage != Wait::Stage::Watching) return;
  // A program that works in slices of time asks often, and its state may be large.
  std::uint64_t& work = agent.realm->work_on_waits;
  if (work > kFreeWorkOnWaits + agent.steps) {
    wait_->stage = Wait::Stage::Refuted;
    return;
  }
  advance_wait(agent, local);
  work += wait_->reference.work;
  wait_->refusals = refusals_;
  wait_->steps = agent.steps;
  wait_->printed = agent.recorder.text.size();
  observed_trackings &= ~bit_of(Tracking::Counter);
}

void RepetitionProver::advance_wait(Agent& agent, Cell& local) {
  Wait& wait = *wait_;
  const auto end_as = [&](Wait::Stage stage, Tracking counters) {
    wait.stage = stage;
    track_counters_as(agent, &local, counters);
  };
  abandon();
  if (wait.rounds++ == 0) {
    wait.reference = track_counters_as(agent, &local, Tracking::None);
    return;
  }
  const bool has_looked_at_counter = (observed_trackings & bit_of(Tracking::Counter)) != 0;
  if (has_looked_at_counter || refusals_ != wait.refusals + 1 ||
      agent.recorder.text.size() != wait.printed || wait.rounds > kMostRoundsOfAWait) {
    end_as(Wait::Stage::Refuted, Tracking::None);
    return;
  }
  State now = ShapeDigest::take(agent, &local);
  if (now.shape != wait.reference.shape) {
    wait.reference = std::move(now);
  } else if (wait.keeps_question && std::ranges::equal(wait.reference.slots, now.slots, repeats)) {
    end_as(Wait::Stage::Proved, Tracking::Varying);
  } else {
    wait.reference = track_counters(agent, &local, wait.reference, now);
  }
}

}  // namespace tickwise
