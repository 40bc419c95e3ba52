// Node, Bun and Deno: runtimes that are started with a file to run.

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <future>
#include <sstream>

#include "model/contract/bundle.h"
#include "oracle/endings.h"
#include "oracle/fresh.h"
#include "oracle/runtimes.h"
#include "oracle/steering_probe.h"
#include "oracle/worker_client.h"

namespace tickwise::oracle {
namespace {

constexpr const char* kClockLibrary = "libtickwise_clock.so";
constexpr const char* kVirtualClockLibrary = "libtickwise_virtual_clock.so";
constexpr int kFirstNodeWithModules = 12;
constexpr int kFirstNodeWithClock = 18;
constexpr int kFirstNodeWithSigusr1Switch = 24;
constexpr std::chrono::milliseconds kLongestBriefWait{300};
constexpr int kStartsInBriefRun = 5;
// These are about the real loop or the real time, of which a fake clock knows nothing.
constexpr std::array kBeyondFakeTimers{
    "ref",    "before-exit", "channel",    "read-file", "date-wait",       "performance-wait",
    "hrtime", "starvation",  "file-calls", "crypto",    "receive-message", "dynamic-import"};

void append(Command& command, std::initializer_list<std::string> arguments) {
  command.arguments.insert(command.arguments.end(), arguments);
}

// Some of Node's warnings come once in the life of a process.
bool may_hear_warnings(const Job& job) {
  return job.source.find("'warning'") != std::string::npos ||
         job.source.find("\"warning\"") != std::string::npos;
}

class ExecutableOracle final : public Oracle {
 public:
  explicit ExecutableOracle(RuntimeOptions options)
      : options_(std::move(options)),
        info_(identify(find_executable(options_.runtime), support_file(options_, "probe.cjs"),
                       options_)),
        fresh_(fresh_command(), options_) {
    if (!options_.preload.empty()) check_preload();
    hasty_.emplace(fresh_command(), hasty_options());
    if (info_.imitates_node() || node_major() >= kFirstNodeWithClock) probe_steering();
  }

  [[nodiscard]] const RuntimeInfo& info() const override { return info_; }

  std::vector<Observation> run(std::span<const Job> jobs) override {
    Batch batch(jobs, info_);
    if (worker_) {
      batch.deal([this](const Job& job) { return suits_worker(job); },
                 [this](const auto& chosen) { return worker_->run(chosen); });
    }
    return finish(batch, *hasty_);
  }

  std::vector<Observation> run_fresh(std::span<const Job> jobs) override {
    Batch batch(jobs, info_);
    return finish(batch, fresh_);
  }

  void restart_worker() override {
    if (worker_) worker_->restart();
  }

 private:
  [[nodiscard]] bool suits_worker(const Job& job) const {
    if (may_hear_warnings(job)) return false;
    // The imitated loader knows only built-in modules, and imports as the generator writes them.
    const bool is_rewritten_module = !options_.transform.empty() && job.goal == Goal::Module;
    if (info_.imitates_node() && (is_rewritten_module || !Bundle(job.source).others.empty()))
      return false;
    // The virtual clock cannot be set free again, as it has run ahead of the real one. Loading that
    // module gives every later MessagePort the methods of an emitter.
    return !info_.imitates_node() ||
           (job.schedule && job.source.find("worker_threads") == std::string::npos);
  }

  std::vector<Observation> finish(Batch& batch, FreshRunner& runner) const {
    return batch.finish(
        [&](const auto& rest) { return runner.run(rest, info_.has_controlled_clock); });
  }

  // The probes so far tell how slow this runtime is.
  [[nodiscard]] RuntimeOptions hasty_options() const {
    if (!options_.programs_are_brief) return options_;
    const auto probing = std::chrono::ceil<std::chrono::milliseconds>(Stopwatch::now() - opened_);
    RuntimeOptions hasty = options_;
    hasty.timeout = std::min(options_.timeout, kLongestBriefWait + (kStartsInBriefRun * probing));
    return hasty;
  }

  [[nodiscard]] bool has_permission_model() const {
    return std::ranges::count(options_.arguments, "--permission") > 0;
  }

