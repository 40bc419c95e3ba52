// Runs that do not finish, and runs that need the collector to.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ctime>

#include "model/model.h"

namespace tickwise {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::StartsWith;

tickwise::Run run_on_node(std::string_view source, const Limits& limits = {.steps = 4'000'000}) {
  return run(Program(source), find_profile("node").value_or(Profile{}), {.limits = limits});
}

TEST(Waiting, IsWhatAnExitCutOff) {
  const auto waiting_after = [](const std::string& source) {
    return run(Program(source), find_profile("node").value()).waiting;
  };
  EXPECT_THAT(waiting_after("setTimeout(() => {}, 5);\nsetImmediate(() => process.exit());"),
              ElementsAre(Field(&Waiting::kind, TaskKind::Timeout)));
  EXPECT_THAT(waiting_after("setTimeout(() => {}, 5);"), ElementsAre());
}

// A look at the whole state in each call would take minutes.
TEST(Endless, IsNotLookedForInEveryCallWhenTheStateIsLarge) {
  const std::clock_t start = std::clock();
  const tickwise::Run result = run_on_node(R"js(
    const large = new Array(500000).fill(0);
    function fill(from) { for (let i = from; i < from + 300; i++) large[i] += i; }
    for (let from = 0; from < 450000; from += 300) fill(from);
    console.log(large[449999]);
  )js");
  EXPECT_EQ(result.output.text, "449999\n");
  EXPECT_LT((std::clock() - start) / CLOCKS_PER_SEC, 20);
}

TEST(Endless, IsProvedWhereTheStateRepeats) {
  for (const char* source : {
           "for (;;) {}",
           "for (let i = 0; ; i++) console.log(`line ${i}`)",
           "let on = false; while (true) on = !on",
           "function again() { queueMicrotask(again) } again()",
           "let n = 0; function again() { console.log('n', ++n); process.nextTick(again) } again()",
           "let n = 0, last; (function f() { last = 'n' + n++; Promise.resolve().then(f) })()",
           "(function f() { process.nextTick(() => queueMicrotask(f)) })()",
           "(async () => { while (true) await null })()",
           "(async () => { for (;;) try { await Promise.reject(0) } catch {} })()",
           "(function f() { setImmediate(f) })()",
           "(function f() { setImmediate(f) })(); setInterval(() => {}, 2)",
           "let n = 0; setInterval(() => console.log(n++), 1000); setInterval(() => {}, 300)",
           "setInterval(() => console.log(Date.now()), 10); setTimeout(() => {}, 5000)",
           "process.on('beforeExit', () => setTimeout(() => {}))",
       }) {
    EXPECT_EQ(run_on_node(source).problem.status, Status::Endless) << source;
  }
}

TEST(Endless, IsNotClaimedOfALongRunThatEnds) {
  for (const char* source : {
           "for (let i = 0; i < 100000; i += 1);",
           "let n = 0; (function f() { if (++n % 50000) queueMicrotask(f) })()",
           "let n = 0; (function f() { if (`${n++}`.length < 5) process.nextTick(f) })()",
           "let a = 0, b = 0; while (b < 9) { a++; b = Math.floor(a / 9000) }",
           "const stop = { 20000: true }; for (let i = 0; !stop[i]; i++);",
           "const every = setInterval(() => {}, 1); setTimeout(() => clearInterval(every), 9000)",
           "let done; setTimeout(() => done = 1, 90); (function f() { done || setImmediate(f) })()",
           "const end = Date.now() + 2000; while (Date.now() < end);",
           "const t = Date.now() + 900; (function f() { Date.now() < t && queueMicrotask(f) })()",
           "Array(600).fill().forEach(() => { for (const _ of 'x'.repeat(100)); })",
       }) {
    const tickwise::Run result = run_on_node(source, {});
    EXPECT_EQ(result.problem.status, Status::Finished) << source << ": " << result.problem.message;
  }
}

TEST(Endless, ShowsWhatPrintedAndWhatNeverRan) {
  const tickwise::Run result = run_on_node(
      "console.log('start');\nsetTimeout(() => {});\nlet done;\ntry { while (!done); } finally {}");
  EXPECT_EQ(result.problem.status, Status::Endless);
  EXPECT_EQ(result.problem.position.line, 4U);
  EXPECT_EQ(result.output.text, "start\n");
  EXPECT_THAT(result.waiting, ElementsAre(Field(&Waiting::kind, TaskKind::Timeout)));
  EXPECT_EQ(result.waiting.at(0).position.line, 2U);
}

TEST(Limit, IsNamedAndCannotBeCaught) {
  const auto message = [](const std::string& body, const Limits& limits) {
    const tickwise::Run result = run_on_node("try { " + body + " } catch { }", limits);
    EXPECT_EQ(result.problem.status, Status::Limit) << body;
    return result.problem.message;
  };
  EXPECT_THAT(message("for (let i = 0; i >= 0; i++);", {.steps = 9000}), StartsWith("steps"));
  EXPECT_THAT(message("for (const a = []; ; ) a.push({})", {.heap_bytes = 4 << 20}),
              StartsWith("heap_bytes"));
  EXPECT_THAT(message("for (let i = 0; i < 1e6; i++) console.log(i)", {.output_bytes = 999}),
              HasSubstr("output_bytes exceeded the limit of 999"));
}

// Each makes far more garbage than the heap holds, while every kind of queue has something in it.
TEST(Collector, KeepsWhatIsStillNeeded) {
  const tickwise::Run result = run_on_node(R"js(
    const churn = () => Array.from({ length: 300 }, (_, i) => ({ i, text: 'x'.repeat(70) + i }));
    const kept = new Map();
    async function* source() { for (let i = 0; i < 40; i++) yield churn()[i].text.slice(70); }
    const symbol = Symbol('key' + kept.size);
    let text = '';
    for (let i = 0; i < 40; i++) {
      const timer = setTimeout((label) => {
        process.nextTick(() => { churn(); clearTimeout(timer); });
        setImmediate((more) => { churn(); text += more; }, label + churn().length);
      }, 1 + (i % 3), 'n' + i);
    }
    (async () => {
      for await (const item of source()) kept.set(item, { [symbol]: await Promise.all([item]) });
    })();
    process.on('exit', () => console.log(kept.get('39')[symbol][0], symbol.description, text.length));
  )js",
                                           {.heap_bytes = 2 << 20});
  EXPECT_EQ(result.problem.message, "");
  EXPECT_EQ(result.output.text, "39 key0 230\n");
}

}  // namespace
}  // namespace tickwise
