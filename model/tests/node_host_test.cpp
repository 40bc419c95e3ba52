// Node's library, version by version. Every expectation is what the real runtime printed.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise {
namespace {

constexpr std::array kVersions{10, 12, 18, 20, 22, 24, 26};

// The ruler shows in which round of jobs something else happens.
constexpr std::string_view kPrelude = R"js(
const log = console.log;
const ruler = async (n) => { for (let i = 1; i <= n; i++) { await 0; log(i); } };
)js";

Run run_on(int version, std::string_view source) {
  const Profile profile = find_profile("node@" + std::to_string(version)).value_or(Profile{});
  return run(Program(source), profile);
}

std::string printed(int version, std::string_view source) {
  Run result = run_on(version, std::string(kPrelude) + std::string(source));
  EXPECT_TRUE(result.finished()) << result.problem.message;
  EXPECT_EQ(result.output.exit_code, 0);
  std::ranges::replace(result.output.text, '\n', '|');
  return result.output.text;
}

struct Case {
  std::string_view name;
  std::string_view source;
  std::map<int, std::string_view> lines_since;  // by the first version that prints them
};

// clang-format off
auto cases() {
  return std::to_array<Case>({
    {"PromiseTimerWithSignalTakesFiveMoreJobs", R"js(
const { setImmediate: soon } = require("timers/promises");
const controller = new AbortController();
soon(0, { signal: controller.signal }).catch((e) => log(e.name, e.code, e.cause.name));
controller.abort();
ruler(7);)js",
     {{18, "1|2|3|4|5|AbortError ABORT_ERR AbortError|6|7|"}}},
    {"AsyncGeneratorNamesItsMethod", R"js(
(async function* () {})().return.call({}).catch((e) => log(e.message));)js",
     {{10, "Method [AsyncGenerator].prototype.return called on incompatible receiver #<Object>|"}}},
    {"FractionalTimersFallDueTogether", R"js(
setTimeout(() => log("first"), 1.5);
setTimeout(() => log("second"), 1.9);)js",
     {{10, "first|second|"}}},
    {"ErrorsOfNodeShowTheirCodeOrClass", R"js(
try { setTimeout(1); } catch (e) { log(`${e}`.split(":")[0], e.constructor.name); }
process.on("uncaughtException", (e) => log(e.constructor.name, Object.keys(e).join()));
Promise.reject(1);)js",
     {{18, "TypeError [ERR_INVALID_ARG_TYPE] TypeError|Error code|"},
      {20, "TypeError [ERR_INVALID_ARG_TYPE] TypeError|UnhandledPromiseRejection code,name|"}}},
    {"ReturnOfABrokenPromiseDuringYieldStar", R"js(
const broken = Object.defineProperty(Promise.resolve(), "constructor", { get() { throw "a"; } });
const inner = async function* () { try { log("got", yield); } catch (e) { log("caught", e); } };
const outer = (async function* () { yield* inner(); })();
outer.next().then(() => { try { outer.return(broken); } catch (e) { log("threw", e); } });)js",
     {{18, "threw a|"}, {20, "caught a|"}}},
    {"Assertions", R"js(
const assert = require("assert");
const holds = (name, ...values) => { try { assert[name](...values); return 1; } catch (e) { return e.code; } };
log(holds("equal", 1, "1"), holds("strictEqual", 0, -0), holds("ok", 0));
log(holds("deepStrictEqual", { a: [new Map([[1, {}]])] }, { a: [new Map([[1, {}]])] }));
log(holds("deepStrictEqual", [1, , 2], [1, undefined, 2]));
log(holds("throws", () => null.a, TypeError), holds("throws", () => { throw { a: "b" }; }, { a: /c/ }));)js",
     {{12, "1 ERR_ASSERTION ERR_ASSERTION|1|ERR_ASSERTION|1 ERR_ASSERTION|"}}},
    {"RejectsTakesThreeJobs", R"js(
require("assert").rejects(Promise.reject(new Error("a")), /a/).then(() => log("checked"));
ruler(3);)js",
     {{12, "1|2|checked|3|"}}},
    {"CallbackifyCallsBackOnATick", R"js(
const twice = require("util").callbackify(async (n) => 2 * n);
twice(4, (error, result) => log(`${error} ${result}`));
ruler(2);)js",
     {{10, "1|2|null 8|"}}},
    {"DependentSignalsAbortTogether", R"js(
const controller = new AbortController();
const first = AbortSignal.any([controller.signal]), second = AbortSignal.any([first]);
second.onabort = () => log("second");
first.onabort = () => log("first");
controller.signal.onabort = () => log(second.reason);
controller.abort("why");)js",
     {{22, "why|first|second|"}}},
    {"Paths", R"js(
const { join, resolve } = require("path");
log(join("a", "..", "../b/"), join("/a", "../..", "c"), join(), resolve("a", "/b", "./c/"));)js",
     {{10, "../b/ /c . /b/c|"}}},
    {"OldNamesOfGlobal", R"js(
process.on("warning", (warning) => log(warning.message));
log(typeof GLOBAL, typeof root);
root = 3;
process.nextTick(log, root);)js",
     {{10, "object object|'GLOBAL' is deprecated, use 'global'|3|"}, {18, "undefined undefined|3|"}}},
    {"ContinueInTheLastRound", R"js(
const once = (name) => ({
  [Symbol.iterator]() { return this; },
  next() { return { done: this.used, value: this.used = true }; },
  return() { log(name); return {}; },
});
for (const _ of once("continued")) continue;
for (const _ of once("ended")) if (!_) continue;
log("done");)js",
     {{10, "continued|done|"},
      {12, "done|"}}},
    {"ThrowInTheDrainAfterATimer", R"js(
process.on("uncaughtException", () => log("caught"));
setTimeout(() => {
  setImmediate(() => log("immediate"));
  process.nextTick(() => { throw 0; });
  process.nextTick(() => log("tick"));
}, 5);)js",
     {{10, "caught|tick|immediate|"},
      {12, "caught|tick|immediate|"},
      {18, "caught|tick|immediate|"},
      {26, "caught|immediate|tick|"}}},
    {"ReceiverOfAReadsCallback", R"js(
require("fs").readFile(__filename, function () { "use strict"; log(typeof this); });)js",
     {{10, "undefined|"},
      {26, "object|"}}},
    {"NameOfAnErrorWithACode", R"js(
try { new (require("events"))().emit("error", 1); } catch (e) { log(e.name); })js",
     {{10, "Error [ERR_UNHANDLED_ERROR]|"},
      {12, "Error|"}}},
    {"PromiseTimerWithStringDelay", R"js(
require("timers/promises").setTimeout("1", "fired").then(log, (e) => log(e.code));)js",
     {{18, "fired|"},
      {20, "ERR_INVALID_ARG_TYPE|"}}},
    {"AbortedPromiseInterval", R"js(
const controller = new AbortController();
(async () => {
  const beats = require("timers/promises").setInterval(30, "beat", { signal: controller.signal });
  for await (const beat of beats) {
    log(beat);
    setImmediate(() => { controller.abort(); ruler(6); });
  }
})().catch((e) => log(e.name));)js",
     {{18, "beat|1|2|3|4|AbortError|5|6|"}}},
    {"TimedSignalDoesNotKeepTheLoopAlive", R"js(
AbortSignal.timeout(1).onabort = (e) => log(e.type, e.target.reason.name, e.target.reason.code);
AbortSignal.timeout(5000).onabort = () => log("never");
setTimeout(log, 30, "end");)js",
     {{18, "abort TimeoutError 23|end|"}}},
    {"EventsOnce", R"js(
const events = require("events");
const emitter = new events();
events.once(emitter, "x").then((values) => log(values.join()));
emitter.emit("x", "a", "b");
events.once(emitter, "x").catch(log);
emitter.emit("error", "failed");
log(emitter.listenerCount("x"));
ruler(4);)js",
     {{10, "0|a,b|failed|1|2|3|4|"},
      {18, "0|1|2|a,b|failed|3|4|"}}},
    {"EventsOn", R"js(
const events = require("events");
const emitter = new events();
(async () => { for await (const [value] of events.on(emitter, "x")) log(value); })().catch(log);
emitter.on(events.errorMonitor, () => log("monitor"));
emitter.emit("x", "a");
emitter.emit("x", "b");
emitter.emit("error", "failed");
ruler(5);)js",
     {{12, "monitor|a|1|b|2|3|failed|4|5|"}}},
    {"TooManyListenersWarnFromATick", R"js(
process.on("warning", (warning) => log(warning.name, warning.count));
const emitter = new (require("events"))().setMaxListeners(1);
process.nextTick(log, "before");
for (let i = 0; i < 3; i++) emitter.on("x", log);
process.nextTick(log, "after");)js",
     {{10, "before|MaxListenersExceededWarning 2|after|"}}},
    {"ListenerErrorsComeFromTicks", R"js(
process.on("uncaughtException", (e) => log("caught", e));
const target = new EventTarget();
target.addEventListener("x", { handleEvent() { throw "object"; } });
target.addEventListener("x", () => { throw "function"; });
target.addEventListener("x", (e) => { log("third"); e.stopImmediatePropagation(); });
target.addEventListener("x", () => log("never"));
target.addEventListener("x", log, { signal: AbortSignal.abort() });
log(target.dispatchEvent(new Event("x")));
ruler(2);)js",
     {{18, "third|true|caught function|1|2|caught object|"}}},
    {"PortsAreServedInOrderOfCreation", R"js(
const a = new MessageChannel(), b = new (require("worker_threads").MessageChannel)();
for (const { port1 } of [a, b]) port1.onmessage = (e) => { log(e.data); process.nextTick(log, "tick"); };
b.port2.postMessage("b1");
a.port2.postMessage("a1");
a.port2.postMessage("a2");
b.port1.on("close", () => log("peer closed"));
b.port2.close(() => log("closed"));
setImmediate(() => { log("immediate"); a.port1.close(); });)js",
     {{18, "a1|tick|a2|tick|b1|tick|immediate|closed|peer closed|"}}},
    {"OneVisitTakesAThousandMessages", R"js(
const { port1, port2 } = new MessageChannel();
let count = 0;
port1.on("message", () => { count++; port2.postMessage(0); });
port2.postMessage(0);
setImmediate(() => { log(count); port1.close(); });)js",
     {{18, "1000|"}}},
    {"StructuredClone", R"js(
const original = { list: [1, , 3], map: new Map([[1, new Set([2])]]) };
original.self = original;
const copy = structuredClone(original);
log(copy.self === copy, copy.list !== original.list, copy.list, copy.map);
try { structuredClone({ f() {} }); } catch (e) { log(e.name, e.message); })js",
     {{18, "true true [ 1, <1 empty item>, 3 ] Map(1) { 1 => Set(1) { 2 } }|DataCloneError f() {} could not be cloned.|"}}},
    {"Promisify", R"js(
const { promisify, format, inspect } = require("util");
promisify(setTimeout)(1, "slept").then(log);
promisify((x, done) => done(null, x))("value").then(log);
promisify((done) => done("failed"))().catch(log);
log(format("%s!", 1), inspect("a"), require("timers").setTimeout === setTimeout);)js",
     {{10, "1! 'a' true|value|failed|slept|"}}},
    {"ReadCallbackRunsInThePollPhase", R"js(
require("fs").readFile(__filename, (error) => {
  setTimeout(log, 0, "timeout");
  setImmediate(log, "immediate");
  process.nextTick(log, error);
});)js",
     {{10, "null|immediate|timeout|"}}},
    {"IntervalThatThrows", R"js(
process.on("uncaughtException", log);
let count = 0;
const interval = setInterval(() => { if (++count === 2) clearInterval(interval); throw count; }, 1);)js",
     {{10, "1 'uncaughtException'|"},
      {12, "1 uncaughtException|2 uncaughtException|"}}},
    {"ThrowFromTheMainScript", R"js(
process.on("uncaughtException", log);
process.nextTick(log, "tick");
setImmediate(log, "immediate");
throw "thrown";)js",
     {{10, "thrown uncaughtException|immediate|tick|"},
      {12, "thrown uncaughtException|tick|immediate|"}}},
    {"TickFromALateHandling", R"js(
process.on("unhandledRejection", (reason, promise) => setImmediate(() => promise.catch(() => {})));
process.on("rejectionHandled", () => { process.nextTick(log, "tick"); setImmediate(log, "immediate"); });
Promise.reject(1);)js",
     {{10, "immediate|tick|"},
      {12, "tick|immediate|"}}},
    {"ImmediatesOfOneTurn", R"js(
setImmediate(() => {
  for (const name of "ab") setImmediate(() => { log(name); process.nextTick(log, "tick"); });
});)js",
     {{10, "a|b|tick|tick|"},
      {12, "a|tick|b|tick|"}}},
    {"AsyncGeneratorRunsOffItsEnd", R"js(
const generator = (async function* () { try { yield; } catch (e) {} })();
generator.next();
generator.throw("thrown").then(() => log("ended"), log);
ruler(4);)js",
     {{10, "1|2|ended|3|4|"},
      {12, "1|thrown|2|3|4|"},
      {18, "1|ended|2|3|4|"}}},
    {"ReturnThroughADelegateWithoutTheMethod", R"js(
const delegate = { [Symbol.asyncIterator]: () => ({ next: () => ({}) }) };
const generator = (async function* () { yield* delegate; })();
generator.next();
generator.return().then(() => log("returned"));
ruler(6);)js",
     {{10, "1|2|3|returned|4|5|6|"},
      {12, "1|2|3|4|returned|5|6|"},
      {20, "1|2|3|returned|4|5|6|"}}},
    {"RejectedValueOfADelegate", R"js(
const delegate = {
  [Symbol.asyncIterator]() { return this; },
  next() { const value = Promise.reject("failed"); value.catch(() => {}); return { value }; },
  throw(reason) { log("delegate got", reason); return { done: true }; },
};
(async function* () { yield* delegate; })().next().then((step) => log(step.done), log);)js",
     {{10, "delegate got failed|true|"},
      {20, "false|"}}},
  });
}
// clang-format on

