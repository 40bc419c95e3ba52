// Reads from the traces of a program's orders which two callbacks race.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/model.h"

namespace tickwise::report {

struct Racer {
  TaskKind kind = TaskKind::Main;
  Position position;  // of the code that queued it, if any did
  std::uint32_t delay_ms = 0;

  bool operator==(const Racer&) const = default;
};

// In one order `winner` runs where, in the earlier order `rival`, `loser` does. One that is absent
// stands for the end of the process.
struct Race {
  std::size_t rival = 0;
  std::optional<Racer> winner;
  std::optional<Racer> loser;

  [[nodiscard]] std::string sentence(std::string_view main_file) const;
};

// For each finished order, the race that sets it apart from the earlier order most like it. The
// orders must have their traces.
std::vector<std::optional<Race>> find_races(const Program& program, std::span<const Order> orders);

}  // namespace tickwise::report
