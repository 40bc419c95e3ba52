// Code goes back only at the end of a loop's round or of a cleanup. So a slot is dead if nothing
// further on reads it, and no loop around this place carries it into the next round.
#include <algorithm>
#include <span>
#include <vector>

#include "model/interpreter/frame.h"

namespace tickwise::interpreter {
namespace {

bool reads_slot(const Instruction& instruction) {
  return instruction.op == Op::LoadLocal || instruction.op == Op::UpdateLocal ||
         instruction.op == Op::LeaveCleanup;
}

// The first instruction that can still run, loops aside.
std::size_t first_reachable(std::span<const Instruction> code, std::size_t next) {
  const std::span rest = code.subspan(next);
  if (std::ranges::find(rest, Op::LeaveCleanup, &Instruction::op) == rest.end()) return next;
  const auto call = std::ranges::find(code, Op::EnterCleanup, &Instruction::op);
  return std::min(next, static_cast<std::size_t>(call - code.begin()));
}

}  // namespace

void Frame::forget_dead_variables(Agent& agent) {
  const std::span<const Instruction> all = code.instructions;
  agent.count_steps(all.size() / 16);
  const std::size_t first = first_reachable(all, next_index());
  std::vector<bool> is_live(code.slot_count);
  for (std::size_t index = first; index < all.size(); ++index) {
    const Instruction& instruction = all[index];
    if (reads_slot(instruction)) is_live[instruction.at.slot] = true;
    if (instruction.op != Op::Loop) continue;
    const std::size_t start = index + 1 + static_cast<std::size_t>(instruction.at.distance);
    if (start >= first) continue;
    for (const Instruction& earlier : all.subspan(start, first - start)) {
      if (reads_slot(earlier) && earlier.at.slot < instruction.at.slot) {
        is_live[earlier.at.slot] = true;
      }
    }
  }
  for (std::uint32_t index = 0; index < is_live.size(); ++index) {
    // The interpreter's own values, such as an iteration, are read by instructions of their own.
    if (!is_live[index] && slot(index).type() != Value::Type::Internal) slot(index) = Value();
  }
}

}  // namespace tickwise::interpreter
