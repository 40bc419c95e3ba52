// The constructs of Node's loop: modules, ticks, timers, immediates, file reads and busy waits.
#include "fuzz/language/rules.h"

namespace tickwise::fuzz::rules {
namespace {

// clang-format off
constexpr auto kRules = std::to_array<Rule>({
  {"module", Program, Usual, Module, "@lines<top,module>"},
  {"module-with-await", Program, Usual, Module | TopLevelAwait, "@lines<topAwait,module>"},

  {"microtask", Statement, Common, Microtask, "queueMicrotask(@callback<task>);", Defers},
  {"defer-by-microtask", Defer, Usual, Microtask, "queueMicrotask"},
  {"microtask-ruler", Statement, Rare, Microtask, R"(queueMicrotask(function step(i = 1) {
  console.log("@label", i);
  if (i < @[2|3|5]) queueMicrotask(() => step(i + 1));
});)", StepLogger},

  {"tick", Statement, Common, Tick, "process.nextTick(@callback<task>);", Basic | Defers},
  {"tick-with-argument", Statement, Rare, Tick, "process.nextTick(@callback<task,value>, 1);"},
  {"defer-by-tick", Defer, Usual, Tick, "process.nextTick", Basic},
  {"starve", Statement, Rare, Starvation | Tick | Microtask, R"((function spin(left) {
  if (left > 0) @[process.nextTick|queueMicrotask|(left % 2 ? process.nextTick : queueMicrotask)](() => spin(left - 1));
  else console.log("@label");
})(@[3|600]);)"},

  {"delay", Delay, Common, 0, "@[1|0|2|3|1|2|5|10]"},
  {"fractional-delay", Delay, Rare, OddDelay, "@[1.5|0.5|1.9|2.5]"},
  {"invalid-delay", Delay, Rare, OddDelay, R"(@[undefined|null|"2"|-1|NaN])"},
  {"timeout", Statement, Common, Timeout,
   "[[const &timer = ]]setTimeout(@callback<task>, @delay);", Basic | Defers},
  {"timeout-with-argument", Statement, Rare, Timeout,
   "[[const &timer = ]]setTimeout(@callback<task,value>, @delay, 1);"},
  {"defer-by-timeout", Defer, Usual, Timeout, "setTimeout", Basic},
  {"sleep", Promise, Usual, Timeout, "new Promise((%resolve) => setTimeout(%resolve, @delay))"},
  {"interval", Statement, Usual, Interval, R"(const &timer = setInterval(() => {
  if (++@counter >= @[2|3|1]) clearInterval(&timer);
  @lines<plain,later,stray>
}, @delay);)"},
  {"single-interval", Statement, Usual, Interval, R"(const &timer = setInterval(() => {
  clearInterval(&timer);
  @lines<plain,later,stray>
}, @delay);)", Defers},
  {"clear-timer", Statement, Common, Clear, "@[clearTimeout|clearInterval]($timer);"},
  {"unref-timer", Statement, Usual, Ref, "$timer.@[unref|ref|unref]();"},
  {"unreferenced-timeout", Statement, Rare, Timeout | Ref,
   "[[const &timer = ]]setTimeout(@callback<task>, @delay).unref();"},
  {"refresh", Statement, Rare, Refresh, "$timer.refresh();", 0, context::RunsOnce},
  {"counted-refresh", Statement, Usual, Refresh, "«if (@counter++ < @[1|2]) »$timer.refresh();"},
  {"refresh-later", Statement, Common, Refresh,
   "«if (@counter++ < 1) »@defer(() => $timer.refresh());"},

  {"immediate", Statement, Common, Immediate,
   "[[const &immediate = ]]setImmediate(@callback<task>);", Basic | Defers},
  {"immediate-with-argument", Statement, Rare, Immediate,
   "[[const &immediate = ]]setImmediate(@callback<task,value>, 1);"},
  {"defer-by-immediate", Defer, Usual, Immediate, "setImmediate", Basic},
  {"clear-immediate", Statement, Common, Clear, "clearImmediate($immediate);"},
  {"unref-immediate", Statement, Usual, Ref, "$immediate.@[unref|ref|unref]();"},
  {"unreferenced-immediate", Statement, Rare, Immediate | Ref,
   "[[const &immediate = ]]setImmediate(@callback<task>).unref();"},
  {"turn-ruler", Statement, Rare, Immediate, R"(setImmediate(function turn(i = 1) {
  console.log("@label", i);
  if (i < @[2|3|5]) setImmediate(turn, i + 1);
});)", StepLogger},

  {"promise-timeout", Promise, Usual, PromiseTimers, "@timers.setTimeout(@[1|0|2|3|5], 1)"},
  {"promise-immediate", Promise, Usual, PromiseTimers, "@timers.setImmediate(@value)"},
  {"scheduler", Promise, Rare, PromiseTimers, "@timers.scheduler.@[yield()|wait(1)|wait(2)]"},
  {"unreferenced-promise-timer", Statement, Rare, PromiseTimers | Ref,
   "@timers.@[setImmediate(|setTimeout(1, |setTimeout(3, ]1, { ref: false }).then(@callback<later,stray>);"},
  {"promise-interval", Statement, Rare, PromiseTimers | Interval | Timeout | ForAwait,
   R"(for await (const %value of @timers.setInterval(@[1|2|3], 1)) {
  if (@counter++ >= @[1|2]) break;
  @lines<sealed>
  await new Promise((go) => setTimeout(go, @delay));
})", Pauses, context::Await},
  // A body that may wait for ever must not leave an interval that keeps the loop alive.
  {"unreferenced-promise-interval", Statement, Rare, PromiseTimers | Interval | ForAwait | Ref,
   R"(for await (const %value of @timers.setInterval(@[1|2|3], 1, { ref: false })) {
  if (@counter++ >= @[1|2]) break;
  @lines<loop>
})", Pauses, context::Await},
  {"abortable-timer", Statement, Common, PromiseTimers | Abort,
   "@timers.@[setImmediate(|setTimeout(1, |setTimeout(3, ]1, { signal: $controller.signal }).then(@callback<later,stray>, @callback<later,reason,stray>);"},
  {"abortable-wait", Promise, Rare, PromiseTimers | Abort,
   "@timers.scheduler.wait(@[1|3], { signal: $controller.signal })", Throws},
  {"abortable-interval", Statement, Rare, PromiseTimers | Interval | ForAwait | Abort | Try, R"(try {
  for await (const %value of @timers.setInterval(@[1|2], 1, { signal: AbortSignal.timeout(@[1|3|5]), ref: false })) {
    if (@counter++ >= 2) break;
    @lines<loop,caught>
  }
} catch (%reason) @block)", Pauses, context::Await},
  {"timer-with-deadline", Promise, Rare, PromiseTimers | Abort,
   "@timers.setTimeout(@[1|2|3], 1, { signal: AbortSignal.@[abort()|timeout(1)|timeout(2)] })",
   Throws},

  {"read-file", Statement, Common, ReadFile, "@fs.readFile(@file, @callback<task>);", Defers},
  {"read-text", Statement, Rare, ReadFile,
   R"(@fs.readFile(@file, @["utf8"|{ encoding: "utf8" }], @callback<task>);)"},
  {"read-at-once", Statement, Rare, ReadFile, "@fs.readFileSync(@file);"},
  {"read-file-promise", Promise, Usual, ReadFile,
   "@fs.promises.readFile(@file).then(() => @block<plain,arrow,later>)"},

  {"date-wait", Statement, Usual, DateWait, R"(const &private = Date.now() + @[1|2|3|6];
while (Date.now() < &private) {})"},
  // Whole milliseconds would leave the last look to floating-point rounding.
  {"performance-wait", Statement, Usual, PerformanceWait,
   R"(const &private = performance.now() + @[0.5|1.5|2.5|5.5];
while (performance.now() < &private) {})"},
});
// clang-format on

}  // namespace

std::span<const Rule> node_loop() { return kRules; }

}  // namespace tickwise::fuzz::rules
