// What both sides of the protocol know.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "model/contract/output.h"
#include "model/contract/schedule.h"

namespace tickwise::oracle {

// One run of one program.
struct Job {
  std::string source;  // UTF-8
  Goal goal = Goal::CommonJs;
  // What the controlled clock replays; none for the real clock. A runtime without the controlled
  // clock runs the ideal schedule on the real clock, and cannot force any other.
  std::optional<Schedule> schedule = Schedule{};
  // Fresh processes only: the file that `source` came from. It is then run where it lies, so that
  // its relative paths work, and its name decides the goal as the runtime sees fit.
  std::string file;
  bool in_hidden_tab = false;  // browsers only
  // Fresh processes only: the file's name leaves the runtime to tell the goal from the syntax.
  bool detects_module = false;
};

// How much a run numbered, in the terms of Schedule.
struct Counts {
  std::uint32_t reads = 0;
  std::uint32_t polls = 0;
  std::uint32_t jobs = 0;

  bool operator==(const Counts&) const = default;
};

// The runtime is missing or does not start, or the system refused us something. One clear line.
class OracleError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace tickwise::oracle
