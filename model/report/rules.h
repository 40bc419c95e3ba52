// The rules that a finding can cite.
#pragma once

#include "model/report/broken_rule.h"

namespace tickwise::report::rules {

using enum Authority;

inline constexpr Rule kNoCrash{"A valid program runs to its end.", Ecma262,
                               "https://tc39.es/ecma262/#sec-conformance"};
inline constexpr Rule kLanguage{
    "The program uses the language alone, which decides what it prints.", Ecma262,
    "https://tc39.es/ecma262/#sec-control-abstraction-objects"};
inline constexpr Rule kToCompletion{"No callback starts until the running code has ended.", Ecma262,
                                    "https://tc39.es/ecma262/#sec-jobs"};
inline constexpr Rule kJobOrder{
    "Microtasks run in the order in which they were queued, and each promise operation takes a set "
    "number of them.",
    Ecma262, "https://tc39.es/ecma262/#sec-hostenqueuepromisejob"};
inline constexpr Rule kJobsRunOnce{"Each promise job runs once, with the value that settled it.",
                                   Ecma262, "https://tc39.es/ecma262/#sec-promise-jobs"};

inline constexpr Rule kMicrotaskOrder{
    "Microtasks run in the order in which they were queued, each once, and queueMicrotask shares "
    "the queue with promises.",
    Whatwg,
    "https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing"};
inline constexpr Rule kBrowserLoop{
    "Each task runs once and is followed by all the microtasks, and tasks from one source keep "
    "their order.",
    Whatwg, "https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model"};
inline constexpr Rule kMessages{
    "A port delivers each message once, in a task of its own and in the order of posting.", Whatwg,
    "https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports"};

inline constexpr Rule kTicksAndJobs{
    "Ticks run in order, and the tick and microtask queues take turns, each until it is empty.",
    NodeDocs, "https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick"};
inline constexpr Rule kDrain{"Ticks and microtasks all run before the loop's next callback.",
                             NodeDocs, kTicksAndJobs.source};
inline constexpr Rule kTicksRunOnce{
    "Each tick runs once, with the arguments that it was queued with.", NodeDocs,
    "https://nodejs.org/api/process.html#processnexttickcallback-args"};
inline constexpr Rule kTimersRun{
    "A timer or an immediate runs with its arguments, unless it is cleared, or is unreferenced and "
    "the process ends first.",
    NodeDocs, "https://nodejs.org/api/timers.html"};
inline constexpr Rule kImmediateOrder{
    "Immediates run in the order in which they were queued, and one that an immediate queues waits "
    "for the loop's next turn.",
    NodeDocs, "https://nodejs.org/api/timers.html#setimmediatecallback-args"};
inline constexpr Rule kPhases{
    "The loop goes through timers, I/O, immediates and closing handles in turn.", NodeDocs,
    "https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick"};
inline constexpr Rule kProcessEvents{
    "The process emits each of its events at a set moment, with set arguments.", NodeDocs,
    "https://nodejs.org/api/process.html#process-events"};
inline constexpr Rule kEndsWhenIdle{"A process ends once nothing keeps its event loop alive.",
                                    NodeDocs,
                                    "https://nodejs.org/api/process.html#event-beforeexit"};
inline constexpr Rule kFatalError{
    "An error or a rejection that nothing handles ends the process with code 1, and nothing that "
    "is "
    "queued runs.",
    NodeDocs, "https://nodejs.org/api/process.html#event-uncaughtexception"};
inline constexpr Rule kNoError{
    "A process exits with 0 if it has no unhandled error and sets no code, and on Node this "
    "program "
    "has none.",
    NodeDocs, "https://nodejs.org/api/process.html#exit-codes"};
inline constexpr Rule kErrorInHandler{
    "A throw from an uncaughtException listener ends the process with code 7.", NodeDocs,
    kNoError.source};
inline constexpr Rule kUnsettledAwait{
    "A top-level await that never settles ends the process with code 13.", NodeDocs,
    kNoError.source};
inline constexpr Rule kChosenExitCode{"A process exits with the code that the program has set.",
                                      NodeDocs,
                                      "https://nodejs.org/api/process.html#processexitcode_1"};

inline constexpr Rule kTimerOrder{
    "Timers with one delay run in the order in which they were started, and the delay that is due "
    "first goes first.",
    NodeBehaviour, "https://github.com/nodejs/node/blob/main/lib/internal/timers.js"};
inline constexpr Rule kLibraryJobs{
    "Microtasks run in the order in which they were queued, and Node's own functions take a set "
    "number of them.",
    NodeBehaviour, "https://github.com/nodejs/node/tree/main/lib"};
inline constexpr Rule kAsNodeDoes{"Node does so, and tickwise knows no document that demands it.",
                                  NodeBehaviour, kLibraryJobs.source};

}  // namespace tickwise::report::rules
