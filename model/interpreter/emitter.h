#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/interpreter/bytecode.h"
#include "model/syntax/arena.h"

namespace tickwise::interpreter {

// A place further on that jumps are waiting for. They are chained through their own distances.
struct Label {
  static constexpr std::int32_t kUnused = -1;
  std::int32_t last_jump = kUnused;
  int height = 0;

  [[nodiscard]] bool is_used() const { return last_jump != kUnused; }
};

// Room for the functions under way. An inner function is finished before the outer one goes on, so
// they share it as a stack.
struct Workbench {
  [[nodiscard]] std::size_t used() const { return static_cast<std::size_t>(next - begin); }
  void grow();

  syntax::Arena& arena;
  std::uint32_t first_offset;  // of the file
  std::size_t allowance;       // how many more instructions the program may have
  Instruction* begin = nullptr;
  Instruction* next = nullptr;
  Instruction* end = nullptr;
  std::vector<Handler> handlers;
  // Not in the arena, which would keep each outgrown one; nor a vector, which would touch it all.
  using Bytes = std::byte[];  // NOLINT(modernize-avoid-c-arrays)
  std::unique_ptr<Bytes> storage;
};

// Writes one function's instructions, and works out how large its frame must be.
class Emitter {
 public:
  static constexpr std::uint8_t kUnbound = 1;  // a jump's flag until its label is bound

  explicit Emitter(Workbench& bench)
      : bench_(bench), first_instruction_(bench.used()), first_handler_(bench.handlers.size()) {}

  // The reference lasts until the next instruction. Without a node, the source offset is the last.
  [[gnu::always_inline]] Instruction& emit(Op op) {
    set_height(height_ + kStackEffects[static_cast<std::size_t>(op)]);
    if (bench_.next == bench_.end) [[unlikely]]
      bench_.grow();
    return *bench_.next++ = Instruction{.op = op, .offset = offset_};
  }
  Instruction& emit(Op op, const syntax::Node& node) {
    point_at(node);
    Instruction& instruction = emit(op);
    instruction.node = &node;
    return instruction;
  }
  void emit_slot(Op op, std::uint32_t slot) { emit(op).at = {.slot = slot, .distance = 0}; }
  template <typename Flag>
  void emit_flag(Op op, Flag flag) {
    emit(op).flag = static_cast<std::uint8_t>(flag);
  }
  void point_at(const syntax::Node& node) { offset_ = bench_.first_offset + node.offset; }

  void jump(Op op, Label& label, std::uint32_t slot = 0);
  void bind(Label& label);
  void loop_back(std::uint32_t target);
  [[nodiscard]] std::uint32_t here() const {
    return static_cast<std::uint32_t>(bench_.used() - first_instruction_);
  }
  [[nodiscard]] std::span<Instruction> since(std::uint32_t start) const {
    return {bench_.begin + first_instruction_ + start, bench_.next};
  }
  // What [start, end) throws is caught here.
  void begin_handler(std::uint32_t start, std::uint32_t end, std::uint32_t environment_depth);

  [[nodiscard]] int height() const { return height_; }
  void set_height(int height) {
    height_ = height;
    greatest_height_ = std::max(greatest_height_, height);
  }

  // Slots are given back in the reverse order of their taking.
  std::uint32_t take_slots(std::uint32_t count = 1) {
    slots_ += count;
    most_slots_ = std::max(most_slots_, slots_);
    return slots_ - count;
  }
  void release_slots_from(std::uint32_t first) { slots_ = first; }

  void finish(Code& code);

 private:
  Workbench& bench_;
  std::size_t first_instruction_;
  std::size_t first_handler_;
  std::uint32_t offset_ = bench_.first_offset;
  int height_ = 0;
  int greatest_height_ = 0;
  std::uint32_t slots_ = 0;
  std::uint32_t most_slots_ = 0;
};

}  // namespace tickwise::interpreter
