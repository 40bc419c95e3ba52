#include "fuzz/cli/job.h"

#include <malloc.h>
#include <sys/prctl.h>

#include <algorithm>
#include <csignal>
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
      comparer_(
          *oracle_,
          arguments.host.empty() ? profile_of(oracle_->info()) : named_profile(arguments.host),
          kGeneratedLimits),
      switch_findings_(probe_switches(comparer_)),
      generator_(comparer_.profile(), arguments.policy),
      step_(comparer_, arguments.checks, Random(arguments.seed, ~arguments.first).next(),
            {.findings = {.report =
                              [this](const Finding& finding) { write_finding(finding, profile()); },
                          .report_variant = write_variant,
                          .known_ids = arguments.known_ids},
             .interrupted = [] { return signalled != 0; },
             .out_of_time = [this] { return is_out_of_time(); }}),
      next_index_(arguments.first) {
  // Or each batch's memory goes back to the system, and has to be cleared for the next.
  mallopt(M_TRIM_THRESHOLD, kBytesKeptFree);
  write_start(comparer_, step_, arguments.seed, reach_ != nullptr);
  for (const Finding& finding : switch_findings_) write_finding(finding, profile());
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
  step_.flush();
  report_progress();
  if (!switch_findings_.empty()) return kExitFound;
  return std::ranges::all_of(step_.findings(), &Cause::flaky, &Finding::cause) ? 0 : kExitFound;
}

bool Job::is_out_of_time() const {
  return arguments_->seconds && age_.seconds() >= *arguments_->seconds;
}

std::string_view Job::reason_to_stop() const {
  if (signalled != 0) return "signal";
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
