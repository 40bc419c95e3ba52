#include "fuzz/differential/investigator.h"

#include <algorithm>
#include <utility>

#include "fuzz/differential/stopwatch.h"
#include "fuzz/differential/trials.h"
#include "fuzz/differential/warm_up.h"
#include "fuzz/reduce/edits.h"

namespace tickwise::fuzz {

namespace {

using Precedent = FindingBook::Precedent;

constexpr std::ptrdiff_t kLongestHistoryOfImitation = 256;
constexpr double kLongestShorteningSeconds = 4;

// The same program with more logs, where those show a wrong order sooner and between other kinds of
// callback. That is nearer to the fault, so two forms of one fault tend to meet there.
std::vector<Finding> closer_looks(Reproducer& reproducer, const Finding& finding) {
  std::vector<Finding> looks;
  const Difference& difference = finding.difference;
  constexpr Failure kOrder{.divergence = report::Divergence::Kind::Order};
  if (finding.cause.failure != kOrder || !finding.fully_reduced) return looks;
  const Tree& tree = difference.program.tree;
  for (Tree watched : {logged(tree), instrumented(tree, Instrumentation::Jobs)}) {
    std::optional<Difference> seen = reproducer.try_instead(std::move(watched), difference);
    if (!seen) continue;
    Cause cause = Cause::of(*seen, reproducer.builds().tested().profile());
    if (cause.failure == kOrder && cause.features == finding.cause.features &&
        cause != finding.cause)
      looks.push_back({std::move(cause), std::move(*seen), false, finding.original_source});
  }
  return looks;
}

}  // namespace

Investigator::Investigator(Reproducer& reproducer, FindingBook& book,
                           std::function<bool()> should_stop, bool must_conclude)
    : reproducer_(&reproducer),
      book_(&book),
      should_stop_(std::move(should_stop)),
      must_conclude_(must_conclude) {}

// The worker is quick, so it reduces first, and a fresh process has the last word.
Finding* Investigator::investigate(Difference difference) {
  original_source_ = difference.program.source.text;
  if (!difference.comparison.deviation.empty()) return record_deviation(std::move(difference));
  const auto& recent = reproducer_->builds().tested().history();
  std::vector<oracle::Job> history(recent.begin(), recent.end());

  // A race that is as old as the last good build looks new in any one run.
  if (difference.check == Check::RealClock &&
      !reproducer_->builds().tells_apart(reproducer_->trial_of(difference), difference.comparison))
    return record_unconfirmed(finding_of(difference, false), {});

  std::optional<Reduction> in_worker;
  Finding* flaky = nullptr;
  if (Difference again = difference;
      again.check != Check::Audit && reproducer_->shows_again(again, Process::Worker)) {
    in_worker = reduce(std::move(again), Process::Worker);
    if (!in_worker) return nullptr;
    Finding* found = put_down_to_earlier(*in_worker, Process::Worker);
    if (found == nullptr) found = record(*in_worker);
    if (found != nullptr && !found->is_flaky()) return found;
    flaky = found;
  }
  // The reduction may have slid to something that only the worker does. Without a last good build,
  // though, nearly any large program differs in Bun and Deno, for other reasons.
  Builds& builds = reproducer_->builds();
  const bool is_telling = !builds.tested().runtime().imitates_node() || builds.has_last_good();
  // Only a fresh process gets the whole timeout, and what was merely slow may differ in another
  // way.
  if ((is_telling || !in_worker) &&
      reproducer_->shows_again(difference, Process::Fresh, {Likeness::Failures::Any}) &&
      builds.tells_apart(reproducer_->trial_of(difference), difference.comparison)) {
    const std::optional<Reduction> fresh = reduce(difference, Process::Fresh);
    if (!fresh) return nullptr;
    if (Finding* earlier = put_down_to_earlier(*fresh, Process::Fresh)) return earlier;
    if (Finding* found = record(*fresh)) return found;
    return &book_->add(finding_of(difference, false));
  }
  if (flaky != nullptr) return flaky;
  return record_unconfirmed(in_worker ? in_worker->strict : finding_of(difference, false),
                            std::move(history));
}

// Its cause is beyond doubt, so only the first of each is reduced, as an example.
Finding* Investigator::record_deviation(Difference difference) {
  const Cause cause{.name = difference.comparison.deviation};
  if (Finding* known = book_->find(cause)) {
    ++known->hits;
    return known;
  }
  // Each step of reducing a crash costs a new worker, which an accepted one is not worth.
  const bool is_worth_reducing =
      difference.comparison.symptom != Symptom::Crash || !book_->accepts(cause.name);
  const bool fully_reduced =
      is_worth_reducing &&
      Minimizer(*reproducer_, Process::Worker, {}, should_stop_).minimize(difference);
  return &book_->add({cause, std::move(difference), fully_reduced, original_source_});
}

Finding Investigator::finding_of(const Difference& difference, bool fully_reduced) const {
  const Profile& profile = reproducer_->builds().tested().profile();
  return {Cause::of(difference, profile, fully_reduced), difference, fully_reduced,
          original_source_};
}

std::optional<Investigator::Reduction> Investigator::reduce(Difference difference,
                                                            Process process) {
  Minimizer minimizer(*reproducer_, process, book_->known_features(), should_stop_);
  const bool is_minimal = minimizer.minimize(difference);
  if (!is_minimal && !must_conclude_) return std::nullopt;
  Finding strict = finding_of(difference, is_minimal);
  if (!is_minimal || recognise(strict) != nullptr) return Reduction{strict, strict};
  if (!minimizer.generalize(difference) && !must_conclude_) return std::nullopt;
  return Reduction{std::move(strict), finding_of(difference, true)};
}

// An accepted program excuses nothing on a build where it prints something else than it did.
bool Investigator::still_holds(Precedent& precedent) {
  if (precedent.standing == Precedent::Standing::Untried) {
    Difference again = precedent.difference;
    const bool holds =
        reproducer_->shows_again(again, Process::Fresh, {Likeness::Failures::Any}) &&
        prints_the_same(again.comparison.observed, precedent.difference.comparison.observed);
    precedent.standing = holds ? Precedent::Standing::Holds : Precedent::Standing::Changed;
    if (holds) precedent.difference = std::move(again);
  }
  return precedent.standing == Precedent::Standing::Holds;
}

// The finding of this run, or the accepted one, that has this very cause.
Finding* Investigator::recognise(const Finding& finding) {
  Cause cause = finding.cause;
  if (Finding* known = book_->find(cause)) return known;
  for (Precedent& precedent : book_->precedents()) {
    if (!precedent.is_accepted || precedent.cause != cause || !still_holds(precedent)) continue;
    const auto met = std::ranges::find(book_->findings(), precedent.id, &Finding::id);
    if (met != book_->findings().end()) return &*met;
    // The first of an entry's programs stands for it, as far as they hold.
    const Precedent& first = *std::ranges::find_if(book_->precedents(), [&](Precedent& other) {
      return other.is_accepted && other.id == precedent.id && still_holds(other);
    });
    return &book_->add({.cause = first.cause,
                        .difference = first.difference,
                        .fully_reduced = true,
                        .original_source = original_source_,
                        .id = first.id,
                        .is_accepted = true,
                        .hits = 0});
  }
  for (const Cause::Needs needs : {Cause::Needs::WarmProcess, Cause::Needs::Luck}) {
    cause.needs = needs;
    Finding* known = book_->find(cause);
    // A fault that the worker once made up may be a real one in another program.
    if (known != nullptr &&
        known->difference.program.source.text == finding.difference.program.source.text)
      return known;
  }
  return nullptr;
}

Finding* Investigator::put_down_to_earlier(const Reduction& reduction, Process process) {
  const auto& [strict, general] = reduction;
  if (Finding* same = recognise(strict)) {
    Finding simpler = strict;
    const bool is_better = !same->is_accepted && strict.cause == same->cause &&
                           is_simpler(strict.difference.program, same->difference.program);
    const bool stands = is_better && (process == Process::Fresh || confirm(simpler));
    book_->add_again(*same, stands ? std::move(simpler) : Finding(*same));
    return same;
  }
  Finding* base = recognise(general);
  for (const Finding& look :
       base == nullptr ? closer_looks(*reproducer_, general) : std::vector<Finding>()) {
    if (base == nullptr) base = recognise(look);
  }
  if (base == nullptr || base->is_flaky()) return nullptr;
  return book_->add_variant(*base, strict, base->is_accepted) ? base : nullptr;
}

bool Investigator::confirm(Finding& finding) {
  Difference& difference = finding.difference;
  if (!reproducer_->shows_again(difference, Process::Fresh)) return false;
  is_old_ =
      !reproducer_->builds().tells_apart(reproducer_->trial_of(difference), difference.comparison);
  return !is_old_;
}

// Null if no fresh process confirms it.
Finding* Investigator::record(Reduction reduction) {
  auto& [strict, general] = reduction;
  const bool is_own_fault = recognise(general) != nullptr;
  const bool has_variant = !is_own_fault && strict.cause != general.cause;
  const bool is_general = !is_own_fault && confirm(general);
  if (!is_general && !((is_own_fault || has_variant) && confirm(strict))) return nullptr;
  Finding& found = is_general ? general : strict;
  // The run fails either way, and one cause should be one finding.
  Finding* base = book_->find_simpler(found.cause);
  if (base == nullptr || !book_->add_variant(*base, found, true)) base = &book_->add(found);
  std::vector<Finding> forms = closer_looks(*reproducer_, found);
  if (is_general && has_variant) forms.push_back(strict);
  for (const Finding& form : forms) {
    book_->add_variant(*base, form, false);
    --base->hits;
  }
  return base;
}

Finding* Investigator::record_unconfirmed(Finding finding, std::vector<oracle::Job> history) {
  Builds& builds = reproducer_->builds();
  const Difference& difference = finding.difference;
  const bool was_in_worker = difference.comparison.observed.controlled &&
                             difference.check != Check::Audit &&
                             builds.tested().runtime().has_worker;
  finding.cause.needs = Cause::Needs::Luck;
  // A race on the real clock may be rare, and a worker takes a slow program for hung.
  finding.is_harmless = is_old_ || !difference.comparison.observed.controlled ||
                        difference.comparison.symptom == Symptom::Hang;
  // Where both builds are wrong, an imitation's own history is far likelier than a warm fault.
  const bool is_imitation = builds.tested().runtime().imitates_node();
  finding.is_harmless |=
      is_imitation && builds.has_last_good() && !difference.comparison.last_good_agrees;
  if (was_in_worker && !finding.is_harmless) {
    if (is_imitation && std::ssize(history) > kLongestHistoryOfImitation)
      history.erase(history.begin(), history.end() - kLongestHistoryOfImitation);
    const Stopwatch stopwatch;
    const auto should_stop = [&] {
      return should_stop_() || stopwatch.seconds() > kLongestShorteningSeconds;
    };
    const Trial trial = reproducer_->trial_of(difference);
    const auto warm_up = find_warm_up(builds.tested(), trial, std::move(history), should_stop);
    if (warm_up && builds.has_last_good() && !warm_up->empty() &&
        differs_after(*builds.last_good(), *warm_up, trial)) {
      finding.is_harmless = is_old_ = true;
    } else if (warm_up && !warm_up->empty()) {
      finding.cause.needs = Cause::Needs::WarmProcess;
      finding.warm_up = *warm_up;
    } else {
      finding.is_harmless = is_imitation;
    }
  }
  // The features of a whole program say nothing about the cause.
  if (!finding.fully_reduced)
    finding.cause = {.failure = finding.cause.failure, .needs = finding.cause.needs};
  Finding* known = book_->find(finding.cause);
  if (known == nullptr) return &book_->add(std::move(finding));
  ++known->hits;
  return known;
}

}  // namespace tickwise::fuzz
