#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "oracle/oracle.h"
#include "oracle/process.h"

// The kinds of Oracle, and what they have in common.
namespace tickwise::oracle {

// Node, Bun or Deno.
std::unique_ptr<Oracle> open_executable(const RuntimeOptions& options);
std::unique_ptr<Oracle> open_embedded_v8(const RuntimeOptions& options);
std::unique_ptr<Oracle> open_browser(RuntimeKind kind, const RuntimeOptions& options);
std::optional<RuntimeKind> browser_named(const std::string& runtime);
// Null if no description fits the runtime.
std::unique_ptr<Oracle> open_engine(const RuntimeOptions& options);
// The same runtime, which gets each program as RuntimeOptions::transform has rewritten it.
std::unique_ptr<Oracle> with_transform(std::unique_ptr<Oracle> runtime,
                                       const RuntimeOptions& options);

// The absolute path of a file in the support directory. Throws OracleError if it is missing.
std::string support_file(const RuntimeOptions& options, const std::string& name);

// If the options confine the runtime, lets it have what it needs to start. A bare engine has no
// `process` to ask.
RuntimeOptions with_own_files(RuntimeOptions options, const std::string& executable,
                              bool is_bare_engine = false);

// The executable, with the user's arguments and environment.
Command base_command(const std::string& executable, const RuntimeOptions& options);

// However tight the user's limits are, they are meant for programs and not for probes.
RuntimeOptions with_probe_limits(RuntimeOptions options);

// Runs the executable with `question` as its last argument.
Observation ask_executable(const std::string& executable, const std::string& question,
                           const RuntimeOptions& options);

// To `question` it answers with a line for each of its components: the name, a space, the version.
RuntimeInfo identify(const std::string& executable, const std::string& question,
                     const RuntimeOptions& options);

// A batch that is dealt out to several ways of running. Jobs that none can run are answered at
// once.
class Batch {
 public:
  Batch(std::span<const Job> jobs, const RuntimeInfo& info);

  // Gives `run` the jobs that are still open and satisfy `accepts`.
  template <typename Predicate, typename Runner>
  void deal(Predicate accepts, Runner run) {
    std::vector<const Job*> chosen;
    std::erase_if(open_, [&](const Job* job) {
      if (!accepts(*job)) return false;
      chosen.push_back(job);
      return true;
    });
    if (chosen.empty()) return;
    auto job = chosen.begin();
    for (Observation& observation : run(chosen)) observation_of(**job++) = std::move(observation);
  }

  // Gives `run` the rest, and returns the observations of all.
  template <typename Runner>
  std::vector<Observation> finish(Runner run) {
    deal([](const Job& /*job*/) { return true; }, run);
    return std::move(observations_);
  }

 private:
  Observation& observation_of(const Job& job) {
    return observations_[static_cast<std::size_t>(&job - jobs_.data())];
  }

  std::span<const Job> jobs_;
  std::vector<const Job*> open_;
  std::vector<Observation> observations_;
};

}  // namespace tickwise::oracle
