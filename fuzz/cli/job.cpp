#include "fuzz/cli/job.h"

#include <malloc.h>
#include <sys/prctl.h>

#include <algorithm>
#include <csignal>
#include <iterator>
#include <stdexcept>
#include <utility>

#include "fuzz/differential/switch_probes.h"
#include "fuzz/differential/trials.h"

namespace tickwise::fuzz {
namespace {

constexpr double kSecondsBetweenProgress = 0.25;
constexpr int kBytesKeptFree = 128 << 20;

volatile std::sig_atomic_t signalled = 0;

// From here on a signal asks for an orderly stop, so that the runtime's files are removed.
std::unique_ptr<oracle::Oracle> start_runtime(const oracle::RuntimeOptions& options) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    std::signal(signal, [](int) { signalled = 1; });
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  return oracle::open_oracle(options);
}

std::unique_ptr<oracle::Oracle> start_last_good(const Arguments& arguments) {
  if (arguments.last_good.runtime.empty()) return nullptr;
  oracle::RuntimeOptions options = arguments.runtime;
  options.runtime = arguments.last_good.runtime;
  options.preload = arguments.last_good.preload;
  options.transform = arguments.last_good.transform;
  return oracle::open_oracle(options);
}

Policy keeping_to(const oracle::RuntimeInfo& runtime, Policy policy) {
  for (const std::string& name : runtime.lacks) policy.excluded |= find_feature(name).value();
  return policy;
}

// The less is known of how the worker stands in for a process, the more audits it gets.
std::uint64_t usual_audit_interval(const oracle::RuntimeInfo& runtime,
                                   const oracle::RuntimeOptions& options) {
  constexpr std::uint64_t kImitation = 500;
  constexpr std::uint64_t kCustomised = 2'000;
  constexpr std::uint64_t kPlain = 10'000;
  if (runtime.imitates_node()) return kImitation;
  return options.preload.empty() && options.arguments.empty() ? kPlain : kCustomised;
}

}  // namespace

Profile named_profile(const std::string& name) {
  auto profile = find_profile(name.empty() ? "node" : name);
  if (!profile) throw std::invalid_argument("no host is named " + name);
  return std::move(*profile);
}

Job::Job(const Arguments& arguments, std::function<Reach()> reach)
    : arguments_(&arguments),
      reach_(std::move(reach)),
      oracle_(start_runtime(arguments.runtime)),
      last_good_(start_last_good(arguments)),
      builds_(probe_builds()),
      generator_(profile(), keeping_to(oracle_->info(), arguments.policy)),
      step_(builds_, step_options()),
      next_index_(arguments.first) {
  // Or each batch's memory goes back to the system, and has to be cleared for the next.
  mallopt(M_TRIM_THRESHOLD, kBytesKeptFree);
  write_start(builds_.tested(), step_, arguments.seed, reach_ != nullptr);
  for (Finding& finding : switch_findings_) step_.triage().book().add(std::move(finding));
}

Builds Job::probe_builds() {
  const std::string& host = arguments_->host;
  const Compared compared = arguments_->compares_effects ? Compared::Effects : Compared::Order;
  Comparer tested(*oracle_, host.empty() ? profile_of(oracle_->info()) : named_profile(host),
                  kGeneratedLimits, compared);
  std::optional<Comparer> last_good;
  if (last_good_) last_good.emplace(*last_good_, tested.profile(), kGeneratedLimits, compared);
  switch_findings_ = probe_switches(tested, last_good ? &*last_good : nullptr);
  return Builds(std::move(tested), std::move(last_good));
}

StepOptions Job::step_options() {
  const auto writer = [this](std::string_view type) {
    return [this, type](const Finding& finding) { write_finding(type, finding, profile()); };
  };
  const auto write_variant = [this](const Finding& variant, const Finding& base) {
    write_finding("variant", variant, profile(), &base);
  };
  std::vector<KnownFinding> known;
  std::ranges::transform(arguments_->known, std::back_inserter(known), read_known_finding);
  for (KnownFinding& finding : known) {
    for (Difference& one : finding.programs) one.comparison.compared = builds_.tested().compared();
  }
  return {
      .checks = arguments_->checks,
      .seed = Random(arguments_->seed, ~arguments_->first).next(),
      .audit_every = arguments_->audit_every.value_or(
          usual_audit_interval(oracle_->info(), arguments_->runtime)),
      .triage = {.hooks = {.report = writer("finding"), .report_variant = write_variant},
                 .known = std::move(known),
                 .interrupted = [] { return signalled != 0; },
                 .seconds = arguments_->seconds},
      // Once the rules follow the tested build, the last good one is wrong by no fault of its own.
      .report_fix = switch_findings_.empty() ? std::function<void(const Finding&)>(writer("fix"))
                                             : [](const Finding&) {}};
}

bool Job::carries_on() {
  stopped_ = reason_to_stop();
  if (!stopped_.empty()) return false;
  if (silence_.seconds() >= kSecondsBetweenProgress) report_progress();
  return true;
}

std::uint64_t Job::take_index() {
  return std::exchange(next_index_, next_index_ + arguments_->stride);
}

int Job::finish() {
  step_.finish();
  report_progress();
  return step_.triage().book().fails_the_run() ? kExitFound : 0;
}

bool Job::is_out_of_time() const {
  return arguments_->seconds && age_.seconds() >= *arguments_->seconds;
}

std::string_view Job::reason_to_stop() const {
  if (signalled != 0) return "signal";
  if (!has_programs_) return "programs";
  if (arguments_->programs && step_.programs_taken() >= *arguments_->programs) return "programs";
  return is_out_of_time() ? "time" : "";
}

void Job::report_progress() {
  Progress progress{.seconds = age_.seconds(), .next = next_index_, .stopped = stopped_};
  if (reach_) progress.reach = reach_();
  write_progress(step_, progress);
  silence_ = {};
}

}  // namespace tickwise::fuzz
