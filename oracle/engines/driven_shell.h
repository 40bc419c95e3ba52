#pragma once

#include <span>
#include <string>
#include <vector>

#include "oracle/engines/description.h"
#include "oracle/fresh.h"

namespace tickwise::oracle {

// The engine's command, with {file} and {folder} in its arguments filled in from `file`.
Command engine_command(const std::string& executable, std::span<const std::string> arguments,
                       const std::filesystem::path& file, const RuntimeOptions& options);

// Runs programs in a bare shell through driver.js, many to a process.
class DrivenShell {
 public:
  DrivenShell(EngineDescription description, std::string executable, RuntimeOptions options);

  // At most `jobs_at_once` share a process.
  std::vector<Observation> run(std::span<const Job* const> jobs, std::size_t jobs_at_once);

 private:
  std::vector<Observation> run_together(std::span<const Job* const> jobs);
  // Gives the path of its main file.
  [[nodiscard]] std::string place_module(const Job& job, std::size_t folder) const;
  [[nodiscard]] std::string driver_for(std::span<const Job* const> jobs) const;

  EngineDescription description_;
  std::string executable_;
  RuntimeOptions options_;
  ScratchDirectory scratch_;
};

}  // namespace tickwise::oracle
