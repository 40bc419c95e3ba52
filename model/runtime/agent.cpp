#include "model/runtime/agent.h"

#include <fmt/format.h>

#include "model/base/native_stack.h"
#include "model/runtime/errors.h"
#include "model/runtime/host_hooks.h"
#include "model/runtime/object.h"
#include "model/runtime/stack_room.h"
#include "model/runtime/tracking.h"
#include "model/trace/recorder.h"

namespace tickwise {
namespace {

// V8 has one megabyte, and smaller frames.
constexpr std::size_t kStackThatFits = std::size_t{640} << 10U;
constexpr std::size_t kStackOfAReentry = 4096;  // more than any build of ours takes
constexpr std::size_t kStackOfAnOverflow = kOwnStackBytes / 2;
// Deeper, so that a program's own recursion is always found first.
constexpr std::size_t kMostStack = kOwnStackBytes / 4 * 3;

constinit std::size_t intrinsic_count = 0;
constinit std::array<const Intrinsic*, Intrinsic::kCapacity> intrinsics_by_slot{};

}  // namespace

Intrinsic::Intrinsic(Object* (*create)(Agent&)) noexcept
    : create_(create), slot_(intrinsic_count++) {
  VERIFY(slot_ < kCapacity);
  intrinsics_by_slot[slot_] = this;
}

const Intrinsic& Intrinsic::in_slot(std::size_t slot) { return *intrinsics_by_slot.at(slot); }

Intrinsic::Intrinsic(Standard /*unused*/, Object* (*create)(Agent&)) noexcept : Intrinsic(create) {
  is_standard_ = true;
}

Object* Intrinsic::create(Agent& agent) const {
  Object* object = create_(agent);
  if (is_standard_) object->lift_guard();
  return object;
}

void Realm::trace(Tracer& tracer) {
  tracer(host, global, symbol_registry, interpreter_roots, jobs, job_context);
  for (std::size_t slot = 0; slot < intrinsic_count; ++slot) {
    if (intrinsics[slot] != nullptr) tracer(slot, intrinsics[slot]);
  }
}

void unsupported(std::string_view feature) {
  throw Stop{.status = Status::Unsupported, .message = std::string(feature)};
}

void exceeded(std::string_view field, std::uint64_t limit) {
  throw Stop{.status = Status::Limit,
             .message = fmt::format("{} exceeded the limit of {}", field, limit),
             .limit = field};
}

Agent::Agent(Heap& heap, const LanguageRules& rules, const Limits& limits, Recorder& recorder,
             CallStack& call_stack, RepetitionProver& prover)
    : heap(heap),
      rules(rules),
      limits(limits),
      recorder(recorder),
      call_stack(call_stack),
      prover(prover),
      realm(heap.make<Realm>()),
      native_stack_top_(std::bit_cast<std::uintptr_t>(__builtin_frame_address(0))) {}

bool Agent::has_used_stack(std::size_t bytes) const {
  const auto here = std::bit_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (here + kBorrowedStackBytes > native_stack_top_) [[likely]]
    return false;
  if (!is_on_own_stack()) throw NeedsOwnStack{};
  return here + bytes < native_stack_top_;
}

Completion<void> Agent::check_native_stack() {
  if (!has_used_stack(kStackThatFits)) return {};
  if (has_used_stack(kStackOfAnOverflow)) return throw_stack_overflow(*this);
  if (has_used_stack(kStackThatFits + (reentries * kStackOfAReentry))) {
    note_deep_call(*this, Value(), Value(), {}, false);
  }
  return {};
}

void Agent::require_native_stack(std::string_view what) const {
  if (has_used_stack(kMostStack)) unsupported(fmt::format("{} nested this deep", what));
}

void Agent::assume(const char* unknown) const {
  if (realm->assumption == nullptr) realm->assumption = unknown;
}

}  // namespace tickwise
