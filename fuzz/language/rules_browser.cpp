// The constructs of a browser: its task sources, frames, the scheduler and a small page.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  // Long enough to meet the clamp.
  {"timer-chain", Statement, Rare, Timeout | Nesting, R"(setTimeout(function link(i = 1) {
  if (i < @[3|5|7]) return setTimeout(link, 0, i + 1);
  @lines<plain,later,stray>
});)"},

  {"window-message", Statement, Common, WindowMessage,
   R"(addEventListener("message", @callback<task>«, { once: true }»);
postMessage(1, "*");)", Defers},
  {"window-onmessage", Statement, Rare, WindowMessage, R"(onmessage = («{ data: %value }») => {
  «if (@counter++ >= 3) return;»
  @lines<plain,later,stray>
};
postMessage(2, "*");)"},
  {"window-post", Statement, Rare, WindowMessage, R"(postMessage(3, "*");)"},

  {"web-message", Statement, Common, Port, R"(const &channel = new MessageChannel();
&channel.port1.onmessage = () => {
  «if (@counter++ >= 3) return;»
  @lines<plain,later,stray>
};
&channel.port2.postMessage(1);)"},
  {"web-message-ruler", Statement, Rare, Port, R"(const &private = new MessageChannel();
&private.port1.onmessage = ({ data }) => {
  console.log("@label", data);
  if (data < @[2|3|5]) &private.port2.postMessage(data + 1);
};
&private.port2.postMessage(1);)", StepLogger},
  {"web-port-once", Statement, Usual, Port,
   R"($channel.@[port1|port2].addEventListener("message", @callback<task>«, { once: true }»);)"},
  {"web-port-log", Statement, Usual, Port,
   R"($channel.@[port1|port2].addEventListener("message", ({ data }) => console.log("@label", data));)"},
  {"web-post", Statement, Common, Port, "$channel.@[port2|port1].postMessage(@[2|3|4]);"},
  {"web-port-start", Statement, Usual, Port, "$channel.port2.start();"},
  {"web-port-close", Statement, Rare, Port | Clear, "$channel.@[port1|port2].close();"},

  {"post-task", Statement, Common, PostTask,
   R"(scheduler.postTask(@callback<later,stray>@[|, { priority: "user-blocking" }|, { priority: "background" }]);)", Defers},
  {"posted-promise", Promise, Usual, PostTask,
   R"(scheduler.postTask(@callback<later>@[|, { priority: "user-blocking" }|, { priority: "background" }]))"},
  {"delayed-task", Statement, Rare, PostTask | Timeout,
   R"(scheduler.postTask(@callback<later,stray>, { delay: @[1|2|5]@[|, priority: "user-blocking"|, priority: "background"] });)"},
  {"defer-by-task", Defer, Usual, PostTask, "scheduler.postTask.bind(scheduler)"},
  {"abortable-task", Statement, Common, PostTask | Abort,
   R"(scheduler.postTask(@callback<later,caught>, { signal: $controller.signal }).catch(@callback<later,reason,stray>);)"},
  {"task-controller", Statement, Usual, PostTask,
   R"(const &taskController = new TaskController(@[|{ priority: "user-blocking" }|{ priority: "background" }]);
scheduler.postTask(@callback<later,stray>, { signal: &taskController.signal });)"},
  {"controlled-task", Statement, Common, PostTask,
   R"(scheduler.postTask(@callback<later,caught>, { signal: $taskController.signal@[|, priority: "user-visible"] }).catch(@callback<later,reason,stray>);)"},
  {"set-priority", Statement, Common, PostTask,
   R"($taskController.setPriority("@[background|user-blocking|user-visible]");)"},
  {"priority-listener", Statement, Rare, PostTask,
   R"($taskController.signal.addEventListener("prioritychange", @callback<stray>«, { once: true }»);)"},
  {"abort-tasks", Statement, Usual, PostTask | Abort, "$taskController.abort();"},
  {"scheduler-yield", Promise, Common, SchedulerYield, "scheduler.yield()"},
  {"yield-then", Statement, Usual, SchedulerYield, "scheduler.yield().then(@callback<later,stray>);"},

  {"frame", Statement, Common, Frame,
   "[[const &frame = ]]requestAnimationFrame(@callback<task>);", Defers},
  {"next-frame", Promise, Usual, Frame,
   "new Promise((%resolve) => requestAnimationFrame(() => %resolve(1)))"},
  {"cancel-frame", Statement, Common, Frame | Clear, "cancelAnimationFrame($frame);"},
  {"idle", Statement, Common, Idle,
   "[[const &idle = ]]requestIdleCallback(@callback<task>@[|, { timeout: 2 }]);"},
  {"cancel-idle", Statement, Common, Idle | Clear, "cancelIdleCallback($idle);"},
  // Only an observation's first notice needs no layout.
  {"layout-observer", Statement, Common, LayoutObserver,
   R"(new @[Resize|Intersection]Observer((«entries, observer») => {
  «observer.disconnect();»
  @lines<plain,later,stray>
}).observe(@inner@[|.parentNode]);)"},
  {"fetch", Promise, Usual, Fetch, R"(fetch("/data")@[|.then((response) => response.text())].then(() => 1))"},

  {"mutation-observer", Statement, Usual, Mutation, R"(const &observer = new MutationObserver((«{ length: %value }») => {
  «if (@counter++ >= 3) return;»
  @lines<plain,later,stray>
});
&observer.observe(@inner@[|.parentNode], { attributes: true«, childList: true»«, subtree: true» });
@inner.title = "x";)"},
  {"mutate", Statement, Common, Mutation,
   R"(@inner.@[title = "y"|append("z")|textContent = ""|parentNode.classList.toggle("on")];)"},
  {"take-records", Statement, Usual, Mutation, R"(console.log("@label", $observer.takeRecords().length);)"},
  {"disconnect", Statement, Rare, Mutation, "$observer.disconnect();"},

  {"click-listener", Statement, Common, Click,
   R"(@inner@[|.parentNode|.parentNode.parentNode].addEventListener("click", @callback<stray>«, { once: true@[|, capture: true] }»);)"},
  {"stop-click", Statement, Rare, Click,
   R"(@inner@[|.parentNode].addEventListener("click", (event) => event.stop@[|Immediate]Propagation());)"},
  {"scripted-click", Statement, Common, Click, R"(@inner.addEventListener("click", () => {
  «if (@counter++ >= 2) return;»
  @lines<plain,stray>
});
@inner.click();)"},
  {"user-click", Statement, Usual, Click | UserClick,
   R"(«@inner.addEventListener("@[click|mousedown|mouseup]", @callback<task>«, { once: true }»);»
@inner.parentNode.addEventListener("click", @callback<task>«, { once: true@[|, capture: true] }»);
// tickwise-click: #inner)", 0, context::RunsOnce},

  {"error-event", Statement, Usual, ErrorEvents, R"(addEventListener("error", («{ error: %reason }») => {
  «if (@counter++ >= 3) return;»
  @lines<plain,later,stray>
});)", HandlesUncaught},
  {"reported-throw", Statement, Usual, ErrorEvents | Throw, R"(@defer(() => {
  @lines<sealed,later,stray>
  «throw @reason;»
});)"},
  {"rejection-event", Statement, Usual, ErrorEvents | Reject,
   R"(addEventListener("@[unhandledrejection|rejectionhandled]", («{ reason: %reason }») => {
  «if (@counter++ >= 3) return;»
  @lines<plain,later,stray>
});)", HandlesUncaught},
  {"late-catch", Statement, Usual, ErrorEvents | Reject, R"(const &private = Promise.reject(@reason);
@defer(() => &private.catch(@callback<sealed,later,reason,stray>));)"},
});
// clang-format on

}  // namespace

std::span<const Rule> browser() { return kRules; }

}  // namespace tickwise::fuzz::rules
