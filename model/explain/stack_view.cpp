#include "model/explain/stack_view.h"

#include <algorithm>

#include "model/async/promise_combinators.h"
#include "model/interpreter/messages.h"
#include "model/runtime/strings.h"

namespace tickwise::explain {

Position StackView::position_in(const interpreter::Frame& frame) const {
  if (frame.next_index() > 0) return program_->position_of(frame.next[-1].offset);
  if (frame.callee == nullptr || frame.code.text.empty())
    return program_->position_of(frame.next->offset);
  return program_->position_of(frame.code.offset);
}

Subscriber StackView::subscriber(TaskKind running) const {
  using Kind = Subscriber::Kind;
  const NativeFunction* innermost = empty() ? nullptr : calls_.back().builtin;
  if (innermost == nullptr || to_utf8(innermost->name()) != "then") return {.kind = Kind::Library};
  if (calls_.size() == 1) {
    return {.kind = running == TaskKind::Thenable ? Kind::ThenableJob : Kind::Program};
  }
  const NativeFunction* caller = calls_[calls_.size() - 2].builtin;
  for (const NativeBody body : {promise_all, promise_all_settled, promise_any, promise_race}) {
    if (caller != nullptr && caller->body() == body) {
      return {.kind = Kind::Combinator, .name = to_utf8(caller->name())};
    }
  }
  return {.kind = Kind::Program};
}

// As the program spells it, so `console.log` and not `log`, unless that is a whole chain of calls.
std::string StackView::name_of_builtin(std::size_t index) const {
  using interpreter::Op;
  if (const interpreter::Frame* caller = index > 0 ? calls_[index - 1].frame : nullptr) {
    const interpreter::Instruction& instruction = caller->next[-1];
    const bool is_new = instruction.op == Op::Construct && !caller->code.is_derived();
    if (instruction.op == Op::Call || is_new) {
      const std::string spelling = interpreter::quote_callee(instruction);
      if (spelling.find('(') == std::string::npos)
        return (is_new ? "new " : "") + excerpt(spelling);
    }
  }
  return to_utf8(calls_[index].builtin->name());
}

void StackView::copy_to(Step& step) const {
  step.stack.clear();
  std::size_t index = calls_.size();
  while (index > 0 && step.stack.size() < Step::kMostFrames) {
    if (const interpreter::Frame* frame = calls_[--index].frame) {
      step.stack.push_back({.name = name_of(*frame), .position = position_in(*frame)});
    } else if (std::string name = name_of_builtin(index); !name.empty()) {
      step.stack.push_back({.name = std::move(name)});
    }
  }
  std::ranges::reverse(step.stack);
  step.depth = step.stack.size() + index;
}

}  // namespace tickwise::explain
