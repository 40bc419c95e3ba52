#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "fuzz/cli/arguments.h"
#include "fuzz/cli/records.h"
#include "fuzz/differential/step.h"
#include "fuzz/generate/generator.h"

namespace tickwise::fuzz {

// Node's, if `name` is empty. Throws std::invalid_argument.
Profile named_profile(const std::string& name);

// One `run`, from its start record to its summary, whatever supplies the programs.
class Job {
 public:
  // `reach` is given by a guided search.
  explicit Job(const Arguments& arguments, std::function<Reach()> reach = {});
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // Whether it wants another program. It also reports progress when that is due.
  bool carries_on();
  std::uint64_t take_index();
  void run_out_of_programs() { has_programs_ = false; }
  // Judges what is still queued, writes the summary and gives the exit status.
  int finish();

  [[nodiscard]] const Profile& profile() const { return builds_.tested().profile(); }
  [[nodiscard]] const Generator& generator() const { return generator_; }
  Step& step() { return step_; }

 private:
  Builds probe_builds();
  StepOptions step_options();
  [[nodiscard]] bool is_out_of_time() const;
  [[nodiscard]] std::string_view reason_to_stop() const;
  void report_progress();

  const Arguments* arguments_;
  std::function<Reach()> reach_;
  std::unique_ptr<oracle::Oracle> oracle_;
  std::unique_ptr<oracle::Oracle> last_good_;
  std::vector<Finding> switch_findings_;
  Builds builds_;
  Generator generator_;
  Stopwatch age_;
  Stopwatch silence_;
  Step step_;
  std::uint64_t next_index_;
  std::string_view stopped_;
  bool has_programs_ = true;
};

}  // namespace tickwise::fuzz
