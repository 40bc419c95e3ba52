// Where a real run first parts from the output that the model expects, and how.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/model.h"

namespace tickwise::report {

// Without their line ends.
std::vector<std::string_view> lines_of(std::string_view text);

struct Divergence {
  enum class Kind : std::uint8_t {
    None,      // the lines are the same
    Order,     // a later line overtook the expected one
    Lost,      // the expected line never comes
    Extra,     // a line comes that is not to come
    Repeated,  // a line comes once more
    Altered,   // the line comes, with another value after its first word
  };

  Kind kind = Kind::None;
  std::size_t line = 0;       // counted from 0, in both outputs
  std::size_t overtaker = 0;  // Order: where the observed line stands in the expected output
};

Divergence first_divergence(std::string_view expected, std::string_view observed);

// The callback that prints a line.
struct Origin {
  TaskKind kind = TaskKind::Main;
  Phase phase = Phase::Startup;
  std::uint32_t source_line = 0;  // where it was queued, or 0
};

// It runs from the microtask queue.
constexpr bool is_job(TaskKind kind) {
  return !is_started_by_loop(kind) && kind != TaskKind::Tick && kind != TaskKind::ProcessEvent;
}

// One for each line of `output`. Nothing if the model does not list that output.
std::optional<std::vector<Origin>> origins_of_lines(const Program& program, const Profile& profile,
                                                    const Output& output);

}  // namespace tickwise::report
