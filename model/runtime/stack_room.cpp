#include "model/runtime/stack_room.h"

#include <bit>
#include <utility>
#include <vector>

#include "model/runtime/errors.h"
#include "model/runtime/state_digest.h"
#include "model/trace/recorder.h"

namespace tickwise {
namespace {

constexpr double kArgumentsThatFit = 100'000;
constexpr double kArgumentsThatOverflow = 131'072;
// More steps between two deep calls could hide a return to shallow frames.
constexpr std::uint64_t kMostStepsBetweenCalls = 1000;
constexpr std::uint32_t kCallsOfACycle = 8;

// All that a recursion can change: what it prints, and what its first call and the realm reach.
// Numbers are left out of the digest, and shown to `visit` in a fixed order.
template <typename Visit>
Fingerprint digest_effects(Agent& agent, Visit visit) {
  class Digest final : public StateDigest {
   public:
    explicit Digest(Visit visit) : visit_(visit) {}
    void instant(Instant instant) override {
      word(instant.variable);
      word(static_cast<std::uint64_t>(instant.offset));
    }

   private:
    void primitive(Value& value) override {
      if (value.is_number()) {
        visit_(value);
      } else {
        add_face_value(value);
      }
    }
    Visit visit_;
  };
  Fingerprint digest = Digest(visit).digest(nullptr, *agent.realm);
  digest[0] += agent.recorder.text.size();
  for (const auto& error : agent.recorder.errors) digest[1] += error.text.size();
  return digest;
}

std::uint64_t bits_of(Value number) {
  return std::bit_cast<std::uint64_t>(number.face_value().as_number());
}

// A recursion, from the first call that may not fit.
struct Descent final : Object {
  Descent() : Object(nullptr) {}
  void trace(Tracer& tracer) override {
    tracer(first_call);
    tracer.storage(numbers_before.begin());
  }

  void begin(Agent& agent) {
    std::vector<std::uint64_t> numbers;
    effects_before = digest_effects(agent, [&](Value value) { numbers.push_back(bits_of(value)); });
    numbers_before = {agent.heap, numbers};
    last_step = agent.steps;
    calls = 0;
  }

  // False if anything but numbers has changed. Those that have vary from now on.
  bool has_only_counted(Agent& agent) {
    if (digest_effects(agent, [](Value) {}) != effects_before) return false;
    std::size_t index = 0;
    digest_effects(agent, [&](Value& value) {
      if (bits_of(value) == numbers_before[index++]) return;
      value = value.face_value().tracked_as(Tracking::Varying);
      has_changed_numbers = true;
    });
    return true;
  }

  HeapVector<Value> first_call;  // empty unless an overflow can still settle the doubt
  Fingerprint effects_before{};
  HeapVector<std::uint64_t> numbers_before;
  std::uint64_t last_step = 0;
  std::uint32_t calls = 0;
  bool has_changed_numbers = false;
};

const Intrinsic kDescent([](Agent& agent) -> Object* { return agent.make<Descent>(); });

}  // namespace

Completion<void> check_argument_count(Agent& agent, double count) {
  if (count >= kArgumentsThatOverflow) return throw_stack_overflow(agent);
  if (count > kArgumentsThatFit) assume_arguments_fit(agent);
  return {};
}

void assume_arguments_fit(const Agent& agent) {
  agent.assume("a call with so many arguments that V8's stack may overflow");
}

void note_deep_call(Agent& agent, Value callee, Value receiver, Arguments arguments,
                    bool may_catch) {
  auto& descent = *static_cast<Descent*>(agent.intrinsic(kDescent));
  // Only a function of the program's leads to the variables that the recursion can change.
  const bool is_first_function =
      callee.is_object() && !descent.first_call.empty() && !descent.first_call.back().is_object();
  if (agent.realm->assumption == nullptr || is_first_function) {
    agent.realm->assumption = kDeepStack;
    descent.first_call = {agent.heap, arguments};
    descent.first_call.push_back(agent.heap, receiver);
    descent.first_call.push_back(agent.heap, callee);
    descent.begin(agent);
  }
  const std::uint64_t gap = agent.steps - std::exchange(descent.last_step, agent.steps);
  if (may_catch || gap > kMostStepsBetweenCalls) descent.first_call.clear();
  // What changes back and forth may be as it was by the time of the overflow.
  if (++descent.calls <= kCallsOfACycle && !descent.first_call.empty() &&
      !descent.has_only_counted(agent)) {
    descent.first_call.clear();
  }
}

void note_stack_overflow(Agent& agent) {
  auto* descent = static_cast<Descent*>(agent.existing(kDescent));
  if (descent == nullptr || descent->first_call.empty()) return;
  if (agent.steps - descent->last_step <= kMostStepsBetweenCalls &&
      descent->has_only_counted(agent)) {
    agent.realm->assumption = nullptr;
  }
  descent->first_call.clear();
}

bool has_measured_stack(const Agent& agent) {
  const auto* descent = static_cast<const Descent*>(agent.existing(kDescent));
  return descent != nullptr && descent->has_changed_numbers;
}

}  // namespace tickwise
