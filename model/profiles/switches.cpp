// Every way in which versions of Node, V8 and libuv differ.
#include <array>

#include "model/profiles/versions.h"

namespace tickwise {
namespace {

constexpr auto kNode = &Release::node;
constexpr auto kV8 = &Release::v8;
constexpr auto kLibuv = &Release::uv;

template <Change Which>
void lack(Rules rules) {
  rules.language.lacks.set(static_cast<std::size_t>(Which));
}

// From Node 20 on, the dates in even major versions are exact to the minor version, and so are
// libuv's. The others are the oldest version tested that has the change.
// A probe is written for the Nodes on either side of its change, and reads as a finding's program.
// clang-format off
constexpr auto kSwitches = std::to_array<VersionSwitch>({
    {"module-evaluated-synchronously", kNode, {{26, 14}},
     [](Rules r) { r.node.loader_shape = node::LoaderShape::WalksInJobs; },
     "A main module with no top-level await is evaluated synchronously, so its ticks run before "
     "its promise jobs.",
     "Promise.resolve().then(() => console.log('job'));\n"
     "process.nextTick(() => console.log('tick'));\n",
     Goal::Module},
    // Since 26.15.1. A profile cannot tell 26.15.0 apart, which still takes that job.
    {"stat-skips-async-function", kNode, {{26, 15}},
     [](Rules r) { r.node.stat_passes_async_function = true; },
     "Without a signal, stat and lstat of fs/promises take one job less."},
    {"listener-removal-takes-boolean", kNode, {{26, 9}},
     [](Rules r) { r.node.listener_removal_takes_boolean = false; },
     "removeEventListener takes `true` for `{ capture: true }`.",
     "const target = new EventTarget();\n"
     "const listener = () => console.log('kept');\n"
     "target.addEventListener('x', listener, true);\n"
     "target.removeEventListener('x', listener, true);\n"
     "target.dispatchEvent(new Event('x'));\n"},
    {"check-phase-opens-without-drain", kNode, {{26, 4}},
     [](Rules r) { r.node.check_phase_opens_with_drain = true; },
     "The check phase does not begin by running the ticks and jobs that an error left waiting.",
     "process.on('uncaughtException', () => {});\n"
     "setImmediate(() => console.log('immediate'));\n"
     "process.nextTick(() => { throw new Error(); });\n"
     "process.nextTick(() => console.log('tick'));\n"},
    {"file-read-in-one-request", kNode, {{26, 8}},
     [](Rules r) { r.node.reads_file_in_one_request = false; },
     "readFile reads a small file with one request to the thread pool.",
     "require('fs').readFile(__filename, () => console.log('read'));\n"
     "setImmediate(() => setImmediate(() => console.log('second turn')));\n"},
    {"stat-passes-async-function", kNode, {{26, 8}},
     [](Rules r) { r.node.stat_passes_async_function = false; },
     "stat and lstat of fs/promises heed a signal, which takes one job more."},
    {"odd-delay-warns", kNode, {{23}},
     [](Rules r) { r.node.warns_of_negative_and_nan_delays = false; },
     "A negative or NaN delay gives a warning.",
     // In other quotes, the name would get the probe a process of its own.
     "process.on(`warning`, (warning) => console.log(warning.name));\n"
     "setTimeout(() => {}, -1);\n"},
    {"module-graph-loaded-at-once", kNode, {{25, 2}, {{{24, 12}}}},
     [](Rules r) { r.node.loader_shape = node::LoaderShape::FollowsInJobs; },
     "import() loads a module's whole graph at once, and so takes fewer jobs.",
     "let job = Promise.resolve();\n"
     "for (let i = 1; i < 16; i++) job = job.then(() => console.log(i));\n"
     "import('node:path').then(() => console.log('imported'));\n"},
    {"module-file-read-at-once", kNode, {{24, 3}, {{{22, 18}}}},
     [](Rules r) { r.node.loader_shape = node::LoaderShape::ReadsInPool; },
     "The file of an ES module is read at once, and not by the thread pool."},
    {"require-loads-modules", kNode, {{23, 5}, {{{22, 13}, {20, 19}}}},
     [](Rules r) { r.node.requires_es_modules = false; },
     "require() loads an ES module, and a file's syntax can make it one."},
    {"module-rejects-before-importers", kV8, {{14, 6}}, lack<Change::ModuleRejectsBeforeImporters>,
     "When a top-level await fails, the import() of that module is rejected before those of its "
     "importers."},
    {"module-runs-before-loop", kNode, {{24, 3}, {{{22, 18}}}},
     [](Rules r) { r.node.module_runs_before_loop = false; },
     "A main module runs before the event loop starts, and not inside its first poll.",
     "setImmediate(() => console.log('immediate')).unref();\n",
     Goal::Module},
    {"module-error-takes-four-jobs", kNode, {{22, 4}},
     [](Rules r) { r.node.module_error_rounds = 3; },
     "An error takes one job more to come out of the module loader.",
     "let job = Promise.resolve();\n"
     "for (let i = 1; i < 8; i++) job = job.then(() => console.log(i));\n"
     "throw new Error();\n"
     "await 0;\n",
     Goal::Module},
    {"exit-knows-unsettled-module", kNode, {{23}, {{{22, 15}}}},
     [](Rules r) { r.node.exit_event_knows_unsettled_module = false; },
     "The exit event is given the code 13 when a top-level await never settles.",
     "process.on('exit', (code) => console.log(code));\n"
     "await new Promise(() => {});\n",
     Goal::Module},
    {"rejection-set-is-fixed", kNode, {{22, 2}, {{{20, 15}}}},
     [](Rules r) { r.node.rejection_set_is_fixed = false; },
     "A rejection is reported even if the listener of an earlier one has just handled it.",
     "process.on('unhandledRejection', (reason) => { console.log(reason); b.catch(() => {}); });\n"
     "Promise.reject('a');\n"
     "const b = Promise.reject('b');\n"},
    {"promise-timers-require-number", kNode, {{22, 8}, {{{20, 18}}}},
     [](Rules r) { r.node.promise_timers_require_number = false; },
     "The timers of timers/promises refuse a delay that is no number.",
     "require('timers/promises').setTimeout('1')\n"
     "  .then(() => console.log('fired'), () => console.log('refused'));\n"},
    {"file-requests-catch-errors", kNode, {{20}},
     [](Rules r) { r.node.file_requests_catch_errors = false; },
     "Each request of fs/promises takes one job more.",
     ""},
    {"events-once-is-async", kNode, {{15}},
     [](Rules r) { r.node.events_once_is_async = false; },
     "events.once is an async function, whose promise takes two jobs more.",
     "const events = require('events');\n"
     "const emitter = new events();\n"
     "events.once(emitter, 'x').then(() => console.log('once'));\n"
     "emitter.emit('x');\n"
     "Promise.resolve().then(() => console.log('job'));\n"},
    {"promise-read-knows-size", kNode, {{15}},
     [](Rules r) { r.node.promise_read_knows_size = false; },
     "The readFile of fs/promises stops at the file's size, with no further read.",
     "setImmediate(function count(turns = 1) {\n"
     "  if (turns < 4) setImmediate(count, turns + 1);\n"
     "  else console.log('four turns');\n"
     "});\n"
     "require('fs').promises.readFile(__filename).then(() => console.log('read'));\n"},
    {"unhandled-rejection-throws", kNode, {{15}},
     [](Rules r) { r.node.rejection_mode = node::RejectionMode::WarnOfDeprecation; },
     "A rejection that nothing handles ends the process.",
     "Promise.reject(new Error());\n"
     "setImmediate(() => console.log('alive'));\n"},
    {"module-error-takes-three-jobs", kNode, {{14}},
     [](Rules r) { r.node.module_error_rounds = 2; },
     "An error takes one job more to come out of the module loader.",
     "let job = Promise.resolve();\n"
     "for (let i = 1; i < 8; i++) job = job.then(() => console.log(i));\n"
     "throw new Error();\n",
     Goal::Module},
    {"check-phase-opens-with-drain", kNode, {{12}},
     [](Rules r) { r.node.check_phase_opens_with_drain = false; },
     "The check phase begins by running the ticks and jobs that an error left waiting.",
     "process.on('uncaughtException', () => {});\n"
     "setImmediate(() => console.log('immediate'));\n"
     "process.nextTick(() => { throw new Error(); });\n"
     "process.nextTick(() => console.log('tick'));\n"},
    {"drain-after-main-script-throws", kNode, {{12}},
     [](Rules r) { r.node.drains_after_main_script_throws = false; },
     "Ticks and jobs run at once after a listener has taken the main script's error.",
     "process.on('uncaughtException', () => {});\n"
     "process.nextTick(() => console.log('tick'));\n"
     "setTimeout(() => console.log('timeout'));\n"
     "for (const start = Date.now(); Date.now() < start + 5;);\n"
     "throw new Error();\n"},
    {"late-handling-prolongs-drain", kNode, {{12}},
     [](Rules r) { r.node.late_handling_prolongs_drain = false; },
     "What a rejectionHandled listener queues runs before the next callback.",
     "process.on('unhandledRejection', () => {});\n"
     "process.on('rejectionHandled', () => Promise.resolve().then(() => console.log('job')));\n"
     "const rejected = Promise.reject();\n"
     "setImmediate(() => { rejected.catch(() => {}); setImmediate(() => console.log('next')); });\n"},
    {"large-file-chunks", kNode, {{12}},
     [](Rules r) { r.node.file_chunk_bytes = 8 * 1024; },
     "readFile reads 512 KiB with each request, and not 8 KiB.",
     ""},
    {"timers-share-one-handle", kNode, {{11}},
     [](Rules r) { r.node.timers_share_one_handle = false; },
     "All lists of timers share one timer of libuv's.",
     "setTimeout(() => process.nextTick(() => console.log('tick')));\n"
     "setTimeout(() => console.log('timeout'));\n"},
    {"delays-are-truncated", kNode, {{11}},
     [](Rules r) { r.node.truncates_delays = false; },
     "A delay loses its fraction.",
     "setTimeout(() => console.log('1.5'), 1.5);\n"
     "setTimeout(() => console.log('1'), 1);\n"},
    {"drain-between-callbacks", kNode, {{11}},
     [](Rules r) { r.node.drains_between_callbacks = false; },
     "Ticks and jobs run after each timer and immediate, and not after each batch.",
     "setImmediate(() => process.nextTick(() => console.log('tick')));\n"
     "setImmediate(() => console.log('immediate'));\n"},

    {"for-await-closes-on-rejection", kV8, {{12, 9}},
     [](Rules r) { r.language.for_await_closes_on_rejection = false; },
     "for await closes a sync iterator that yields a rejected promise.",
     "function* items() { try { yield Promise.reject(); } finally { console.log('closed'); } }\n"
     "(async () => { for await (const item of items()); })().catch(() => {});\n"},
    {"yield-star-drops-rejected-return", kV8, {{12, 4}},
     [](Rules r) { r.language.yield_star_drops_rejected_return = false; },
     "When return is given a rejected promise during a yield*, the delegate's next is called, "
     "where ECMA-262 calls its throw.",
     "const delegate = { [Symbol.asyncIterator]: () => delegate };\n"
     "for (const name of ['next', 'throw']) delegate[name] = () => (console.log(name), {});\n"
     "const generator = (async function* () { yield* delegate; })();\n"
     "generator.next().then(() => generator.return(Promise.reject()));\n"},
    {"yield-star-forwards-without-await", kV8, {{11, 3}},
     [](Rules r) { r.language.yield_star_forwards_without_await = false; },
     "yield* in an async generator passes each value on without awaiting it.",
     "const delegate = { [Symbol.asyncIterator]: () => delegate };\n"
     "delegate.next = () => ({ value: Promise.resolve(1) });\n"
     "(async function* () { yield* delegate; })().next().then((r) => console.log(typeof r.value));\n"},
    {"generator-return-catches-broken-promise", kV8, {{11, 3}},
     [](Rules r) { r.language.generator_return_catches_broken_promise = false; },
     "An async generator's return rejects, and does not throw, if its argument's constructor "
     "cannot be read.",
     "const broken = Object.defineProperty(Promise.resolve(), 'constructor', { get() { throw 1; } });\n"
     "try { (async function* () {})().return(broken).catch(() => console.log('rejected')); }\n"
     "catch (error) { console.log('threw'); }\n"},
    {"generator-end-serves-request-once", kV8, {{8}},
     [](Rules r) { r.language.generator_end_repeats_request = true; },
     "An async generator that runs off its end serves its last request once.",
     "const generator = (async function* () { try { yield; } catch (error) {} })();\n"
     "generator.next();\n"
     "generator.throw(1).then(() => console.log('done'), () => console.log('thrown again'));\n"},
    {"await-reuses-native-promise", kV8, {{7, 3}},
     [](Rules r) { r.language.await_reuses_native_promise = false; },
     "Awaiting a native promise takes one job, and not three.",
     "(async () => { await Promise.resolve(); console.log('await'); })();\n"
     "Promise.resolve().then(() => console.log('job'));\n"},
    {"generator-end-repeats-request", kV8, {{7}},
     [](Rules r) { r.language.generator_end_repeats_request = false; },
     "An async generator that runs off its end serves its last request twice.",
     "const generator = (async function* () { try { yield; } catch (error) {} })();\n"
     "generator.next();\n"
     "generator.throw(1).then(() => console.log('done'), () => console.log('thrown again'));\n"},
    {"generator-end-does-not-await", kV8, {{7}},
     [](Rules r) { r.language.generator_end_awaits = true; },
     "An async generator that runs off its end does not await undefined.",
     "(async function* () {})().next().then(() => console.log('done'));\n"
     "Promise.resolve().then(() => console.log('job'));\n"},
    {"yield-star-awaits", kV8, {{7}},
     [](Rules r) { r.language.yield_star_skips_an_await = true; },
     "yield* in an async generator has each await that ECMA-262 gives it.",
     "let job = Promise.resolve();\n"
     "for (let i = 1; i < 16; i++) job = job.then(() => console.log(i));\n"
     "const delegate = { [Symbol.asyncIterator]: () => delegate, next: () => ({}) };\n"
     "const generator = (async function* () { yield* delegate; })();\n"
     "generator.next().then(() => generator.return()).then(() => console.log('returned'));\n"},
    {"continue-keeps-iterator", kV8, {{7}},
     [](Rules r) { r.language.continue_closes_iterator = true; },
     "continue in a for-of loop does not count as leaving it.",
     "const items = [1][Symbol.iterator]();\n"
     "items.return = () => (console.log('closed'), {});\n"
     "for (const item of items) continue;\n"},

    {"timers-pass-collects-first", kLibuv, {{1, 48}},
     [](Rules r) { r.node.timers_pass_collects_first = false; },
     "A pass over the timers runs only those that were due when it began.",
     "setTimeout(() => {\n"
     "  setImmediate(() => console.log('immediate'));\n"
     "  process.nextTick(() => {\n"
     "    setTimeout(() => console.log('timeout'));\n"
     "    for (const start = Date.now(); Date.now() < start + 5;);\n"
     "    setTimeout(() => {}, 2);\n"
     "  });\n"
     "});\n"},
    {"dead-loop-skips-timers", kLibuv, {{1, 46}},
     [](Rules r) { r.node.loop_shape = node::LoopShape::TimersLast; },
     "A loop that nothing keeps alive does not look at its timers.",
     "setTimeout(() => console.log('timeout')).unref();\n"
     "for (const start = Date.now(); Date.now() < start + 5;);\n"},
    {"timers-close-the-turn", kLibuv, {{1, 45}},
     [](Rules r) { r.node.loop_shape = node::LoopShape::TimersFirst; },
     "Timers run at the end of each turn of the loop, and not at its start.",
     "setImmediate(() => {\n"
     "  setTimeout(() => console.log('timeout')).unref();\n"
     "  for (const start = Date.now(); Date.now() < start + 5;);\n"
     "  setTimeout(() => {}).unref();\n"
     "});\n"},

    // The library. These are dated to the major version.
    {"es2019-syntax", kV8, {{7}}, lack<Change::Es2019Syntax>,
     "Class fields and numeric separators parse."},
    {"es2021-syntax", kV8, {{8}}, lack<Change::Es2021Syntax>,
     "Optional chaining, ??, logical assignment and private methods parse."},
    {"es2022-syntax", kV8, {{9}}, lack<Change::Es2022Syntax>,
     "Top-level await, static blocks and `#x in y` parse."},
    {"using-syntax", kV8, {{13}}, lack<Change::UsingSyntax>,
     "`using` and `await using` parse."},
    {"es2019-library", kV8, {{7}}, lack<Change::Es2019Library>,
     "globalThis, flat, fromEntries, matchAll and Promise.allSettled exist.",
     "console.log(typeof Promise.allSettled);\n"},
    {"es2021-library", kV8, {{8}}, lack<Change::Es2021Library>,
     "Promise.any, replaceAll and WeakRef exist.",
     "console.log(typeof Promise.any);\n"},
    {"es2022-library", kV8, {{9}}, lack<Change::Es2022Library>,
     "at, Object.hasOwn and an error's cause exist.",
     "console.log(typeof Object.hasOwn);\n"},
    {"find-last", kV8, {{10}}, lack<Change::FindLast>,
     "findLast and the symbols for disposal exist.",
     "console.log(typeof [].findLast);\n"},
    {"es2023-library", kV8, {{11}}, lack<Change::Es2023Library>,
     "toSorted and its like exist, and a symbol can be a weak key.",
     "console.log(typeof [].toSorted);\n"},
    {"es2024-library", kV8, {{12}}, lack<Change::Es2024Library>,
     "Promise.withResolvers, groupBy, the iterator helpers and the set methods exist.",
     "console.log(typeof Promise.withResolvers);\n"},
    {"es2025-library", kV8, {{13}}, lack<Change::Es2025Library>,
     "Promise.try, Error.isError and the disposable stacks exist.",
     "console.log(typeof Promise.try);\n"},
    {"es2026-library", kV8, {{14}}, lack<Change::Es2026Library>,
     "getOrInsert and Temporal exist."},
    {"json-error-gives-reason", kV8, {{11}}, lack<Change::JsonErrorGivesReason>,
     "JSON.parse says why it fails.",
     "try { JSON.parse('{'); } catch (error) { console.log(error.message); }\n"},
    {"json-error-gives-line", kV8, {{12}}, lack<Change::JsonErrorGivesLine>,
     "JSON.parse says on which line it fails.",
     "try { JSON.parse('{'); } catch (error) { console.log(error.message); }\n"},
    {"reviver-gets-context", kV8, {{12}}, lack<Change::ReviverGetsContext>,
     "A reviver gets a third argument.",
     "JSON.parse('1', (...values) => console.log(values.length));\n"},
    {"tiny-sort", kV8, {{14}}, lack<Change::TinySort>,
     "sort orders fewer than eight elements by insertion alone.",
     "[3, 2, 1].sort((a, b) => (console.log(a, b), a - b));\n"},
    {"node12-additions", kNode, {{12}}, lack<Change::Node12Additions>,
     "queueMicrotask, ES modules, hasRef, events.on and the monitor of uncaught exceptions "
     "exist.",
     "console.log(typeof queueMicrotask);\n"},
    {"node14-additions", kNode, {{14}}, lack<Change::Node14Additions>,
     "fs/promises, require's `node:` and each mode of --unhandled-rejections exist."},
    {"node15-additions", kNode, {{15}}, lack<Change::Node15Additions>,
     "timers/promises, assert/strict and the options of events.once exist, and a port is an "
     "EventTarget."},
    {"node16-additions", kNode, {{16}}, lack<Change::Node16Additions>,
     "performance, AbortController, EventTarget and MessageChannel are globals.",
     "console.log(typeof AbortController);\n"},
    {"node18-additions", kNode, {{18}}, lack<Change::Node18Additions>,
     "structuredClone, DOMException and fetch are globals, and timers are disposable.",
     "console.log(typeof structuredClone);\n"},
    {"node20-additions", kNode, {{20}}, lack<Change::Node20Additions>,
     "CustomEvent, timers.promises and import.meta.filename exist.",
     "console.log(typeof CustomEvent);\n"},
    {"node22-additions", kNode, {{22}}, lack<Change::Node22Additions>,
     "navigator and WebSocket are globals, and AbortSignal.any exists."},
    {"node24-additions", kNode, {{24}}, lack<Change::Node24Additions>,
     "CloseEvent and URLPattern are globals."},
    {"node25-additions", kNode, {{25}}, lack<Change::Node25Additions>,
     "ErrorEvent and the web's storage are globals."},
    {"node18-messages", kNode, {{18}}, lack<Change::Node18Messages>,
     "Warnings, errors for invalid arguments and a write's callback are as the model has them."},
    {"node20-messages", kNode, {{20}}, lack<Change::Node20Messages>,
     "console.table aligns left, and the errors for paths and for too many listeners are as "
     "the model has them."},
    {"log-leaves-strings-bare", kNode, {{12}}, lack<Change::LogLeavesStringsBare>,
     "console.log does not quote a string that follows another value.",
     "console.log(1, 'a');\n"},
    {"assert-heading-stands-alone", kNode, {{24}}, lack<Change::AssertHeadingStandsAlone>,
     "console.assert puts no colon before a value that is no string."},
    {"symbol-keys-print-bare", kNode, {{24}}, lack<Change::SymbolKeysPrintBare>,
     "A symbol that is a key prints without brackets.",
     "console.log({ [Symbol('a')]: 1 });\n"},
    {"proxies-print-marked", kNode, {{25}}, lack<Change::ProxiesPrintMarked>,
     "A proxy prints as one.",
     "console.log(new Proxy({}, {}));\n"},
    {"byte-lengths-print-hidden", kNode, {{22}}, lack<Change::ByteLengthsPrintHidden>,
     "What an ArrayBuffer or a DataView inherits prints in brackets."},
    {"context-frames", kNode, {{24}}, lack<Change::ContextFrames>,
     "AsyncLocalStorage follows the code that settles a promise, and not the code that made it.",
     "const storage = new (require('async_hooks').AsyncLocalStorage)();\n"
     "const thenable = { then() { console.log(storage.getStore()); } };\n"
     "storage.run('maker', () => new Promise((resolve) => storage.run('settler', resolve, thenable)));\n"},
    {"code-leaves-error-name", kNode, {{12}}, lack<Change::CodeLeavesErrorName>,
     "An error's code is not part of its name.",
     "try { setTimeout(1); } catch (error) { console.log(error.name); }\n"},
    {"errors-own-to-string", kNode, {{15}}, lack<Change::ErrorsOwnToString>,
     "Node's errors have their own toString, where they inherited one."},
    {"errors-have-classes", kNode, {{20}}, lack<Change::ErrorsHaveClasses>,
     "Node's errors are of classes of their own again."},
    {"rejection-warning-advises", kNode, {{12}}, lack<Change::RejectionWarningAdvises>,
     "The warning for an unhandled rejection says how to make it fatal."},
    {"assert-takes-nan", kNode, {{14}}, lack<Change::AssertTakesNan>,
     "assert.equal takes NaN for NaN, and a function may validate an error.",
     "try { require('assert').equal(NaN, NaN); } catch (error) { console.log('unequal'); }\n"},
    {"now-checks-receiver", kNode, {{20}}, lack<Change::NowChecksReceiver>,
     "performance.now must be called on performance."},
    {"passive-listeners-cannot-cancel", kNode, {{22}}, lack<Change::PassiveListenersCannotCancel>,
     "A passive listener cannot cancel its event."},
    {"dispatch-clears-target", kNode, {{20}}, lack<Change::DispatchClearsTarget>,
     "An event has no currentTarget once it is dispatched.",
     "const event = new Event('x');\n"
     "new EventTarget().dispatchEvent(event);\n"
     "console.log(event.currentTarget === null);\n"},
    {"emitter-keeps-shape", kNode, {{20}}, lack<Change::EmitterKeepsShape>,
     "An emitter that was given its events keeps their keys."},
    {"emitter-keeps-own-limit", kNode, {{22}}, lack<Change::EmitterKeepsOwnLimit>,
     "An emitter leaves alone a limit of listeners that it has, and a signal has none."},
    {"module-needs-no-exit-listener", kNode, {{22}}, lack<Change::ModuleNeedsNoExitListener>,
     "The module loader does not listen for exit."},
    {"last-removal-is-reported", kNode, {{22}}, lack<Change::LastRemovalIsReported>,
     "Removing an emitter's last listener is reported like any other."},
    {"listener-count-takes-listener", kNode, {{18}}, lack<Change::ListenerCountTakesListener>,
     "listenerCount can count one listener.",
     "const emitter = new (require('events'))();\n"
     "emitter.on('x', () => {});\n"
     "console.log(emitter.listenerCount('x', () => {}));\n"},
    {"emit-does-not-copy-listeners", kNode, {{24}}, lack<Change::EmitDoesNotCopyListeners>,
     "emit goes through the list of listeners itself, and once wraps a listener in a closure.",
     "const emitter = new (require('events'))();\n"
     "console.log(emitter.once('x', () => {}).rawListeners('x')[0].name);\n"},
    {"emit-ignores-own-apply", kNode, {{26}}, lack<Change::EmitIgnoresOwnApply>,
     "emit does not look at a listener's `apply`."},
    {"process-watches-listeners-twice", kNode, {{20}}, lack<Change::ProcessWatchesListenersTwice>,
     "process starts with two listeners for newListener and for removeListener."},
    {"process-watches-listeners-once", kNode, {{26}}, lack<Change::ProcessWatchesListenersOnce>,
     "process starts with one listener for each of those again."},
    {"message-event-loads-lazily", kNode, {{22}}, lack<Change::MessageEventLoadsLazily>,
     "MessageEvent is loaded when the first message arrives."},
    {"exit-keeps-announced-code", kNode, {{22}}, lack<Change::ExitKeepsAnnouncedCode>,
     "An exit listener that unsets the code does not undo it, and the code may be a string of "
     "digits."},
    {"exit-takes-undefined", kNode, {{20}}, lack<Change::ExitTakesUndefined>,
     "process.exit(undefined) unsets the exit code.",
     "process.exitCode = 3;\n"
     "process.exit(undefined);\n"},
    {"scheduler-passes-options", kNode, {{20}}, lack<Change::SchedulerPassesOptions>,
     "scheduler.wait passes all of its options on."},
    {"write-callback-gets-null", kNode, {{20}}, lack<Change::WriteCallbackGetsNull>,
     "A write's callback gets null, and a write with none queues no tick.",
     "process.stdout.write('', (...values) => console.log(values.length));\n"},
    {"console-listens-once", kNode, {{22}}, lack<Change::ConsoleListensOnce>,
     "The console listens for a stream's error only while it writes."},
    {"clear-immediate-checks", kNode, {{24}}, lack<Change::ClearImmediateChecks>,
     "clearImmediate ignores what is no immediate."},
    {"promisify-warns-of-promise", kNode, {{22}}, lack<Change::PromisifyWarnsOfPromise>,
     "promisify warns of a function that returns a promise."},
    {"callbackify-renames", kNode, {{12}}, lack<Change::CallbackifyRenames>,
     "callbackify changes the name and length of its function.",
     "console.log(require('util').callbackify(async function f() {}).name);\n"},
});
// clang-format on

}  // namespace

std::span<const VersionSwitch> version_switches() { return kSwitches; }

}  // namespace tickwise
