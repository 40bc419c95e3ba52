// The instructions behind loops, array patterns, spreading and `yield*`. See opcodes.h.
#pragma once

#include "model/interpreter/frame.h"
#include "model/runtime/iteration.h"

namespace tickwise::interpreter {

struct Iteration final : Cell {
  explicit Iteration(const IteratorRecord& iterator) : record(iterator) {}
  void trace(Tracer& tracer) override { tracer(record, received); }

  IteratorRecord record;
  Resumption received = Resumption::Next;  // by the generator that delegates to it
};

inline Iteration& iteration_of(Frame& frame, const Instruction& instruction) {
  return *frame.slot(instruction.at.slot).as_internal<Iteration>();
}

Completion<void> begin_iteration(Agent& agent, Frame& frame, const Instruction& instruction);
Completion<void> step(Agent& agent, Frame& frame, const Instruction& instruction);
Completion<void> skip(Agent& agent, Frame& frame, const Instruction& instruction);
Completion<void> append_rest(Agent& agent, Frame& frame);
Completion<void> call_next(Agent& agent, Frame& frame, const Instruction& instruction);
Completion<void> unpack_result(Agent& agent, Frame& frame, const Instruction& instruction);
Completion<void> call_return(Agent& agent, Frame& frame, const Instruction& instruction);
Completion<void> delegate(Agent& agent, Frame& frame, const Instruction& instruction);
Completion<void> begin_keys(Agent& agent, Frame& frame);
Completion<void> next_key(Agent& agent, Frame& frame, const Instruction& instruction);

}  // namespace tickwise::interpreter
