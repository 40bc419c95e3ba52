// The counts of jobs here are the rounds that the corpus measures on real runtimes.
#include "model/explain/explain.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>

namespace tickwise::explain {
namespace {

using Type = Step::Type;

Explanation explained(std::string_view source, std::string_view host = "node",
                      const Options& options = {}) {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): a wrong name fails the test by throwing
  return explain(Program(source), find_profile(host).value(), options);
}

// What `describe` says of each step of that type.
template <typename Describe>
std::string each(const Explanation& explanation, Type type, Describe describe) {
  std::string text;
  for (const Step& step : explanation.steps) {
    if (step.type == type) text += (text.empty() ? "" : " | ") + std::string(describe(step));
  }
  return text;
}

struct Example {
  std::string_view source;
  std::string_view expected;
  std::string_view host = "node";
};

TEST(Explain, NamesEveryJob) {
  for (const auto& [source, expected, host] : std::initializer_list<Example>{
           {"new Promise(r => r(Promise.resolve())).then(() => {})",
            "(call then on the inner promise) | (adopt the inner result) | then handler"},
           {"Promise.resolve().catch(() => {}).then(() => {})",
            "(pass the value on) | then handler"},
           {"Promise.reject().then(() => {}).catch(() => {})",
            "(pass the rejection on) | catch handler"},
           {"Promise.resolve().finally(() => {}).then(() => {})",
            "finally handler | (finally hands the result on) | (call then on the inner promise) | "
            "(adopt the inner result) | then handler"},
           {"Promise.all([1]); Promise.race([1]); Promise.any([1]); Promise.allSettled([1])",
            "(Promise.all takes a result) | (Promise.race takes a result) | "
            "(Promise.any takes a result) | (Promise.allSettled takes a result)"},
           {"new Promise(r => Promise.resolve().then(r))", "then handler"},
           {"(async () => { for await (const x of []); })()",
            "(unwrap a sync iterator's value) | code after await"},
           {"(async function* () {})().return()", "(async generator's return)"},
           {"Array.fromAsync({length: 1})", "(Array.fromAsync goes on)"},
           {"export {}", "(module loader) | (module loader) | (module loader) | (module loader)"},
           {"requestIdleCallback(() => {})", "(start an idle period) | idle callback", "browser"},
       }) {
    Explanation explanation = explained(source, host);
    std::erase_if(explanation.steps, [](const Step& step) { return step.running == 0; });
    const auto title = [&](const Step& step) {
      const Description& job = explanation.tasks.at(step.running.value_or(0)).description;
      return job.is_hidden ? '(' + job.title + ')' : job.title;
    };
    EXPECT_EQ(each(explanation, Type::Begin, title), expected) << source;
  }
}

TEST(Explain, GivesTheRuleThatMadeEachTaskNext) {
  for (const auto& [source, expected, host] : std::initializer_list<Example>{
           {"queueMicrotask(() => {}); process.nextTick(() => {}); process.nextTick(() => {})",
            "script-first | ticks-first | ticks-in-order | microtasks-after-ticks"},
           {"queueMicrotask(() => process.nextTick(() => {})); queueMicrotask(() => {})",
            "script-first | microtasks-after-ticks | microtasks-before-new-ticks | "
            "ticks-after-microtasks"},
           {"setTimeout(() => setImmediate(() => {})); process.on('exit', () => {})",
            "script-first | timer-due | immediates-in-order | process-ends"},
           {"const spin = n => { const end = Date.now() + n; while (Date.now() < end); }, f = () "
            "=> {};"
            "setTimeout(f, 10); spin(15); setTimeout(f, 1); setTimeout(f, 10); spin(20)",
            "script-first | timer-due | timer-list | timer-due"},
           {"setImmediate(() => process.nextTick(() => {})); setImmediate(() => {})",
            "script-first | immediates-in-order | drain-skipped | ticks-first", "node@10"},
           {"requestAnimationFrame(() => queueMicrotask(() => {}))",
            "script-first | rendering-opportunity | frame-callbacks | microtask-checkpoint",
            "browser"},
       }) {
    const auto rule = [](const Step& step) { return step.rule; };
    EXPECT_EQ(each(explained(source, host), Type::Begin, rule), expected) << source;
  }
}

TEST(Explain, KnowsTheStackAtEachPrint) {
  for (const auto& [source, expected, host] : std::initializer_list<Example>{
           {"function a() { [1].forEach(b) }\nfunction b() { console.log() }\na()",
            "(top level):3 a:1 [1].forEach:0 b:2 console.log:0 "},
           {"async function a() {\nawait 0;\nconsole.log() }\na()", "a:3 console.log:0 "},
           {"function a() { throw 1 }\ntry { a() } catch { console.log() }",
            "(top level):2 console.log:0 "},
           {"function* a() { console.log() }\na().next()",
            "(top level):2 next:0 a:1 console.log:0 "},
           {"new Promise(function a() { console.log() })",
            "(top level):1 new Promise:0 a:1 console.log:0 "},
       }) {
    const auto stack = [](const Step& step) {
      std::string text;
      for (const StackEntry& entry : step.stack) {
        text += entry.name + ':' + std::to_string(entry.position.line) + ' ';
      }
      return text;
    };
    EXPECT_EQ(each(explained(source, host), Type::Print, stack), expected) << source;
  }
}

TEST(Explain, TellsWhoQueuedATask) {
  const Explanation explanation =
      explained("let go;\nnew Promise(r => go = r).then(() => {});\nsetTimeout(() => {\ngo() })");
  EXPECT_EQ(each(explanation, Type::Begin, [](const Step& step) { return step.origin; }),
            "Queued by #0 (script) at line 3. | Queued by #2 (timeout) at line 4.");
}

TEST(Explain, PutsAStallBeforeTheTimerThatItDelays) {
  const Explanation explanation = explained("setTimeout(() => {}, 5)", "node",
                                            {.schedule = {.stalls = {{0, 2 * kMillisecond}}}});
  const auto clock = [](const Step& step) { return std::to_string(step.clock_ms); };
  EXPECT_EQ(explanation.steps.at(1).type, Type::Stall);
  EXPECT_EQ(each(explanation, Type::Queue, clock), "2");
  EXPECT_EQ(each(explanation, Type::Wait, clock), "7");
  EXPECT_EQ(explanation.tasks.at(1).due_ms, 7);
}

TEST(Explain, FoldsALongComputationAndCutsALongRun) {
  const Explanation folded =
      explained("const f = n => n < 2 ? n : f(n - 1) + f(n - 2); console.log(f(20))");
  const auto calls = std::ranges::count(folded.steps, Type::Call, &Step::type);
  const auto amount = [calls](const Step& step) { return std::to_string(calls + step.amount); };
  EXPECT_EQ(each(folded, Type::Folded, amount), "21891");
  EXPECT_FALSE(folded.is_cut);

  const Explanation cut = explained("for (;;) setTimeout(() => {})", "node", {.most_steps = 100});
  EXPECT_TRUE(cut.is_cut);
  ASSERT_EQ(cut.steps.size(), 100);
  EXPECT_EQ(cut.steps.back().queues.at(0).length, 99);
  EXPECT_EQ(cut.steps.back().queues.at(0).first.size(), QueueState::kMostListed);
}

}  // namespace
}  // namespace tickwise::explain
