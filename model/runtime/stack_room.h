// V8 has a megabyte of stack, and how many calls or arguments fit in it depends on its build and on
// what it has compiled. The model answers only where they surely fit, or surely do not.
#pragma once

#include "model/runtime/agent.h"
#include "model/runtime/object.h"

namespace tickwise {

inline constexpr const char* kDeepStack =
    "a stack so deep that the result depends on where V8's overflows";

// How often C++ has entered the interpreter and not yet come back. The call stack accounts for
// what those calls take of V8's stack, so what they take of ours says nothing more.
inline thread_local std::size_t reentries = 0;

// For a built-in that calls back with kilobytes of V8's stack in use, as JSON's two do.
class LargeNativeFrame {
 public:
  explicit LargeNativeFrame(const Agent& agent) {
    if (++open_ > kThatFit) agent.assume(kDeepStack);
  }
  ~LargeNativeFrame() { --open_; }
  LargeNativeFrame(const LargeNativeFrame&) = delete;
  LargeNativeFrame& operator=(const LargeNativeFrame&) = delete;

 private:
  static constexpr int kThatFit = 100;
  static inline thread_local int open_ = 0;
};

// V8 passes arguments on the stack, a word each.
Completion<void> check_argument_count(Agent& agent, double count);
void assume_arguments_fit(const Agent& agent);

// A call so deep that V8 may have overflowed by now. From here on the run is one example, unless
// the recursion goes on to overflow with no effect but that and counting. A built-in that recurses
// by itself gives no callee.
void note_deep_call(Agent& agent, Value callee, Value receiver, Arguments arguments,
                    bool may_catch);
void note_stack_overflow(Agent& agent);
// Whether such a recursion has counted, which made the count a value that varies.
bool has_measured_stack(const Agent& agent);

}  // namespace tickwise
