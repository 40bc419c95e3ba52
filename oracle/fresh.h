#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "oracle/oracle.h"
#include "oracle/process.h"

namespace tickwise::oracle {

// Runs each job in a process of its own.
class FreshRunner {
 public:
  // The command that runs the file at `path`, under the clock library or without.
  using CommandMaker = std::function<Command(const std::string& path, bool controlled)>;

  FreshRunner(CommandMaker make_command, RuntimeOptions options)
      : make_command_(std::move(make_command)), options_(std::move(options)) {}

  // With `has_clock`, jobs that have a schedule get the clock library.
  std::vector<Observation> run(std::span<const Job* const> jobs, bool has_clock);

 private:
  CommandMaker make_command_;
  RuntimeOptions options_;
  std::optional<ScratchDirectory> scratch_;
};

}  // namespace tickwise::oracle
