#pragma once

#include <vector>

#include "model/explain/descriptions.h"
#include "model/runtime/native.h"

namespace tickwise::explain {

// The calls in progress, the program's and the built-in ones.
class StackView {
 public:
  explicit StackView(const Program& program) : program_(&program) {}

  void push(const interpreter::Frame& frame, std::optional<TaskNumber> task) {
    calls_.push_back({.frame = &frame, .task = task});
  }
  void push(const Call& call, std::optional<TaskNumber> task) {
    calls_.push_back({.builtin = call.callee, .task = task});
  }
  void pop() { calls_.pop_back(); }

  [[nodiscard]] bool empty() const { return calls_.empty(); }
  // These two are for the innermost call.
  [[nodiscard]] const interpreter::Frame& frame() const { return *calls_.back().frame; }
  [[nodiscard]] std::optional<TaskNumber> task() const { return calls_.back().task; }

  [[nodiscard]] Position position_in(const interpreter::Frame& frame) const;
  // Who is adding a reaction to a promise now, in a task of that kind.
  [[nodiscard]] Subscriber subscriber(TaskKind running) const;
  void copy_to(Step& step) const;

 private:
  struct Activation {
    const interpreter::Frame* frame = nullptr;
    const NativeFunction* builtin = nullptr;
    std::optional<TaskNumber> task;
  };

  [[nodiscard]] std::string name_of_builtin(std::size_t index) const;

  const Program* program_;
  std::vector<Activation> calls_;
};

}  // namespace tickwise::explain