  // 0 for Bun and Deno.
  [[nodiscard]] int node_major() const {
    int major = 0;
    if (info_.kind == RuntimeKind::Node) std::istringstream(info_.version) >> major;
    return major;
  }

  [[nodiscard]] const char* library_name() const {
    return info_.imitates_node() ? kVirtualClockLibrary : kClockLibrary;
  }

  // LD_PRELOAD splits its value at spaces and colons, so the library goes by a path without any.
  [[nodiscard]] std::string library_path() const {
    // A confined process cannot see our descriptors, but starts where the library is.
    if (options_.confinement) return fmt::format("./{}", library_name());
    return fmt::format("/proc/{}/fd/{}", getpid(), library_.descriptor());
  }

  void steer_node(Command& command, bool is_worker) const {
    command.environment["UV_THREADPOOL_SIZE"] = "1";
    command.environment["UV_USE_IO_URING"] = "0";  // file requests would go round the pool
    if (has_permission_model()) append(command, {"--allow-fs-read=" + support_file(options_, ".")});
    // Newer Nodes keep the inspector's handle where the clock takes it for a stray, and wakes it.
    if (node_major() >= kFirstNodeWithSigusr1Switch) append(command, {"--disable-sigusr1"});
    append(command, {"--expose-internals", "--require",
                     support_file(options_, is_worker ? "clock.cjs" : "fresh.cjs")});
  }

  void steer(Command& command, bool is_worker) const {
    command.environment["LD_PRELOAD"] += ":" + library_path();
    command.environment["TICKWISE_CLOCK"] = options_.programs_are_brief ? "brief" : "1";
    if (info_.kind == RuntimeKind::Node) steer_node(command, is_worker);
    // Its timer would wake the loop at moments that depend on earlier programs.
    if (info_.kind == RuntimeKind::Bun) command.environment["BUN_GC_TIMER_DISABLE"] = "1";
    // Collecting seems to take no time, so JavaScriptCore would do it in every turn of the loop.
    // The worker is replaced when it has grown large.
    if (info_.kind == RuntimeKind::Bun && is_worker) command.environment["BUN_JSC_useGC"] = "0";
  }

  // All but the main script.
  [[nodiscard]] Command command(bool is_controlled, bool is_worker = false) const {
    Command command = base_command(info_.executable, options_);
    if (is_controlled) steer(command, is_worker);
    if (info_.kind == RuntimeKind::Deno) {
      append(command, {"--quiet", "--no-prompt"});
      // Unless it is confined, a program has the user's rights, as on the other runtimes.
      if (options_.confinement) {
        append(command, {"--allow-read", "--allow-env", "--allow-sys=uid,gid"});
      } else {
        append(command, {"--allow-all"});
      }
    }
    const auto preload = [&](const std::string& file) {
      append(command, {info_.kind == RuntimeKind::Node ? "--require" : "--preload", file});
    };
    if (has_hooks_) {
      command.environment["TICKWISE_HOOKS"] = std::filesystem::absolute(options_.preload);
      preload(support_file(options_, "preload_hooks.cjs"));
    }
    if (!options_.preload.empty()) preload(std::filesystem::absolute(options_.preload));
    if (has_hooks_ && !is_worker) preload(support_file(options_, "fresh_hooks.cjs"));
    return command;
  }

  [[nodiscard]] FreshRunner::CommandMaker fresh_command() const {
    return [this](const std::string& path, bool controlled) {
      Command result = command(controlled);
      // With this flag, Node 10 loads even a CommonJS script from inside a microtask.
      if (info_.kind == RuntimeKind::Node && node_major() < kFirstNodeWithModules &&
          path.ends_with(".mjs")) {
        append(result, {"--experimental-modules"});
      }
      append(result, {path});
      return result;
    };
  }

