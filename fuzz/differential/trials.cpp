#include "fuzz/differential/trials.h"

#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <utility>

#include "model/explain/explain.h"

namespace tickwise::fuzz {
namespace {

// What most generated programs stay within.
constexpr oracle::Counts kUsualSize{.reads = 32, .polls = 12, .jobs = 6};
constexpr oracle::Counts kSizeWithBusyWaits{.reads = 160, .polls = 12, .jobs = 6};
constexpr std::uint32_t kSchedulesLikeEarlier = 8;
constexpr std::uint64_t kPathsForListing = 400;
constexpr std::uint32_t kPercentWithoutShortcuts = 10;
constexpr std::int64_t kWideJitterMs = 16;
constexpr std::size_t kStepsToExplain = 20'000;

Nanoseconds random_stall(Random& random) {
  // Parts of a millisecond move Date.now against the loop's clock.
  constexpr Nanoseconds kQuarter = kMillisecond / 4;
  constexpr std::array<std::uint32_t, 8> kQuarters{4, 4, 4, 8, 12, 24, 48, 120};
  const std::uint32_t quarters = kQuarters.at(random.below(kQuarters.size()));
  return kQuarter * (random.percent(30) ? random.between(1, quarters) : quarters);
}

// Orders that the model finds only without its shortcuts. The runtime is made to print each, and
// the model, with its shortcuts, must then permit that.
std::vector<Trial> missed_by_shortcuts(const Comparer& comparer, const Trial& blank,
                                       ListOptions options, const Listing& listed) {
  std::set<OrderIdentity> known;
  for (const Order& order : listed.orders) known.insert(identity_of(order.run));
  options.limits.shortcuts = Shortcuts::none();
  std::vector<Trial> trials;
  for (Order& order : list_orders(*blank.program, comparer.profile(), options).orders) {
    if (!order.run.finished() || known.contains(identity_of(order.run))) continue;
    Trial& trial = trials.emplace_back(blank);
    trial.job.schedule = std::move(order.schedule);
    trial.predicted = listed.orders.front().run;
    trial.exact = false;
  }
  return trials;
}

std::vector<Trial> replays(const Comparer& comparer, const Trial& blank, std::int64_t jitter_ms,
                           bool checks_shortcuts, bool wants_sole_order) {
  ListOptions options{.limits = comparer.limits(), .jitter_ms = jitter_ms};
  options.limits.paths = kPathsForListing;
  Listing listing = list_orders(*blank.program, comparer.profile(), options);

  std::vector<Trial> trials;
  if (checks_shortcuts && !listing.incomplete) {
    trials = missed_by_shortcuts(comparer, blank, options, listing);
  }
  const bool has_one_order = listing.orders.size() == 1 && listing.orders.front().run.finished();
  if (has_one_order && !wants_sole_order) return trials;
  for (Order& order : listing.orders) {
    Trial& trial = trials.emplace_back(blank);
    trial.job.schedule = std::move(order.schedule);
    trial.predicted = std::move(order.run);
  }
  if (trials.empty()) trials.emplace_back(blank).predicted.problem = listing.incomplete.value();
  return trials;
}

// Stalls, wake-ups and late jobs within a run of about this size.
Schedule random_schedule(Random& random, const oracle::Counts& size) {
  Schedule schedule;
  // From one stall in the whole run to one at most reads.
  const std::uint32_t reads = std::max(size.reads, 1U);
  const std::uint32_t longest_gap = random.between(1, random.between(1, reads));
  for (auto read = random.below(longest_gap); read < reads;
       read += random.between(1, 2 * longest_gap)) {
    schedule.stalls.push_back({read, random_stall(random)});
  }
  const std::uint32_t disturbance = random.percent(50) ? 0 : random.between(5, 50);
  for (std::uint32_t poll = 0; poll < size.polls; ++poll) {
    if (random.percent(disturbance)) schedule.early_wakes.push_back(poll);
  }
  for (std::uint32_t job = 0, poll = 0; job < size.jobs && disturbance != 0; ++job) {
    schedule.job_polls.push_back(poll += random.below(4));
  }
  return schedule;
}

// Takes the lines from the run that `explain` shows, which holds that to the runtime too.
void predict_as_explained(Trial& trial, const Comparer& comparer) {
  const explain::Explanation explained =
      explain::explain(*trial.program, comparer.profile(),
                       {.limits = comparer.limits(), .most_steps = kStepsToExplain});
  if (explained.is_cut) return;
  std::string& text = trial.predicted.output.text;
  text.clear();
  for (const explain::Step& step : explained.steps) {
    if (step.type == explain::Step::Type::Print) text += step.code;
  }
}

}  // namespace

Trial predict(const Source& source, const Profile& profile, const RunOptions& options) {
  Trial trial{.program = std::make_shared<const Program>(
                  source.text, SourceOptions{.goal = source.goal}, options.limits),
              .job = {.source = source.text, .goal = source.goal}};
  trial.predicted = run(*trial.program, profile, options);
  return trial;
}

std::vector<Trial> plan_trials(const Comparer& comparer, Check check, const Source& source,
                               Trial ideal, Random& random, const Comparison* earlier) {
  if (check == Check::Replay) {
    // A reduction may find that the difference needs no race at all.
    const bool is_reduction = earlier != nullptr;
    const bool wide = is_reduction || random.percent(25);
    ideal.predicted = {};
    return replays(comparer, ideal, wide ? kWideJitterMs : kDefaultJitterMs,
                   is_reduction || random.percent(kPercentWithoutShortcuts), is_reduction);
  }

  ideal.exact = (check == Check::Ideal || check == Check::Audit) && comparer.follows_schedules();
  if (check == Check::Audit && ideal.exact) predict_as_explained(ideal, comparer);
  if (check == Check::RealClock) ideal.job.schedule.reset();
  std::vector<Trial> trials;
  if (check == Check::Stalls && earlier == nullptr) {
    const bool waits = (source.features & (feature::DateWait | feature::PerformanceWait)) != 0;
    ideal.job.schedule = random_schedule(random, waits ? kSizeWithBusyWaits : kUsualSize);
  } else if (check == Check::Stalls) {
    // An edit renumbers the reads, so the earlier schedule may miss its moment.
    ideal.job.schedule = earlier->schedule.value_or(Schedule{});
    trials.assign(kSchedulesLikeEarlier, ideal);
    const oracle::Counts size =
        earlier->observed.controlled ? earlier->observed.counts : kUsualSize;
    for (Trial& other : std::span(trials).subspan(1))
      other.job.schedule = random_schedule(random, size);
    return trials;
  }
  trials.push_back(std::move(ideal));
  return trials;
}

std::vector<Trial> plan_trials(const Comparer& comparer, Check check, const Source& source,
                               Random& random, const Comparison* earlier) {
  Trial ideal = predict(source, comparer.profile(), {.limits = comparer.limits()});
  return plan_trials(comparer, check, source, std::move(ideal), random, earlier);
}

}  // namespace tickwise::fuzz
