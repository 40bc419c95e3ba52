#include "model/interpreter/emitter.h"

#include <utility>

#include "model/syntax/rejection.h"

namespace tickwise::interpreter {
namespace {

constexpr std::size_t kUsualInstructions = 512;

template <typename T>
std::span<T> copy_to(syntax::Arena& arena, std::span<T> items) {
  const std::span<T> copy = arena.make_array<T>(items.size());
  std::ranges::copy(items, copy.begin());
  return copy;
}

void check_allowance(const Workbench& bench) {
  if (bench.used() <= bench.allowance) return;
  syntax::reject(bench.next[-1].offset - bench.first_offset,
                 "nesting is too deep for this many jumps out of it", Status::Limit);
}

}  // namespace

void Workbench::grow() {
  const std::size_t count = used();
  check_allowance(*this);
  const std::size_t room = std::max(count * 2, kUsualInstructions);
  auto larger = std::make_unique_for_overwrite<Bytes>(room * sizeof(Instruction));
  auto* moved = reinterpret_cast<Instruction*>(larger.get());
  std::uninitialized_copy_n(begin, count, moved);
  storage = std::move(larger);
  begin = moved;
  next = begin + count;
  end = begin + room;
}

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
  emit(Op::Loop).at = {.slot = slots_, .distance = distance};
}

void Emitter::begin_handler(std::uint32_t start, std::uint32_t end,
                            std::uint32_t environment_depth) {
  bench_.handlers.push_back({start, end, here(), environment_depth});
  set_height(1);
}

void Emitter::finish(Code& code) {
  check_allowance(bench_);
  bench_.allowance -= here();
  code.instructions = copy_to(bench_.arena, since(0));
  bench_.next = bench_.begin + first_instruction_;
  if (const auto handlers = std::span(bench_.handlers).subspan(first_handler_); !handlers.empty()) {
    code.handlers = copy_to(bench_.arena, handlers);
    bench_.handlers.resize(first_handler_);
  }
  code.slot_count = most_slots_;
  code.stack_height = static_cast<std::uint32_t>(greatest_height_);
}

}  // namespace tickwise::interpreter
