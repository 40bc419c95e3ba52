// The parts of JavaScript and its hosts that a generated program may use.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "model/contract/output.h"
#include "model/profiles/profile.h"

namespace tickwise::fuzz {

// A set of features, one bit each. Logging and `then` need none.
using Features = __uint128_t;

namespace feature {

inline constexpr Features kOne = 1;

// In the order of the table in feature.cpp.
enum Bit : Features {
  Variables = kOne << 0U,
  Functions = kOne << 1U,
  This = kOne << 2U,
  Accessors = kOne << 3U,
  Strict = kOne << 4U,
  Loops = kOne << 5U,
  Try = kOne << 6U,
  Throw = kOne << 7U,
  EngineError = kOne << 8U,
  Generators = kOne << 9U,
  Reject = kOne << 10U,
  Executor = kOne << 11U,
  Thenables = kOne << 12U,
  Finally = kOne << 13U,
  All = kOne << 14U,
  Race = kOne << 15U,
  AllSettled = kOne << 16U,
  Any = kOne << 17U,
  WithResolvers = kOne << 18U,
  PromiseTry = kOne << 19U,
  Subclass = kOne << 20U,
  Async = kOne << 21U,
  AsyncGenerators = kOne << 22U,
  YieldStar = kOne << 23U,
  ForAwait = kOne << 24U,

  Microtask = kOne << 25U,
  Tick = kOne << 26U,
  Timeout = kOne << 27U,
  Interval = kOne << 28U,
  Immediate = kOne << 29U,
  Clear = kOne << 30U,
  OddDelay = kOne << 31U,
  Ref = kOne << 32U,
  Refresh = kOne << 33U,
  Module = kOne << 34U,
  TopLevelAwait = kOne << 35U,
  UncaughtException = kOne << 36U,
  RejectionEvents = kOne << 37U,
  BeforeExit = kOne << 38U,
  ExitEvent = kOne << 39U,
  Exit = kOne << 40U,
  ExitCode = kOne << 41U,
  PromiseTimers = kOne << 42U,
  Abort = kOne << 43U,
  Emitter = kOne << 44U,
  EventsOnce = kOne << 45U,
  EventTarget = kOne << 46U,
  Channel = kOne << 47U,
  ReadFile = kOne << 48U,
  DateWait = kOne << 49U,
  PerformanceWait = kOne << 50U,

  Promisify = kOne << 51U,
  EventsOn = kOne << 52U,
  CaptureRejections = kOne << 53U,
  ListenerEvents = kOne << 54U,
  TimerHandle = kOne << 55U,
  Hrtime = kOne << 56U,
  Stdout = kOne << 57U,
  Warning = kOne << 58U,
  Inspection = kOne << 59U,
  Starvation = kOne << 60U,
  BadArgument = kOne << 61U,

  Nesting = kOne << 62U,
  WindowMessage = kOne << 63U,
  Port = kOne << 64U,
  PostTask = kOne << 65U,
  SchedulerYield = kOne << 66U,
  Frame = kOne << 67U,
  Idle = kOne << 68U,
  LayoutObserver = kOne << 69U,
  Fetch = kOne << 70U,
  Mutation = kOne << 71U,
  Click = kOne << 72U,
  UserClick = kOne << 73U,
  ErrorEvents = kOne << 74U,

  Using = kOne << 75U,
  DisposableStacks = kOne << 76U,
  AsyncContext = kOne << 77U,
  ContextEntry = kOne << 78U,
  FileCalls = kOne << 79U,
  Crypto = kOne << 80U,
  Bytes = kOne << 81U,
  ReceiveMessage = kOne << 82U,

  Imports = kOne << 83U,
  RequireModule = kOne << 84U,
  DynamicImport = kOne << 85U,
  Streams = kOne << 86U,
  WebStreams = kOne << 87U,
};

inline constexpr std::size_t kCount = 88;
inline constexpr Features kEvery = (kOne << kCount) - 1;
// What every engine has of ECMA-262.
inline constexpr Features kLanguage = Microtask - 1;
// The corners of Node's library, which few programs use.
inline constexpr Features kNodeLibrary = Nesting - Promisify;
// What makes a program of several files.
inline constexpr Features kFiles = Imports | RequireModule | DynamicImport;
// What only a browser has.
inline constexpr Features kBrowser = Using - Nesting;

}  // namespace feature

constexpr bool includes(Features features, Features part) { return (features & part) == part; }

std::vector<std::string_view> feature_names(Features features);
std::optional<Features> find_feature(std::string_view name);

// What a program of this goal can use on the host. It is empty where the host has no such goal.
Features features_of(const Profile& profile, Goal goal);

}  // namespace tickwise::fuzz
