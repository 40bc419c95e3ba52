#include "model/interpreter/emitter.h"

#include <utility>

namespace tickwise::interpreter {
namespace {

template <typename T>
std::span<T> move_to_arena(std::vector<T>& items, std::size_t first, syntax::Arena& arena) {
  const std::span<T> copy = arena.make_array<T>(items.size() - first);
  std::ranges::copy(std::span(items).subspan(first), copy.begin());
  items.resize(first);
  return copy;
}

}  // namespace

void Emitter::jump(Op op, Label& label, std::uint32_t slot) {
  const std::int32_t previous = std::exchange(label.last_jump, static_cast<std::int32_t>(here()));
  Instruction& instruction = emit(op);
  instruction.at = {.slot = slot, .distance = previous};
  instruction.flag = kUnbound;
  label.height = height_;
}

void Emitter::bind(Label& label) {
  if (!label.is_used()) return;
  height_ = label.height;
  for (std::int32_t index = label.last_jump; index != Label::kUnused;) {
    Instruction& waiting = since(static_cast<std::uint32_t>(index)).front();
    waiting.flag = 0;
    index = std::exchange(waiting.at.distance, static_cast<std::int32_t>(here()) - index - 1);
  }
}

void Emitter::loop_back(std::uint32_t target) {
  const auto distance = static_cast<std::int32_t>(target - here() - 1);
  emit(Op::Loop).at = {.slot = 0, .distance = distance};
}

void Emitter::begin_handler(std::uint32_t start, std::uint32_t end,
                            std::uint32_t environment_depth) {
  bench_.handlers.push_back({start, end, here(), environment_depth});
  set_height(1);
}

void Emitter::finish(Code& code, syntax::Arena& arena) {
  code.instructions = move_to_arena(bench_.instructions, first_instruction_, arena);
  code.handlers = move_to_arena(bench_.handlers, first_handler_, arena);
  code.slot_count = most_slots_;
  code.stack_height = static_cast<std::uint32_t>(greatest_height_);
}

}  // namespace tickwise::interpreter