  void check_preload() {
    if (!std::filesystem::is_regular_file(options_.preload)) {
      throw OracleError(fmt::format("{}: no such file to preload", options_.preload));
    }
    const auto make_command = [&](const std::string& path, bool /*controlled*/) {
      Command result = command(false);
      result.environment["TICKWISE_HOOKS"] = std::filesystem::absolute(options_.preload);
      append(result, {path});
      return result;
    };
    const Job probe{.file = support_file(options_, "preload_probe.cjs")};
    const Observation seen = FreshRunner(make_command, with_probe_limits(options_))
                                 .run(std::array{&probe}, false)
                                 .front();
    if (seen.ending == Ending::Exited && seen.output.exit_code != 0 &&
        !seen.standard_error.empty()) {
      throw OracleError(
          fmt::format("{}: cannot be preloaded: {}", options_.preload, describe_failure(seen)));
    }
    has_hooks_ = seen.output.text.find("tickwise:hooks\n") != std::string::npos;
    info_.has_fake_timers = seen.output.text.find("tickwise:fake-timers\n") != std::string::npos;
    if (info_.has_fake_timers)
      info_.lacks.assign(kBeyondFakeTimers.begin(), kBeyondFakeTimers.end());
  }

  // Why the preloaded file needs a process for each program; empty if it does not.
  [[nodiscard]] std::string_view obstacle_to_worker() const {
    if (has_hooks_) return info_.imitates_node() ? "only Node's calls a preload's hooks" : "";
    return info_.has_fake_timers ? "the preload fakes the timers, and has no hooks to reset them"
                                 : "";
  }

  // In fresh processes and in the worker at once, as each takes a start of the runtime.
  void probe_steering() {
    const SteeringProbe probe(info_.imitates_node(), options_.preload.empty());
    auto in_fresh_processes = std::async(std::launch::async, [&] {
      return FreshRunner(fresh_command(), with_probe_limits(options_)).run(probe.jobs(), true);
    });
    const bool wants_worker = !options_.fresh && !has_permission_model();
    const std::string worker_fault = wants_worker ? try_worker(probe) : "";
    const std::string clock_fault = probe.fault_in(in_fresh_processes.get());
    info_.has_controlled_clock = clock_fault.empty();
    info_.has_worker = wants_worker && info_.has_controlled_clock && worker_fault.empty();
    if (!info_.has_worker) worker_.reset();
    const std::string name = fmt::format("{} {}", name_of(info_.kind), info_.version);
    if (!clock_fault.empty()) {
      info_.losses.push_back(
          fmt::format("The clock of {} cannot be steered: {}. Each program gets a process of its "
                      "own on the real clock, and no schedule is replayed.",
                      name, clock_fault));
    } else if (!worker_fault.empty()) {
      info_.losses.push_back(
          fmt::format("The persistent worker does not work on {}: {}. Each program gets a process "
                      "of its own, which is far slower.",
                      name, worker_fault));
    }
  }

  // What went wrong, if anything did.
  std::string try_worker(const SteeringProbe& probe) {
    if (!obstacle_to_worker().empty()) return std::string(obstacle_to_worker());
    Command worker = command(true, true);
    if (info_.imitates_node()) {
      append(worker, {support_file(options_, "virtual_worker.cjs")});
    } else {
      append(worker, {support_file(options_, "worker.cjs"), scratch_.emplace().path()});
      if (!options_.preload.empty() || !options_.arguments.empty()) append(worker, {"customised"});
    }
    worker_.emplace(std::move(worker), hasty_options());
    try {
      return probe.fault_in(worker_->run(probe.jobs()));
    } catch (const OracleError& error) {
      return error.what();
    }
  }

  Stopwatch::time_point opened_ = Stopwatch::now();
  RuntimeOptions options_;
  RuntimeInfo info_;
  bool has_hooks_ = false;  // the preloaded file exports some
  File library_ = File::open(support_file(options_, library_name()));
  FreshRunner fresh_;
  std::optional<FreshRunner> hasty_;
  std::optional<ScratchDirectory> scratch_;  // the worker's
  std::optional<WorkerClient> worker_;
};

}  // namespace

std::unique_ptr<Oracle> open_executable(const RuntimeOptions& options) {
  return std::make_unique<ExecutableOracle>(
      with_own_files(options, find_executable(options.runtime)));
}

}  // namespace tickwise::oracle
