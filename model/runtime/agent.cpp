#include "model/runtime/agent.h"

#include <fmt/format.h>

#include <cstdlib>

#include "model/runtime/errors.h"
#include "model/runtime/host_hooks.h"
#include "model/runtime/printing.h"
#include "model/trace/recorder.h"

namespace tickwise {
namespace {

// Well inside the 8 MB that a process's main thread, and Python's other threads, usually get.
constexpr std::uintptr_t kNativeStackBytes = std::uintptr_t{3} << 20U;

constinit std::size_t intrinsic_count = 0;

}  // namespace

Intrinsic::Intrinsic(Object* (*create)(Agent&)) noexcept
    : create_(create), slot_(intrinsic_count++) {
  if (slot_ >= kCapacity) std::abort();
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
             .message = fmt::format("{} exceeded the limit of {}", field, limit)};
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
      native_stack_floor_(std::bit_cast<std::uintptr_t>(__builtin_frame_address(0)) -
                          kNativeStackBytes) {}

Completion<void> Agent::check_native_stack() {
  if (std::bit_cast<std::uintptr_t>(__builtin_frame_address(0)) < native_stack_floor_) {
    return throw_stack_overflow(*this);
  }
  return {};
}

void print(Agent& agent, Stream stream, std::string_view text, bool varies) {
  if (stream == Stream::Out) {
    agent.recorder.print(text, varies, agent.source_offset);
  } else {
    agent.recorder.print_error(text);
  }
  if (agent.recorder.is_over_limit()) exceeded("output_bytes", agent.limits.output_bytes);
}

}  // namespace tickwise