TEST(NodeHost, PrintsWhatEachVersionPrints) {
  for (const Case& test : cases()) {
    for (const int version : kVersions) {
      const auto newer = test.lines_since.upper_bound(version);
      if (newer == test.lines_since.begin()) continue;
      SCOPED_TRACE(std::string(test.name) + " on Node " + std::to_string(version));
      EXPECT_EQ(printed(version, test.source), std::prev(newer)->second);
    }
  }
}

// Node 20 printed this when a task of V8's came in its first poll.
TEST(NodeHost, APortThatAModuleOpensInAPollPrecedesStrayTasks) {
  const Program module(R"js(
const { port1, port2 } = new MessageChannel();
process.on("uncaughtException", () => {});
port1.once("message", () => {
  for (const error of ["a", "b"]) process.nextTick(() => { throw error; });
  setImmediate(() => console.log("immediate"));
  process.nextTick(() => console.log("tick"));
});
port2.postMessage(1);)js",
                       {.goal = Goal::Module});
  EXPECT_EQ(judge(module, find_profile("node@20").value(), {.text = "tick\nimmediate\n"}).verdict,
            Verdict::Permitted);
}

TEST(NodeHost, AReadThatMayFailIsOnlyAnExample) {
  const auto is_example = [](const std::string& call) {
    return run_on(26, "const fs = require('fs'); " + call).variable_order;
  };
  EXPECT_FALSE(is_example("fs.readFile('a', (error, data) => console.log('read'));"));
  EXPECT_FALSE(is_example("fs.readFile(__filename, (error) => { if (error) throw error; });"));
  EXPECT_TRUE(is_example("fs.readFile('a', (error) => { if (error) throw error; });"));
  EXPECT_TRUE(is_example("fs.readFile('a', (error) => setImmediate(() => error === null));"));
  EXPECT_TRUE(is_example("fs.readFile('a', function () { arguments[0]; });"));
  EXPECT_TRUE(is_example("fs.promises.readFile('a');"));
}

TEST(NodeHost, RefusesWhatItDoesNotKnow) {
  for (const std::string_view source : {
           "require('fs').readFile(__filename, (error, data) => console.log(data));",
           "require('fs').readFile(__filename, 'utf8', (error, text) => text.length);",
           "require('fs').promises.readFile(__filename, 'utf8').then((text) => typeof text);",
           "require('fs').readFileSync(__filename).length;",
           "console.log(require('util'));",
           "AbortSignal.any([1]);",
           "import { toString } from 'fs';",
           "import { on } from 'process';",
           "import('net');",
       }) {
    EXPECT_EQ(run_on(26, source).problem.status, Status::Unsupported) << source;
  }
}

TEST(NodeHost, ANamespaceHasTheExportsByNameAndAsDefault) {
  EXPECT_EQ(run_on(26,
                   "import events, * as all from 'node:events'; import { once } from 'events';"
                   "console.log(all.default === events, all.once === once, 'toString' in all);")
                .output.text,
            "true true false\n");
}

}  // namespace
}  // namespace tickwise
