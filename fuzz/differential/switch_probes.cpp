#include "fuzz/differential/switch_probes.h"

#include <fmt/format.h>

#include <array>
#include <optional>
#include <utility>

#include "fuzz/differential/trials.h"

namespace tickwise::fuzz {
namespace {

Source source_of(const VersionSwitch& one) {
  return {.text = std::string(one.probe), .goal = one.probe_goal};
}

Comparison run_probe(Comparer& comparer, const VersionSwitch& one, Process process) {
  Trial trial = predict(source_of(one), comparer.profile(), {.limits = comparer.limits()});
  trial.exact = comparer.follows_schedules();
  return std::move(comparer.compare(std::array{std::move(trial)}, process).front());
}

std::string explain(const VersionSwitch& one, const Comparer& comparer) {
  const bool should_have_it = one.is_in(comparer.profile().release);
  return fmt::format(
      "{} That is {} on {}, and {} on this Node {}. In other programs, either rule was "
      "accepted.",
      one.change, should_have_it ? "so" : "not so", comparer.profile().rules(),
      should_have_it ? "not" : "it is", comparer.runtime().version);
}

}  // namespace

std::vector<Finding> probe_switches(Comparer& comparer, Comparer* last_good) {
  std::vector<Finding> findings;
  const oracle::RuntimeInfo& runtime = comparer.runtime();
  if (runtime.kind != oracle::RuntimeKind::Node || runtime.has_fake_timers) return findings;
  const Profile own = comparer.profile();
  for (const VersionSwitch& one : version_switches()) {
    std::optional<Profile> flipped = with_switch_flipped(comparer.profile(), one.name);
    if (!flipped || one.probe.empty()) continue;
    const Comparison first = run_probe(comparer, one, Process::Worker);
    // What a transform makes of a probe says nothing about the Node's version.
    if (!first.observed.transformed.empty()) break;
    if (!first.differs()) continue;
    Comparison seen = run_probe(comparer, one, Process::Fresh);
    Comparer other = comparer.with_profile(std::move(*flipped));
    // What the switch does not explain is left for the fuzzer to find and reduce.
    if (!seen.differs() ||
        run_probe(other, one, Process::Fresh).result != Comparison::Result::Agrees) {
      continue;
    }
    const Check check = comparer.follows_schedules() ? Check::Ideal : Check::RealClock;
    findings.push_back({.cause = {.name = one.name},
                        .difference = {TestProgram(source_of(one)), check, std::move(seen)},
                        .fully_reduced = true,
                        .original_source = std::string(one.probe),
                        .explanation = explain(one, comparer)});
    if (last_good != nullptr) {
      Comparison before = run_probe(*last_good, one, Process::Fresh);
      Comparison& now = findings.back().difference.comparison;
      now.last_good_agrees = !before.differs();
      now.on_last_good = std::move(before.observed);
      if (before.differs()) findings.pop_back();
      *last_good = last_good->with_profile(other.profile());
    }
    comparer = std::move(other);
  }
  // A polyfill may turn a switch for its own promises, and leave the engine's as they were.
  if (!comparer.profile().flipped.empty()) comparer.also_accept(own);
  return findings;
}

}  // namespace tickwise::fuzz
