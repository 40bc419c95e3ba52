#include "fuzz/language/feature.h"

#include <algorithm>
#include <array>

namespace tickwise::fuzz {
namespace {

struct Description {
  Features bit;
  std::string_view name;
  Change since = Change::None;  // of the first version known to have it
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
    {feature::AllSettled, "all-settled", Change::Es2019Library},
    {feature::Any, "any", Change::Es2022Library},
    {feature::WithResolvers, "with-resolvers", Change::Es2024Library},
    {feature::PromiseTry, "promise-try", Change::Es2025Library},
    {feature::Subclass, "subclass"},
    {feature::Async, "async"},
    {feature::AsyncGenerators, "async-generators"},
    {feature::YieldStar, "yield-star"},
    {feature::ForAwait, "for-await"},
    {feature::Microtask, "microtask", Change::Node12Additions},
    {feature::Tick, "tick"},
    {feature::Timeout, "timeout"},
    {feature::Interval, "interval"},
    {feature::Immediate, "immediate"},
    {feature::Clear, "clear"},
    {feature::OddDelay, "odd-delay"},
    {feature::Ref, "ref"},
    {feature::Refresh, "refresh"},
    {feature::Module, "module", Change::Node12Additions},
    {feature::TopLevelAwait, "top-level-await", Change::Node18Additions},
    {feature::UncaughtException, "uncaught-exception"},
    {feature::RejectionEvents, "rejection-events"},
    {feature::BeforeExit, "before-exit"},
    {feature::ExitEvent, "exit-event"},
    {feature::Exit, "exit"},
    {feature::ExitCode, "exit-code"},
    {feature::PromiseTimers, "promise-timers", Change::Node18Additions},
    {feature::Abort, "abort", Change::Node18Additions},
    {feature::Emitter, "emitter"},
    {feature::EventsOnce, "events-once"},
    {feature::EventTarget, "event-target", Change::Node18Additions},
    {feature::Channel, "channel", Change::Node18Additions},
    {feature::ReadFile, "read-file"},
    {feature::DateWait, "date-wait"},
    {feature::PerformanceWait, "performance-wait", Change::Node18Additions},
    {feature::Promisify, "promisify", Change::Node18Additions},
    {feature::EventsOn, "events-on", Change::Node18Additions},
    {feature::CaptureRejections, "capture-rejections", Change::Node18Additions},
    {feature::ListenerEvents, "listener-events", Change::Node18Additions},
    {feature::TimerHandle, "timer-handle", Change::Node20Additions},
    {feature::Hrtime, "hrtime", Change::Node18Additions},
    {feature::Stdout, "stdout", Change::Node18Additions},
    {feature::Warning, "warning", Change::Node18Additions},
    {feature::Inspection, "inspection", Change::Node18Additions},
    {feature::Starvation, "starvation", Change::Node12Additions},
    {feature::BadArgument, "bad-argument", Change::Node18Additions},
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
    {feature::Using, "using", Change::UsingSyntax},
    {feature::DisposableStacks, "disposable-stacks", Change::Es2025Library},
    {feature::AsyncContext, "async-context", Change::Node18Additions},
    {feature::ContextEntry, "context-entry", Change::ContextFrames},
    {feature::FileCalls, "file-calls", Change::Node20Additions},
    {feature::Crypto, "crypto", Change::Node18Additions},
    {feature::Bytes, "bytes", Change::Node18Additions},
    {feature::ReceiveMessage, "receive-message", Change::Node18Additions},
    {feature::Imports, "imports", Change::Node18Additions},
    {feature::RequireModule, "require-module"},
    {feature::DynamicImport, "dynamic-import"},
    {feature::Streams, "streams"},
    {feature::WebStreams, "web-streams"},
}};
static_assert(std::ranges::is_sorted(kFeatures, {}, &Description::bit));

constexpr Features kSharedWithBrowsers =
    feature::kLanguage | feature::Microtask | feature::Timeout | feature::Interval |
    feature::Clear | feature::OddDelay | feature::Module | feature::TopLevelAwait | feature::Abort |
    feature::EventTarget | feature::DateWait | feature::PerformanceWait;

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
    if (profile.language.has(description.since)) features |= description.bit;
  }
  features &= ~feature::kBrowser;
  if (!profile.node.requires_es_modules) features &= ~feature::RequireModule;
  if (profile.node.loader_shape == node::LoaderShape::ReadsInPool)
    features &= ~feature::DynamicImport;
  if (profile.node.library < node::Library::Close)
    features &= ~(feature::Streams | feature::WebStreams);
  if (profile.host == HostKind::Browser) features = kSharedWithBrowsers | feature::kBrowser;
  if (profile.browser.is_hidden) features &= ~feature::UserClick;
  if (profile.host == HostKind::Es) features &= feature::kLanguage | feature::Microtask;

  if (goal == Goal::CommonJs) {
    return profile.loads_modules ? 0 : features & ~(feature::Module | feature::TopLevelAwait);
  }
  if ((features & feature::Module) == 0) return 0;
  // A module names its own file by import.meta.filename.
  if (!profile.language.has(Change::Node20Additions)) features &= ~feature::ReadFile;
  return features;
}

}  // namespace tickwise::fuzz
