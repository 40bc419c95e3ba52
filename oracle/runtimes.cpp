#include "oracle/runtimes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "oracle/endings.h"
#include "oracle/fresh.h"

namespace tickwise::oracle {
namespace {

constexpr std::size_t kLongestSource = std::size_t{32} << 20U;
constexpr std::chrono::milliseconds kLongestProbe{20'000};

// Why the job's schedule cannot be forced; empty if it can.
std::string_view obstacle(const Job& job, const RuntimeInfo& info) {
  if (!job.schedule || *job.schedule == Schedule{}) return {};
  if (info.has_fake_timers) return "fake timers cannot be held to a schedule";
  if (!info.has_controlled_clock) return "the controlled clock does not work in this runtime";
  if (!info.replays_schedules()) return "this runtime can be held to the ideal schedule alone";
  if (job.schedule->reorders_jobs && job.schedule->job_order.empty()) {
    return "the schedule has threads race, and does not say which wins";
  }
  return {};
}

std::unique_ptr<Oracle> open_runtime(const RuntimeOptions& options) {
  try {
    if (auto engine = open_engine(options)) return engine;
    if (const auto kind = browser_named(options.runtime)) return open_browser(*kind, options);
    return options.runtime == name_of(RuntimeKind::V8) ? open_embedded_v8(options)
                                                       : open_executable(options);
  } catch (const OracleError& error) {
    if (!options.confinement || browser_named(options.runtime)) throw;
    throw OracleError(
        fmt::format("{} (it was to run confined, which --trust lifts)", error.what()));
  }
}

}  // namespace

std::unique_ptr<Oracle> open_oracle(const RuntimeOptions& options) {
  std::unique_ptr<Oracle> runtime = open_runtime(options);
  if (options.transform.empty()) return runtime;
  return with_transform(std::move(runtime), options);
}

std::string support_file(const RuntimeOptions& options, const std::string& name) {
  const std::filesystem::path directory =
      options.support_directory.empty() ? TICKWISE_SUPPORT_DIRECTORY : options.support_directory;
  std::error_code error;
  std::string path = std::filesystem::canonical(directory / name, error);
  if (error) throw OracleError(fmt::format("{} is missing", (directory / name).string()));
  return path;
}

Command base_command(const std::string& executable, const RuntimeOptions& options) {
  Command command{.arguments = {executable},
                  .memory_limit = options.memory_limit,
                  .confinement = options.confinement};
  if (!options.clears_environment && !options.confinement) command.environment = own_environment();
  command.arguments.insert(command.arguments.end(), options.arguments.begin(),
                           options.arguments.end());
  // Node does not start if it cannot read these settings, nor Deno with no name for its cache.
  if (options.confinement)
    command.environment = {{"OPENSSL_CONF", "/dev/null"}, {"DENO_DIR", "/dev/null"}};
  command.environment.erase("FORCE_COLOR");
  command.environment["NO_COLOR"] = "1";
  for (const auto& [name, value] : options.environment) command.environment[name] = value;
  return command;
}

RuntimeOptions with_probe_limits(RuntimeOptions options) {
  options.timeout = std::max(options.timeout, kLongestProbe);
  options.output_limit = RuntimeOptions{}.output_limit;
  return options;
}

Observation ask_executable(const std::string& executable, const std::string& question,
                           const RuntimeOptions& options) {
  const auto make_command = [&](const std::string& /*path*/, bool /*controlled*/) {
    Command command = base_command(executable, options);
    command.arguments.push_back(question);
    return command;
  };
  const Job probe{.file = question};
  return FreshRunner(make_command, with_probe_limits(options))
      .run(std::array{&probe}, false)
      .front();
}

RuntimeInfo identify(const std::string& executable, const std::string& question,
                     const RuntimeOptions& options) {
  const Observation seen = ask_executable(executable, question, options);
  RuntimeInfo info{.executable = executable};
  std::istringstream lines(seen.output.text);
  for (std::string name, version; lines >> name && std::getline(lines, version);) {
    info.versions[name] = version.erase(0, 1);
  }
  // Bun and Deno also claim a version of Node, and Node one of V8.
  for (const RuntimeKind kind :
       {RuntimeKind::Bun, RuntimeKind::Deno, RuntimeKind::Node, RuntimeKind::V8}) {
    const auto version = info.versions.find(std::string(name_of(kind)));
    if (version == info.versions.end()) continue;
    // The profile of a Node follows from all three.
    if (kind == RuntimeKind::Node &&
        !(info.versions.contains("v8") && info.versions.contains("uv")))
      break;
    info.kind = kind;
    info.version = version->second;
    return info;
  }
  throw OracleError(
      fmt::format("{} does not work as a runtime: {} (an engine that does not imitate Node needs a "
                  "description; see docs/engines.md)",
                  executable, describe_failure(seen)));
}

Batch::Batch(std::span<const Job> jobs, const RuntimeInfo& info)
    : jobs_(jobs), observations_(jobs.size()) {
  for (const Job& job : jobs) {
    if (job.source.size() > kLongestSource) {
      throw OracleError(fmt::format("a program may have at most {} bytes", kLongestSource));
    }
    const std::string_view reason = obstacle(job, info);
    if (reason.empty()) {
      open_.push_back(&job);
    } else {
      observation_of(job) = {.ending = Ending::CannotForce, .reason = std::string(reason)};
    }
  }
}

}  // namespace tickwise::oracle
