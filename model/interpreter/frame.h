#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include "model/interpreter/bytecode.h"
#include "model/runtime/coroutine.h"
#include "model/runtime/object.h"
#include "model/runtime/repetition.h"
#include "model/runtime/stack_room.h"
#include "model/syntax/scopes.h"

namespace tickwise {
namespace interpreter {

class Closure;

// A value that was just computed has been stored a word at a time. A processor cannot forward two
// stores to one wide load, and waiting for them would take a third of a loop's time.
inline Value word_by_word(Value value) {
  auto words = std::bit_cast<std::array<std::uint64_t, 2>>(value);
  asm("" : "+r"(words[0]), "+r"(words[1]));
  return std::bit_cast<Value>(words);
}

// The captured variables of one scope. The values follow it in memory.
class Environment final : public Cell {
 public:
  // Every value starts in its temporal dead zone.
  static Environment* make(Heap& heap, Environment* parent, std::uint32_t size);
  Environment(Environment* outer, std::uint32_t size)
      : parent(outer), depth(depth_of(outer) + 1), size_(size) {}

  static std::uint32_t depth_of(const Environment* environment) {
    return environment != nullptr ? environment->depth : 0;
  }
  std::span<Value> values() { return {reinterpret_cast<Value*>(this + 1), size_}; }
  Environment* copy(Heap& heap);
  void trace(Tracer& tracer) override;

  Environment* const parent;
  const std::uint32_t depth;

 private:
  std::uint32_t size_;
};

// What a function is called with.
struct Invocation {
  const Code& code;
  Closure* callee;  // null for the program itself
  Value this_value;
  Arguments arguments;
  Object* new_target = nullptr;
};

// One activation of a function. Its slots and then its operand stack follow it in memory. A
// coroutine's frame lives in the heap and runs in place, so suspending it copies nothing.
class Frame final : public Coroutine {
 public:
  // What one takes of the call stack, so that a recursion goes as deep with pointers of any size.
  static constexpr std::size_t kCountedBytes = 104;

  Frame(Agent& agent, const Invocation& invocation);
  static Frame& make_coroutine(Agent& agent, const Invocation& invocation);
  static std::size_t tail_bytes(const Code& code) {
    return (std::size_t{code.slot_count} + code.stack_height) * sizeof(Value);
  }

  Completion<Suspension> resume(Agent& agent, Resumption how, Value value) override;
  Completion<Suspension> fail_await(Agent& agent, Value error) override;
  void forget_dead_variables(Agent& agent) override;  // in dead_slots.cpp
  void trace(Tracer& tracer) override;

  Value& slot(std::uint32_t index) {
    return reinterpret_cast<Value*>(reinterpret_cast<std::byte*>(this) + sizeof(Frame))[index];
  }
  // The captured variable that the instruction names.
  [[nodiscard]] Value& captured(const Instruction& instruction) const {
    Environment* holder = environment;
    for (unsigned hops = instruction.count; hops > 0; --hops) holder = holder->parent;
    return holder->values()[instruction.variable->slot];
  }
  void push(Value value) { *top++ = word_by_word(value); }
  Value pop() { return word_by_word(*--top); }
  [[nodiscard]] Value& peek(std::uint32_t depth = 0) const { return *(top - 1 - depth); }
  void clear_stack() { top = &slot(code.slot_count); }
  void jump(const Instruction& instruction) { next += instruction.at.distance; }
  [[nodiscard]] std::uint32_t next_index() const {
    return static_cast<std::uint32_t>(next - code.instructions.data());
  }

  const Code& code;
  const Instruction* next;
  Value* top = nullptr;
  Environment* environment;
  Closure* callee;
  Value this_value;
  Object* new_target;
  Frame* caller = nullptr;  // null when C++ code waits for the result
  RepetitionWatch watch;
  std::uint32_t wait = 0;      // see RepetitionProver::look_at_wait
  bool waited = false;         // a busy wait has compared a clock
  bool was_too_early = false;  // in this round of a loop, the time that it asked about had not come
};
static_assert(sizeof(Frame) <= Frame::kCountedBytes);

// Runs the frame, and the frames of the plain functions that it calls, until it returns or
// suspends. With `throwing` it begins by throwing the agent's exception.
Completion<Suspension> execute(Agent& agent, Frame& frame, bool throwing = false);

// Calls a function that is no coroutine, on behalf of C++ code.
Completion<Value> run_to_completion(Agent& agent, const Invocation& invocation);

// See stack_room.h.
void note_deep_call(Agent& agent, const Invocation& invocation);

}  // namespace interpreter

// The frames of the functions that are no coroutines.
class CallStack {
 public:
  // A frame takes at least 1.3 times the bytes that it does in V8, whose stack holds a megabyte.
  static constexpr std::ptrdiff_t kBytesThatFit = std::ptrdiff_t{1300} << 10U;
  static constexpr std::size_t kBytes = std::size_t{6} << 20U;

  // While it lives, counts stack that V8 uses and this does not: for a built-in that calls back,
  // or for a coroutine's frame.
  class Surcharge {
   public:
    static constexpr std::size_t kBytesOfABuiltin = 400;

    Surcharge(CallStack& stack, std::size_t bytes)
        : stack_(stack), bytes_(static_cast<std::ptrdiff_t>(bytes)) {
      stack_.room_ -= bytes_;
      ++reentries;
    }
    ~Surcharge() {
      stack_.room_ += bytes_;
      --reentries;
    }
    Surcharge(const Surcharge&) = delete;
    Surcharge& operator=(const Surcharge&) = delete;

   private:
    CallStack& stack_;
    std::ptrdiff_t bytes_;
  };

  // Whether V8 may have overflowed by now.
  [[nodiscard]] bool is_deep(std::size_t more_bytes = 0) const {
    return std::cmp_greater(used_ + more_bytes, room_);
  }

  // Null when the stack is full.
  interpreter::Frame* push(Agent& agent, const interpreter::Invocation& invocation) {
    const std::size_t bytes = interpreter::Frame::kCountedBytes +
                              interpreter::Frame::tail_bytes(invocation.code) + padding(invocation);
    if (is_deep(bytes)) [[unlikely]] {
      if (bytes > kBytes - used_) return nullptr;
      interpreter::note_deep_call(agent, invocation);
    }
    auto* frame = new (&memory_[used_]) interpreter::Frame(agent, invocation);
    used_ += bytes;
    return frame;
  }
  void pop(interpreter::Frame& frame) {
    used_ = static_cast<std::size_t>(reinterpret_cast<std::byte*>(&frame) - memory_.get());
  }
  void clear() { used_ = 0; }

 private:
  // For what V8 keeps on its stack and a Frame does not: every argument, the frame of its stub for
  // `new`, and the registers of `finally`, `for...of` and destructuring.
  static std::size_t padding(const interpreter::Invocation& invocation) {
    constexpr std::size_t kMostNestedHandlers = 4;
    const std::size_t handlers =
        std::min<std::size_t>(invocation.code.handlers.size(), kMostNestedHandlers);
    return (invocation.arguments.size() * 16) + (handlers * 128) +
           (invocation.new_target != nullptr ? 256 : 0);
  }

  // NOLINTNEXTLINE(*-avoid-c-arrays): left uninitialised, so only the pages in use are mapped.
  std::unique_ptr<std::byte[]> memory_ = std::make_unique_for_overwrite<std::byte[]>(kBytes);
  std::size_t used_ = 0;
  std::ptrdiff_t room_ = kBytesThatFit;
};

}  // namespace tickwise
