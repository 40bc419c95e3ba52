// A runtime that is described as data.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <regex>

#include "oracle/endings.h"
#include "oracle/engines/driven_shell.h"
#include "oracle/runtimes.h"

namespace tickwise::oracle {
namespace {

constexpr std::size_t kJobsInAProcess = 256;

// An engine has the generator's feature if the expression gives a function.
struct FeatureProbe {
  const char* feature;
  const char* expression;
  Goal goal = Goal::CommonJs;
};

constexpr auto kLanguageProbes = std::to_array<FeatureProbe>({
    {"all-settled", "Promise.allSettled"},
    {"any", "Promise.any"},
    {"with-resolvers", "Promise.withResolvers"},
    {"promise-try", "Promise.try"},
    {"async", "async () => {}"},
    {"async-generators", "async function* () {}"},
    {"for-await", "async () => { for await (const one of []); }"},
    {"using", "() => { using nothing = null; }"},
    {"disposable-stacks", "AsyncDisposableStack"},
    {"microtask", "queueMicrotask"},
    {"module", "this === undefined && Object", Goal::Module},
    {"top-level-await", "await Object", Goal::Module},
});

constexpr auto kHostProbes = std::to_array<FeatureProbe>({
    {"timeout", "setTimeout"},
    {"interval", "setInterval"},
    {"immediate", "setImmediate"},
    {"ref", "setTimeout(() => {}).unref"},
    {"refresh", "setTimeout(() => {}).refresh"},
    {"timer-handle", "setTimeout(() => {}).hasRef"},
    {"tick", "process.nextTick"},
    {"uncaught-exception", "process.on"},
    {"rejection-events", "process.on"},
    {"before-exit", "process.on"},
    {"exit-event", "process.on"},
    {"exit", "process.exit"},
    {"exit-code", "process.exit"},
    {"hrtime", "process.hrtime"},
    {"stdout", "process.stdout.write"},
    {"warning", "process.emitWarning"},
    {"abort", "AbortController"},
    {"event-target", "EventTarget"},
    {"channel", "MessageChannel"},
    {"performance-wait", "performance.now"},
    {"promise-timers", "require('timers/promises').setTimeout"},
    {"emitter", "require('events').EventEmitter"},
    {"events-once", "require('events').once"},
    {"events-on", "require('events').on"},
    {"read-file", "require('fs').readFile"},
    {"file-calls", "require('fs').stat"},
    {"crypto", "require('crypto').pbkdf2"},
    {"bytes", "Buffer"},
    {"async-context", "require('async_hooks').AsyncLocalStorage"},
    {"context-entry", "require('async_hooks').AsyncLocalStorage"},
    {"receive-message", "require('worker_threads').receiveMessageOnPort"},
    {"promisify", "require('util').promisify"},
    {"inspection", "require('util').inspect"},
});

Job job_of(const FeatureProbe& probe) {
  return {.source = fmt::format("console.log(typeof ({}));", probe.expression), .goal = probe.goal};
}

class Engine final : public Oracle {
 public:
  Engine(EngineDescription description, const std::string& executable, RuntimeOptions options)
      : description_(std::move(description)),
        options_(std::move(options)),
        info_{.kind = RuntimeKind::Engine,
              .executable = executable,
              .has_worker = description_.driver && !options_.fresh,
              .is_clockless = description_.profile == "es",
              .engine = {.name = description_.name, .profile = description_.profile}} {
    if (options_.runtime.ends_with(".json")) info_.engine.description = description_.file;
    if (description_.driver) {
      shell_.emplace(description_, executable, options_);
    } else if (!options_.preload.empty()) {
      throw OracleError(fmt::format("{} has no `driver` to preload a file", description_.name));
    }
    ask_version();
    probe_features();
  }

  [[nodiscard]] const RuntimeInfo& info() const override { return info_; }

  std::vector<Observation> run(std::span<const Job> jobs) override {
    return observe(jobs, info_.has_worker ? kJobsInAProcess : 1);
  }
  std::vector<Observation> run_fresh(std::span<const Job> jobs) override {
    return observe(jobs, 1);
  }

 private:
  std::vector<Observation> observe(std::span<const Job> jobs, std::size_t jobs_at_once) {
    Batch batch(jobs, info_);
    if (shell_)
      return batch.finish([&](const auto& all) { return shell_->run(all, jobs_at_once); });
    for (const Goal goal : {Goal::CommonJs, Goal::Module}) {
      const auto make_command = [&](const std::string& path, bool /*controlled*/) {
        const bool is_module = goal == Goal::Module;
        return engine_command(info_.executable,
                              is_module ? description_.module_arguments : description_.arguments,
                              path, options_);
      };
      batch.deal(
          [&](const Job& job) { return job.goal == goal; },
          [&](const auto& some) { return FreshRunner(make_command, options_).run(some, false); });
    }
    return batch.finish([](const auto& /*none*/) { return std::vector<Observation>(); });
  }

  void ask_version() {
    if (description_.version_arguments.empty()) return;
    const auto make_command = [&](const std::string& path, bool /*controlled*/) {
      return engine_command(info_.executable, description_.version_arguments, path, options_);
    };
    const Job none;
    const Observation seen = FreshRunner(make_command, with_probe_limits(options_))
                                 .run(std::array{&none}, false)
                                 .front();
    std::smatch number;
    if (!std::regex_search(seen.output.text, number, std::regex(R"(\d+([.-]\d+)+)"))) return;
    info_.version = std::regex_replace(number.str(), std::regex("-"), ".");
    info_.versions[description_.name] = info_.version;
  }

  void probe_features() {
    std::vector<FeatureProbe> probes{{"", "Object"}};
    probes.insert(probes.end(), kLanguageProbes.begin(), kLanguageProbes.end());
    if (!info_.is_clockless) probes.insert(probes.end(), kHostProbes.begin(), kHostProbes.end());
    // Only the generator has a use for the answers.
    if (!options_.programs_are_brief) probes.resize(1);
    std::vector<Job> jobs;
    std::ranges::transform(probes, std::back_inserter(jobs), job_of);
    const std::vector<Observation> answers = observe(jobs, kJobsInAProcess);
    for (std::size_t i = 0; i < probes.size(); ++i) {
      Observation answer = answers[i];
      if (answer.output.text == "function\n") continue;
      if (i > 0) {
        info_.lacks.emplace_back(probes[i].feature);
        continue;
      }
      if (!answer.standard_error.empty()) answer.ending = Ending::Exited;
      throw OracleError(fmt::format("{} does not run a program as {} says: {}", info_.executable,
                                    description_.file.string(), describe_failure(answer)));
    }
  }

  EngineDescription description_;
  RuntimeOptions options_;
  RuntimeInfo info_;
  std::optional<DrivenShell> shell_;
};

}  // namespace

std::unique_ptr<Oracle> open_engine(const RuntimeOptions& options) {
  std::optional<EngineDescription> description = find_description(options);
  if (!description) return nullptr;
  const std::string executable = find_engine(*description, options.runtime);
  return std::make_unique<Engine>(std::move(*description), executable,
                                  with_own_files(options, executable, true));
}

}  // namespace tickwise::oracle
