// The parts of JavaScript and its hosts that a generated program may use.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/contract/output.h"
#include "model/host/profile.h"

namespace tickwise::fuzz {

// A set of features, one bit each. Logging and `then` need none.
using Features = std::uint64_t;

namespace feature {

// In the order of the table in feature.cpp.
enum Bit : Features {  // NOLINT(performance-enum-size): the bits fill most of it
  Variables = 1ULL << 0U,
  Functions = 1ULL << 1U,
  This = 1ULL << 2U,
  Accessors = 1ULL << 3U,
  Strict = 1ULL << 4U,
  Loops = 1ULL << 5U,
  Try = 1ULL << 6U,
  Throw = 1ULL << 7U,
  EngineError = 1ULL << 8U,
  Generators = 1ULL << 9U,
  Reject = 1ULL << 10U,
  Executor = 1ULL << 11U,
  Thenables = 1ULL << 12U,
  Finally = 1ULL << 13U,
  All = 1ULL << 14U,
  Race = 1ULL << 15U,
  AllSettled = 1ULL << 16U,
  Any = 1ULL << 17U,
  WithResolvers = 1ULL << 18U,
  PromiseTry = 1ULL << 19U,
  Subclass = 1ULL << 20U,
  Async = 1ULL << 21U,
  AsyncGenerators = 1ULL << 22U,
  YieldStar = 1ULL << 23U,
  ForAwait = 1ULL << 24U,

  Microtask = 1ULL << 25U,
  Tick = 1ULL << 26U,
  Timeout = 1ULL << 27U,
  Interval = 1ULL << 28U,
  Immediate = 1ULL << 29U,
  Clear = 1ULL << 30U,
  OddDelay = 1ULL << 31U,
  Ref = 1ULL << 32U,
  Refresh = 1ULL << 33U,
  Module = 1ULL << 34U,
  TopLevelAwait = 1ULL << 35U,
  UncaughtException = 1ULL << 36U,
  RejectionEvents = 1ULL << 37U,
  BeforeExit = 1ULL << 38U,
  ExitEvent = 1ULL << 39U,
  Exit = 1ULL << 40U,
  ExitCode = 1ULL << 41U,
  PromiseTimers = 1ULL << 42U,
  Abort = 1ULL << 43U,
  Emitter = 1ULL << 44U,
  EventsOnce = 1ULL << 45U,
  EventTarget = 1ULL << 46U,
  Channel = 1ULL << 47U,
  ReadFile = 1ULL << 48U,
  DateWait = 1ULL << 49U,
  PerformanceWait = 1ULL << 50U,

  Nesting = 1ULL << 51U,
  WindowMessage = 1ULL << 52U,
  Port = 1ULL << 53U,
  PostTask = 1ULL << 54U,
  SchedulerYield = 1ULL << 55U,
  Frame = 1ULL << 56U,
  Idle = 1ULL << 57U,
  LayoutObserver = 1ULL << 58U,
  Fetch = 1ULL << 59U,
  Mutation = 1ULL << 60U,
  Click = 1ULL << 61U,
  UserClick = 1ULL << 62U,
  ErrorEvents = 1ULL << 63U,
};

inline constexpr std::size_t kCount = 64;
inline constexpr Features kEvery = ~Features{0};
// What ECMA-262 defines. The rest comes from a host.
inline constexpr Features kLanguage = Microtask - 1;
// What only a browser has.
inline constexpr Features kBrowser = ~(Nesting - 1);

}  // namespace feature

std::vector<std::string_view> feature_names(Features features);
std::optional<Features> find_feature(std::string_view name);

// What a program of this goal can use on the host. It is empty where the host has no such goal.
Features features_of(const Profile& profile, Goal goal);

}  // namespace tickwise::fuzz
