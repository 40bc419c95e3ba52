// The constructs of Node's events: on the process, emitters, targets, signals and ports.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"uncaught-once", Statement, Rare, UncaughtException,
   R"(process.once("uncaughtException", @callback<task,reason>);)"},
  // The budget also ends the loop in which Node throws its own TypeError without end, after a
  // handled throw has been followed by a cleared immediate.
  {"uncaught", Statement, Rare, UncaughtException,
   R"(process.on("uncaughtException", ([[%reason]]) => {
  «if (@counter++ >= @[4|8]) throw %reason;»
  @lines<sealed,later>
});)", HandlesUncaught},
  {"uncaught-origin", Statement, Rare, UncaughtException | RejectionEvents,
   R"(process.once("uncaughtException", (error, origin) => console.log("@label", origin));)"},
  {"unhandled-once", Statement, Rare, RejectionEvents,
   R"(process.once("unhandledRejection", @callback<task,reason>);)"},
  {"unhandled", Statement, Rare, RejectionEvents,
   R"(process.on("unhandledRejection", («%reason») => {
  «if (@counter++ >= 4) return;»
  @lines<plain,later,stray>
});)", HandlesUncaught},
  {"unhandled-catches", Statement, Rare, RejectionEvents,
   R"(process.once("unhandledRejection", (reason, promise) => promise.catch(@callback<sealed,later,reason,stray>));)"},
  {"handled-late", Statement, Usual, RejectionEvents | Reject,
   R"(process.once("rejectionHandled", @callback<task>);
const &private = Promise.reject(@reason);
@defer(() => &private.catch(() => {}));)", Strays},
  {"handled-once", Statement, Rare, RejectionEvents,
   R"(process.once("rejectionHandled", @callback<task>);)"},
  {"before-exit-once", Statement, Usual, BeforeExit,
   R"(process.once("beforeExit", @callback<task,value>);)", Defers},
  {"before-exit", Statement, Rare, BeforeExit, R"(process.on("beforeExit", () => {
  «if (@counter++ >= 2) return;»
  @lines<plain,later,stray>
});)"},
  {"exit-listener", Statement, Rare, ExitEvent, R"(process.once("exit", @callback<task,value>);)"},
  {"exit-report", Statement, Rare, ExitEvent,
   R"(process.on("exit", (code) => console.log("@label", code));)"},
  {"exit", Statement, Usual, Exit, "process.exit(@[|0|3]);", Exits | Ends},
  {"no-exit-code", Statement, Rare, ExitCode, "process.exitCode = undefined;"},
  {"exit-code", Statement, Rare, ExitCode, "process.exitCode = @[2|0];"},

  {"emitter", Statement, Usual, Emitter, "const &emitter = new @events.EventEmitter();"},
  {"emitter-once", Statement, Rare, Emitter,
   R"($emitter.@[once|prependOnceListener]("x", @callback<ignored,value,stray>);)"},
  {"emitter-once-and-emit", Statement, Common, Emitter,
   R"($emitter.once("x", @callback<ignored,value,stray>);
@defer(() => $emitter.emit("x", 1));)"},
  {"emitter-once-at-once", Statement, Rare, Emitter,
   R"($emitter.once("x", @callback<ignored,value,stray>);
$emitter.emit("x", 1);)"},
  {"emitter-on", Statement, Usual, Emitter, R"($emitter.on("x", ([[%value]]) => {
  «if (@counter++ >= 2) return;»
  @lines<plain,stray>
});
$emitter.emit("x", 2);)"},
  {"emit", Statement, Usual, Emitter, R"($emitter.emit("x", 3);)"},
  {"emit-error", Statement, Rare, Emitter | Throw, R"($emitter.emit("error", @reason);)", Throws},
  {"emitter-forget", Statement, Rare, Emitter, R"($emitter.removeAllListeners("x");)"},
  {"events-once", Promise, Rare, Emitter | EventsOnce, R"(@events.once($emitter, "x"))"},
  {"events-once-and-emit", Statement, Usual, Emitter | EventsOnce,
   R"(@events.once($emitter, "x").then(@callback<later,value,stray>);
@defer(() => $emitter.emit("x", 4));)"},

  {"target", Statement, Usual, EventTarget, "const &target = new EventTarget();"},
  {"target-once", Statement, Rare, EventTarget,
   R"($target.addEventListener("x", @callback<stray>«, { once: true }»);)"},
  {"target-once-and-dispatch", Statement, Common, EventTarget,
   R"($target.addEventListener("x", @callback<stray>«, { once: true }»);
@defer(() => $target.dispatchEvent(new Event("x")));)"},
  {"target-once-at-once", Statement, Rare, EventTarget,
   R"($target.addEventListener("x", @callback<stray>«, { once: true }»);
$target.dispatchEvent(new Event("x"));)"},
  {"target-on", Statement, Usual, EventTarget, R"($target.addEventListener("x", () => {
  «if (@counter++ >= 2) return;»
  @lines<plain,stray>
});
$target.dispatchEvent(new Event("x"));)"},
  {"target-object-and-dispatch", Statement, Rare, EventTarget,
   R"($target.addEventListener("x", { handleEvent: @callback<stray> }«, { once: true }»);
@defer(() => $target.dispatchEvent(new Event("x")));)"},
  {"dispatch", Statement, Usual, EventTarget, R"($target.dispatchEvent(new Event("x"));)"},
  {"target-events-once", Statement, Rare, EventTarget | EventsOnce,
   R"(@events.once($target, "x").then(@callback<later,stray>);
@defer(() => $target.dispatchEvent(new Event("x")));)"},

  {"controller", Statement, Usual, Abort, R"(const &controller = new AbortController();
@defer(() => &controller.abort());)"},
  {"abort", Statement, Rare, Abort, "$controller.abort();"},
  {"abort-listener", Statement, Usual, Abort,
   R"($controller.signal.addEventListener("abort", @callback<stray>);)"},

  {"message", Statement, Usual, Channel, R"(const &private = new MessageChannel();
&private.port1.once("message", @callback<task,value>);
&private.port2.postMessage(1);)", Defers},
  // A listening port keeps the loop alive, so a channel that others may listen on is closed.
  {"channel", Statement, Usual, Channel, R"(const &channel = new MessageChannel();
@defer(() => &channel.@[port1|port2].close());)"},
  {"lasting-channel", Statement, Usual, Channel | Timeout, R"(const &channel = new MessageChannel();
setTimeout(() => &channel.@[port1|port2].close(), @[3|12]);)"},
  {"port-once", Statement, Usual, Channel,
   R"($channel.port1.once("message", @callback<task,value>);
$channel.port2.postMessage(1);)"},
  {"port-on", Statement, Usual, Channel, R"($channel.port1.@[on|addEventListener]("message", () => {
  «if (@counter++ >= 3) return;»
  @lines<plain,later,stray>
});
$channel.port2.postMessage(2);)"},
  {"port-onmessage", Statement, Usual, Channel, R"($channel.port2.onmessage = () => {
  «if (@counter++ >= 3) return;»
  @lines<plain,later,stray>
};
$channel.port1.postMessage(3);)"},
  {"post", Statement, Usual, Channel, "$channel.@[port2|port1].postMessage(4);"},
  {"port-close", Statement, Rare, Channel, "$channel.@[port1|port2].close();"},
  {"port-closed", Statement, Rare, Channel,
   R"($channel.@[port1|port2].once("close", @callback<task>);)"},
  {"port-start", Statement, Rare, Channel, "$channel.@[port1|port2].start();"},
  {"port-on-and-off", Statement, Rare, Channel, R"(const &private = () => console.log("@label");
$channel.port1.on("message", &private);
@defer(() => $channel.port1.off("message", &private));)"},
  {"port-unref", Statement, Rare, Channel | Ref, "$channel.@[port1|port2].unref();"},
});
// clang-format on

}  // namespace

std::span<const Rule> node_events() { return kRules; }

}  // namespace tickwise::fuzz::rules
