#include "fuzz/mutate/hot_loops.h"

#include <cstdint>

namespace tickwise::fuzz {

Tree in_hot_loops(Tree program) {
  constexpr int kLoopsOfTwoRounds = 4;
  for (int loops = 0; loops < kLoopsOfTwoRounds; ++loops) {
    const std::uint16_t body = program[1].size;
    const Node block{.construct = program[1].construct,
                     .size = static_cast<std::uint16_t>(body + 2)};
    const Node loop{.construct = find_construct("for").value(),
                    .size = static_cast<std::uint16_t>(body + 1)};
    program.insert(program.begin() + 1, {block, loop});
    program.front().size = static_cast<std::uint16_t>(program.size());
  }
  return program;
}

}  // namespace tickwise::fuzz
