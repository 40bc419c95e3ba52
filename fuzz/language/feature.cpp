#include "fuzz/language/feature.h"

#include <algorithm>
#include <array>

namespace tickwise::fuzz {
namespace {

struct Description {
  Features bit;
  std::string_view name;
  // The first major version known to have it: of V8 for the language, and of Node for the rest.
  int since = 0;
};

constexpr std::array<Description, feature::kCount> kFeatures{{
    {feature::Variables, "variables"},
    {feature::Functions, "functions"},
    {feature::This, "this"},
    {feature::Accessors, "accessors"},
    {feature::Strict, "strict"},
    {feature::Loops, "loops"},
    {feature::Try, "try"},
    {feature::Throw, "throw"},
    {feature::EngineError, "engine-error"},
    {feature::Generators, "generators"},
    {feature::Reject, "reject"},
    {feature::Executor, "executor"},
    {feature::Thenables, "thenables"},
    {feature::Finally, "finally"},
    {feature::All, "all"},
    {feature::Race, "race"},
    {feature::AllSettled, "all-settled", 7},
    {feature::Any, "any", 9},
    {feature::WithResolvers, "with-resolvers", 12},
    {feature::PromiseTry, "promise-try", 13},
    {feature::Subclass, "subclass"},
    {feature::Async, "async"},
    {feature::AsyncGenerators, "async-generators"},
    {feature::YieldStar, "yield-star"},
    {feature::ForAwait, "for-await"},
    {feature::Microtask, "microtask", 12},
    {feature::Tick, "tick"},
    {feature::Timeout, "timeout"},
    {feature::Interval, "interval"},
    {feature::Immediate, "immediate"},
    {feature::Clear, "clear"},
    {feature::OddDelay, "odd-delay"},
    {feature::Ref, "ref"},
    {feature::Refresh, "refresh"},
    {feature::Module, "module", 12},
    {feature::TopLevelAwait, "top-level-await", 18},
    {feature::UncaughtException, "uncaught-exception"},
    {feature::RejectionEvents, "rejection-events"},
    {feature::BeforeExit, "before-exit"},
    {feature::ExitEvent, "exit-event"},
    {feature::Exit, "exit"},
    {feature::ExitCode, "exit-code"},
    {feature::PromiseTimers, "promise-timers", 18},
    {feature::Abort, "abort", 18},
    {feature::Emitter, "emitter"},
    {feature::EventsOnce, "events-once"},
    {feature::EventTarget, "event-target", 18},
    {feature::Channel, "channel", 18},
    {feature::ReadFile, "read-file"},
    {feature::DateWait, "date-wait"},
    {feature::PerformanceWait, "performance-wait", 18},
    {feature::Promisify, "promisify", 18},
    {feature::EventsOn, "events-on", 18},
    {feature::CaptureRejections, "capture-rejections", 18},
    {feature::ListenerEvents, "listener-events", 18},
    {feature::TimerHandle, "timer-handle", 20},
    {feature::Hrtime, "hrtime", 18},
    {feature::Stdout, "stdout", 18},
    {feature::Warning, "warning", 18},
    {feature::Inspection, "inspection", 18},
    {feature::Starvation, "starvation", 12},
    {feature::BadArgument, "bad-argument", 18},
    {feature::Nesting, "nesting"},
    {feature::WindowMessage, "window-message"},
    {feature::Port, "port"},
    {feature::PostTask, "post-task"},
    {feature::SchedulerYield, "scheduler-yield"},
    {feature::Frame, "frame"},
    {feature::Idle, "idle"},
    {feature::LayoutObserver, "layout-observer"},
    {feature::Fetch, "fetch"},
    {feature::Mutation, "mutation"},
    {feature::Click, "click"},
    {feature::UserClick, "user-click"},
    {feature::ErrorEvents, "error-events"},
}};
static_assert(std::ranges::is_sorted(kFeatures, {}, &Description::bit));

constexpr Features kSharedWithBrowsers =
    feature::kLanguage | feature::Microtask | feature::Timeout | feature::Interval |
    feature::Clear | feature::OddDelay | feature::Module | feature::TopLevelAwait | feature::Abort |
    feature::EventTarget | feature::DateWait | feature::PerformanceWait;

// A module names its own file by import.meta.filename.
constexpr int kFirstNodeWithModuleFilename = 20;

}  // namespace

std::vector<std::string_view> feature_names(Features features) {
  std::vector<std::string_view> names;
  for (const Description& description : kFeatures) {
    if ((features & description.bit) != 0) names.push_back(description.name);
  }
  return names;
}

std::optional<Features> find_feature(std::string_view name) {
  const auto* found = std::ranges::find(kFeatures, name, &Description::name);
  if (found == kFeatures.end()) return std::nullopt;
  return found->bit;
}

Features features_of(const Profile& profile, Goal goal) {
  Features features = 0;
  for (const Description& description : kFeatures) {
    const bool of_language = (description.bit & feature::kLanguage) != 0;
    const int version = of_language ? profile.language.v8 : profile.node.major;
    if (version >= description.since) features |= description.bit;
  }
  features &= ~feature::kBrowser;
  if (profile.host == HostKind::Browser) features = kSharedWithBrowsers | feature::kBrowser;
  if (profile.browser.is_hidden) features &= ~feature::UserClick;
  if (profile.host == HostKind::Es) features &= feature::kLanguage | feature::Microtask;

  if (goal == Goal::CommonJs) {
    return profile.loads_modules ? 0 : features & ~(feature::Module | feature::TopLevelAwait);
  }
  if ((features & feature::Module) == 0) return 0;
  if (profile.node.major < kFirstNodeWithModuleFilename) features &= ~feature::ReadFile;
  return features;
}

}  // namespace tickwise::fuzz
