#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "model/base/language_rules.h"
#include "model/base/limits.h"
#include "model/base/problem.h"
#include "model/runtime/completion.h"
#include "model/runtime/heap.h"

namespace tickwise {

class Agent;
class CallStack;
class HostHooks;
class Recorder;
class RepetitionProver;

// Marks an intrinsic of the language, whose properties the model looks up wherever the
// specification does. Any other is a host's, and is guarded: see object_guard.cpp.
struct Standard {};
inline constexpr Standard kStandard;

// A built-in object that each run makes for itself, the first time it is needed.
class Intrinsic {
 public:
  static constexpr std::size_t kCapacity = 320;
  explicit Intrinsic(Object* (*create)(Agent&)) noexcept;
  Intrinsic(Standard /*unused*/, Object* (*create)(Agent&)) noexcept;
  // Of Realm::intrinsics.
  static const Intrinsic& in_slot(std::size_t slot);

 private:
  friend Agent;
  Object* create(Agent& agent) const;

  Object* (*create_)(Agent&);
  std::size_t slot_;
  bool is_standard_ = false;
};

// The root of the heap.
struct Realm final : Cell {
  void trace(Tracer& tracer) override;

  Object* global = nullptr;
  Object* symbol_registry = nullptr;  // Symbol.for
  Cell* interpreter_roots = nullptr;  // whatever the interpreter keeps for the whole run
  Cell* jobs = nullptr;               // the JobQueue of async/jobs.h
  // https://tc39.es/ecma262/#sec-hostmakejobcallback
  // The host's. A job runs with the one that was here when its callback was handed over.
  Cell* job_context = nullptr;
  HostHooks* host = nullptr;
  std::array<Object*, Intrinsic::kCapacity> intrinsics{};
  std::uint64_t random_draws = 0;
  std::uint64_t work_on_waits = 0;   // see RepetitionProver::look_at_wait
  std::uint64_t skipped_rounds = 0;  // of loops that only count, which take a real runtime time
  const char* assumption = nullptr;  // the first that Agent::assume was given
};

// Thrown as a C++ exception to end a run with a verdict that no JavaScript `catch` can see.
struct Stop {
  Status status;
  std::string message;
  std::string_view limit;  // see Problem
};

[[noreturn]] void unsupported(std::string_view feature);
// `field` is the member of Limits that was exceeded.
[[noreturn]] void exceeded(std::string_view field, std::uint64_t limit);

// What a run loses on purpose, so that more of its states are equal.
struct Forgetting {
  bool dead_variables = false;     // of suspended functions
  bool places_of_results = false;  // in Promise.all, for as long as all are the same
};

// https://tc39.es/ecma262/#sec-agents
class Agent {
 public:
  Agent(Heap& heap, const LanguageRules& rules, const Limits& limits, Recorder& recorder,
        CallStack& call_stack, RepetitionProver& prover);

  template <typename T, typename... Arguments>
  T* make(Arguments&&... arguments) {
    return heap.make<T>(std::forward<Arguments>(arguments)...);
  }

  Object* intrinsic(const Intrinsic& which) {
    Object*& slot = realm->intrinsics[which.slot_];
    if (slot == nullptr) slot = which.create(*this);
    return slot;
  }

  // Null if nothing has needed it yet.
  [[nodiscard]] Object* existing(const Intrinsic& which) const {
    if (!which.is_standard_) asked_for[which.slot_] = true;
    return realm->intrinsics[which.slot_];
  }

  Thrown throw_value(Value value) {
    exception_ = value;
    return {};
  }
  // The value of the exception that a Completion just reported.
  [[nodiscard]] Value exception() const { return exception_; }

  // Counts a call, a loop iteration, a job, or that much work inside a built-in.
  void count_steps(std::uint64_t count = 1) {
    steps += count;
    if (steps > limits.steps) [[unlikely]] {
      exceeded("steps", limits.steps);
    }
  }

  // C++ code that recurses on a program's behalf calls one of these. The first is for where V8
  // recurses too, and would have thrown its RangeError by then. Where it does not, such a depth of
  // `what` is unsupported.
  Completion<void> check_native_stack();
  void require_native_stack(std::string_view what) const;

  // Goes on as if something that the model cannot know were so, which makes the run one example
  // among others. `unknown` is a literal that says what that is.
  void assume(const char* unknown) const;

  [[nodiscard]] HostHooks& host() const { return *realm->host; }

  Heap& heap;
  const LanguageRules& rules;
  const Limits& limits;
  Recorder& recorder;
  CallStack& call_stack;
  RepetitionProver& prover;
  Realm* const realm;
  std::uint64_t steps = 0;
  // Where in the source the running code is. The interpreter keeps it current for everything that
  // can call out, queue a task or be unsupported.
  std::uint32_t source_offset = 0;
  Forgetting forgets;
  // By slot: the hosts' intrinsics that `existing` was asked about. Some serve as flags in that
  // way.
  mutable std::array<bool, Intrinsic::kCapacity> asked_for{};

 private:
  // Whether the run has used more of the stack than `bytes`. Throws NeedsOwnStack sooner.
  [[nodiscard]] bool has_used_stack(std::size_t bytes) const;

  Value exception_;
  std::uintptr_t native_stack_top_;
};

}  // namespace tickwise
