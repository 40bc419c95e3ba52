// The constructs of the corners of Node's library: util, the rest of events, and handles' methods.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"promisified", Promise, Usual, Promisify,
   "@util.promisify((done) => @defer(() => done(null, 1)))()"},
  {"promisified-failure", Promise, Usual, Promisify | Reject,
   "@util.promisify((done) => @defer(() => done(@reason)))()", Throws},
  {"promisified-callback", Promise, Usual, Promisify, "@util.promisify(@callback)()"},
  {"promisified-twice", Promise, Rare, Promisify,
   "@util.promisify(@util.promisify((done) => done()))()"},
  {"callbackified", Statement, Usual, Promisify,
   "@util.callbackify(() => @promise<sealed,caught>)(@callback<task>);"},

  {"events-on", Statement, Common, EventsOn | ForAwait, R"(const &private = new @events.EventEmitter();
@defer(() => [1, 2].map((n) => &private.emit("x", n)));
for await (const %value of @events.on(&private, "x")) {
  if (@counter++ >= @[1|2]) break;
  @lines<loop>
})", Pauses, context::Await},
  {"events-on-step", Statement, Common, EventsOn | Emitter, R"(const &private = @events.on($emitter, "x");
@defer(() => &private.next().then(@callback<sealed,later,step,stray>, @callback<sealed,later,reason,stray>));
@defer(() => $emitter.emit("x", 5));)"},
  {"events-on-return", Statement, Common, EventsOn | Emitter, R"(const &private = @events.on($emitter, "x");
@defer(() => &private.next().then(@callback<sealed,later,step,stray>, @callback<sealed,later,reason,stray>));
@defer(() => &private.return().then(@callback<sealed,later,step,stray>));)"},
  {"events-on-with-deadline", Statement, Common, EventsOn | Emitter | Abort,
   R"(const &private = @events.on($emitter, "x", { signal: AbortSignal.timeout(@[1|2]) });
@defer(() => &private.next().then(@callback<sealed,later,step,stray>, @callback<sealed,later,reason,stray>));)"},
  {"events-once-with-deadline", Promise, Rare, EventsOnce | Emitter | Abort,
   R"(@events.once($emitter, "x", { signal: AbortSignal.@[abort()|timeout(1)|timeout(2)] }))", Throws},

  {"capturing-emitter", Statement, Common, CaptureRejections | Emitter,
   R"(const &emitter = new @events.EventEmitter({ captureRejections: true });
&emitter.once("error", @callback<task,reason>);
&emitter.once("x", () => (@value<sealed,later,caught>));
@defer(() => &emitter.emit("x", 6));)"},

  {"listener-event", Statement, Usual, ListenerEvents, R"(const &private = new @events.EventEmitter();
&private.once("@[newListener|removeListener]", @callback<ignored,stray>);
&private.once("x", @callback<ignored,value,stray>);
@defer(() => &private.emit("x", 7));)"},
  {"error-monitor", Statement, Usual, ListenerEvents | Emitter,
   R"($emitter.once(@events.errorMonitor, @callback<ignored,reason,stray>);
$emitter.once("error", @callback<ignored,reason,stray>);
$emitter.emit("error", @reason);)"},
  {"emitter-forget-all", Statement, Rare, ListenerEvents | Emitter, "$emitter.removeAllListeners();"},

  {"clear-by-number", Statement, Common, TimerHandle | Clear, "clearTimeout(+$timer);"},
  {"close-timer", Statement, Common, TimerHandle | Clear, "$timer.close();"},
  {"dispose-of-timer", Statement, Usual, TimerHandle | Clear, "$timer[Symbol.dispose]();"},
  {"dispose-of-immediate", Statement, Common, TimerHandle | Clear, "$immediate[Symbol.dispose]();"},

  {"hrtime", Statement, Usual, Hrtime, "process.hrtime(@[|process.hrtime()]);"},
  {"hrtime-wait", Statement, Rare, Hrtime | PerformanceWait,
   R"(const &private = process.hrtime.bigint() + @[500000|1500000|2500000]n;
while (process.hrtime.bigint() < &private) {})"},

  {"write", Statement, Common, Stdout, R"(process.stdout.write("@label\n");)"},
  {"write-and-call-back", Statement, Common, Stdout, R"(process.stdout.write("@label\n", @callback<task>);)"},

  {"warn", Statement, Usual, Warning, R"(process.emitWarning(@["w"|"w", "Kind"|new Error("w")]);)"},
  {"listener-limit", Statement, Usual, Warning | Emitter, "$emitter.setMaxListeners(1);"},
  {"listener-limits", Statement, Rare, Warning | Emitter, "@events.setMaxListeners(1, $emitter);"},

  {"log-timer-ref", Statement, Usual, Inspection, R"(console.log("@label", $timer.hasRef());)"},
  {"log-immediate-ref", Statement, Usual, Inspection, R"(console.log("@label", $immediate.hasRef());)"},
  {"log-port", Statement, Usual, Inspection | Channel,
   R"(console.log("@label", $channel.port1.@[hasRef()|listenerCount("message")]);)"},
  {"log-listeners", Statement, Common, Inspection | Emitter,
   R"(console.log("@label", $emitter.@[listenerCount("x")|listeners("x").length|rawListeners("x").length|eventNames().length|getMaxListeners()]);)"},
  {"log-setting", Statement, Rare, Inspection,
   R"(console.log("@label", @[process.exitCode|global === globalThis|(async () => {}).constructor.name]);)"},
  {"log-process", Statement, Rare, Inspection,
   R"(console.log("@label", @isMain, @threads.isMainThread, @threads.parentPort, @util.inspect.custom);)"},
  {"log-class", Statement, Common, Inspection, R"(console.log("@label", $reason.constructor.name);)"},
  {"log-test", Statement, Rare, Inspection,
   R"(console.log("@label", @util.@[types.isPromise(Promise.resolve())|isDeepStrictEqual({}, {})]);)"},
  {"log-listener-limit", Statement, Rare, Inspection,
   R"(console.log(@util.format("@label", @events.defaultMaxListeners));)"},
  {"log-state", Statement, Rare, Inspection,
   R"(console.log("@label", @util.inspect(Promise.resolve([1])@[|, { depth: 0 }]));)"},
  {"inherited-emitter", Statement, Rare, Inspection | Emitter,
   "const &emitter = ((Old) => (@util.inherits(Old, @events.EventEmitter), new Old()))(function () {});"},

  {"bad-argument", Statement, Usual, BadArgument | Throw,
   R"(new @events.EventEmitter().on("x", @[null|1|{}|Object.create(null)|"the name of a function, in place of one"]);)",
   Throws | Ends},
  {"bad-time", Statement, Rare, Hrtime | Throw, "process.hrtime(1);", Throws | Ends},
  {"log-error-code", Statement, Rare, BadArgument | Try, R"(try {
  new @events.EventEmitter().once("x");
} catch (error) {
  console.log("@label", String(error).split(":")[0]);
})"},
  {"bad-timer-delay", Promise, Rare, BadArgument | PromiseTimers | Reject,
   R"(@timers.setTimeout(@["1"|null]))", Throws},
  {"bad-timer-option", Promise, Usual, BadArgument | PromiseTimers | Reject,
   "@timers.setTimeout(1, 1, @[{ ref: 1 }|{ ref() {} }])", Throws},
});
// clang-format on

}  // namespace

std::span<const Rule> node_library() { return kRules; }

}  // namespace tickwise::fuzz::rules
