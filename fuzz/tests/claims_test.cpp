#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "fuzz/claims/hunt.h"
#include "model/explore/traces.h"
#include "model/model.h"

namespace tickwise::fuzz::claims {
namespace {

using testing::HasSubstr;

struct Clauses {
  const char* variables;
  const char* premise;
  const char* conclusion;

  [[nodiscard]] auto parse() const { return parse_condition(variables, premise, conclusion); }
};

std::string verdict_on_ideal_run(const Clauses& clauses, const char* host, const char* source) {
  const History history = record_history(Program(source), find_profile(host).value(), {}, {});
  EXPECT_TRUE(history.run.finished()) << history.run.problem.message;
  const Evaluation evaluation = evaluate(std::get<Condition>(clauses.parse()), history);
  if (!evaluation.premise_occurred) return "vacuous";
  return evaluation.violations.empty() ? "holds" : "breaks";
}

TEST(Claims, WordsMeanWhatTheManualSays) {
  constexpr const char* kQueues = R"(
    setTimeout(() => { queueMicrotask(() => {}); setTimeout(() => {}, 3); }, 5);
    clearTimeout(setTimeout(() => {}, 2));
    process.nextTick(() => {});
    Promise.resolve().then(() => {}).then(() => {});)";
  constexpr const char* kCalls = R"(
    new Promise(() => console.log("in"));
    (async () => { await 1; await Promise.resolve(); await {}; await new Promise(() => {}); })();
    const target = new EventTarget();
    target.addEventListener("x", () => {});
    target.dispatchEvent(new Event("x"));)";
  struct Case {
    const char* source;
    Clauses clauses;
    const char* verdict;
    const char* host = "node";
  };
  const std::vector<Case> cases{
      {kQueues, {"tick t, reaction r", "", "t before r"}, "holds"},
      {kQueues, {"tick t, reaction r", "", "t after r"}, "breaks"},
      {kQueues, {"tick t, reaction r", "", "t waits with r"}, "breaks"},
      {kQueues, {"tick t, reaction r", "r.parent is main", "t waits with r"}, "holds"},
      {kQueues, {"reaction r", "r.parent is not main", "r.created < r.parent.started"}, "holds"},
      {kQueues, {"tick a, tick b", "", "a before b"}, "vacuous"},
      {kQueues, {"timeout t", "t.cancelled", "t.started"}, "vacuous"},
      {kQueues, {"scheduled timeout t", "t.cancelled", "not t.started and t.delay == 2"}, "holds"},
      {kQueues, {"timeout t", "t.nesting == 2", "t.waited + 2 == t.parent.delay"}, "holds"},
      {kQueues, {"timeout t", "t.nesting == 2", "t.turn == t.parent.turn + 1"}, "holds"},
      {kQueues, {"queued-microtask m", "", "m.task == m.parent and m.phase is timers"}, "holds"},
      {kQueues, {"main m", "", "m.parent is main or m.parent is not main"}, "breaks"},
      {kQueues, {"tick t", "no uncaught", "no callback c (c before t)"}, "holds"},
      {kQueues, {"tick t", "some immediate|io", "t.ended"}, "vacuous"},
      {kQueues, {"tick t", "", "t.depth == 0 or t.depth == 1 and t.depth == 2"}, "holds"},
      {kCalls,
       {"executor e, log l", "e.parent is main", "e before l before e.ended and e.depth == 1"},
       "holds"},
      {kCalls, {"async-call f", "", "f.outcome is awaited and f.parent is main"}, "holds"},
      {kCalls, {"await a", "a.parent is main", "a.awaited is primitive"}, "holds"},
      {kCalls, {"await a", "a.awaited is object", "a.parent.awaited is settled"}, "holds"},
      {kCalls, {"scheduled await a", "not a.queued", "a.awaited is pending"}, "holds"},
      {kCalls,
       {"call c, listener l", "c.name is dispatchEvent", "c before l before c.ended"},
       "holds"},
      {"requestIdleCallback(() => {});", {"hidden-task h", "", "no microtask"}, "holds", "browser"},
      {R"(scheduler.postTask(() => {}); scheduler.postTask(() => {}, { priority: "background" });)",
       {"posted-task a, posted-task b", "a.priority > b.priority",
        "a.priority is user-visible and b.priority is background and a.queued < b.queued"},
       "holds",
       "browser"},
      {R"(process.on("uncaughtException", () => {}); throw 1;)",
       {"uncaught u", "some hidden-task", "no immediate"},
       "holds"},
      // What the engine calls on the way out of a function is not that function again.
      {R"(addEventListener("message", async () => { await { get then() {} }; }); postMessage(1);)",
       {"listener l, message m", "no listener", "l.outcome is awaited and m.outcome is awaited"},
       "holds",
       "browser"},
      {R"(process.once("x", async () => ({ get then() { throw 1; } })); process.emit("x");
          process.on("unhandledRejection", console.log);)",
       {"listener l", "no listener", "l.outcome is returned"},
       "holds"},
      {"new Promise(async () => { await { get then() {} }; });",
       {"executor e, async-call f", "", "e before f and e.outcome is awaited"},
       "holds"},
      {R"(onerror = () => {}; setTimeout(() => { throw 1; });)",
       {"timeout t, listener l", "", "t.outcome is threw and l.parent == t"},
       "holds",
       "browser"},
      {R"(AbortSignal.timeout(1).addEventListener("abort", { handleEvent() {} });
          setTimeout(() => {}, 5);)",
       {"listener l", "no listener", "l.phase is timers"},
       "holds"},
      {R"(Promise.all([1]); Promise.resolve().then(() => Promise.resolve()).catch(() => {});)",
       {"reaction r", "no reaction and some hidden-job", "r.outcome is returned"},
       "holds"},
      {"Promise.resolve().finally(() => {});",
       {"reaction r", "no reaction", "r.parent is main"},
       "holds"},
      {R"(process.on("exit", () => {}); setTimeout(() => process.exit());)",
       {"timeout t, listener l", "", "l.ended < t.ended and t.ended"},
       "holds"},
      {"scheduler.postTask(() => {}, { delay: 5 });",
       {"hidden-task h, posted-task p", "", "h.waited == 5 and p.waited == 5"},
       "holds",
       "browser"},
      // A quantifier passes over what is bound, also by a name that comes later.
      {kQueues, {"main m, tick t", "no tick", "t.ended"}, "holds"},
  };
  for (const auto& one : cases) {
    EXPECT_EQ(verdict_on_ideal_run(one.clauses, one.host, one.source), one.verdict)
        << one.clauses.variables << " / " << one.clauses.premise << " / " << one.clauses.conclusion;
  }
}

TEST(Claims, NoCallbackRunsBeforeAModule) {
  const History history =
      record_history(Program("queueMicrotask(() => {});", {.goal = Goal::Module}),
                     find_profile("node-esm").value(), {}, {});
  const auto rule = Clauses{"main m, callback c", "", "m before c"}.parse();
  const Evaluation evaluation = evaluate(std::get<Condition>(rule), history);
  EXPECT_TRUE(evaluation.premise_occurred);
  EXPECT_THAT(evaluation.violations, testing::IsEmpty());
}

TEST(Claims, TheSentenceOnWhyFollowsTheOutput) {
  const auto why = [](const Clauses& clauses, const char* source) {
    const Program program(source);
    const History history = record_history(program, find_profile("browser").value(), {}, {});
    const auto condition = std::get<Condition>(clauses.parse());
    return describe(condition, history, evaluate(condition, history).violations.at(0), program);
  };
  EXPECT_EQ(
      why({"message m, reaction r", "", "m.ended < r.started"},
          R"(addEventListener("message", () => Promise.resolve().then(() => console.log("a")));
                   addEventListener("message", () => console.log("b"));
                   postMessage(1, "*");)"),
      R"(The message of line 3 started, then the promise handler of line 1 printed "a".)");
  EXPECT_EQ(why({"timeout t", "", "t.parent is task"}, "setTimeout(() => {});"),
            "The timeout of line 1 (t) ran; t.parent was the main script.");
}

TEST(Claims, TooManyCombinationsEndTheEvaluationAndBreakNothing) {
  const History history =
      record_history(Program("for (let i = 0; i < 300; i++) queueMicrotask(() => {});"),
                     find_profile("node").value(), {}, {});
  // Both hold, and a quantifier that is cut short must count as neither true nor false.
  for (const char* conclusion :
       {"no callback c (a before c before b and b before a)",
        "some callback c (c.depth == 0 and no callback d (d.depth > 0))"}) {
    const auto rule = Clauses{"callback a, callback b", "", conclusion}.parse();
    const Evaluation evaluation = evaluate(std::get<Condition>(rule), history);
    EXPECT_FALSE(evaluation.is_complete());
    EXPECT_TRUE(evaluation.premise_occurred);
    EXPECT_THAT(evaluation.violations, testing::IsEmpty());
    EXPECT_LE(evaluation.bindings_tried, kMostBindings + kMostVariables);
  }
}

TEST(Claims, MistakesNameTheirClauseAndCause) {
  const std::string deep = std::string(100, '(') + "t.ended" + std::string(100, ')');
  const std::vector<std::pair<Clauses, const char*>> cases{
      {{"tock t", "", "t.ended"}, "for: expected a kind (main, "},
      {{"tick", "", "t.ended"}, "for: expected a name"},
      {{"tick t, io t", "", "t.ended"}, "for: the name `t` is taken"},
      {{"io a, io b, io c, io d, io e, io f", "", "a.ended"}, "for: more than the limit of 5"},
      {{"tick t", "u.ended", "t.ended"}, "if: unknown name `u`"},
      {{"tick t", "t.dealy > 1", "t.ended"}, "but found `dealy`"},
      {{"tick t", "t.delay = 1", "t.ended"}, "if: `=` is no comparison"},
      {{"tick t", "t.delay > 1.5", "t.ended"}, "if: expected `and` or `or`, but found `.`"},
      {{"tick t", "t.delay > 99999999999", "t.ended"}, "if: expected a whole number"},
      {{"tick t", "", "t.started < 3"}, "then: cannot compare a moment with a number"},
      {{"tick t", "", "t.phase is lunch"}, "then: expected a phase"},
      {{"tick t", "", "t.delay"}, "then: expected a comparison"},
      {{"tick t", "", "(t.ended"}, "then: expected `)`, but found the end"},
      {{"tick t", "", deep.c_str()}, "then: nested deeper"},
  };
  for (const auto& [clauses, message] : cases) {
    const Mistake mistake = std::get<Mistake>(clauses.parse());
    EXPECT_THAT(mistake.clause + ": " + mistake.cause, HasSubstr(message));
  }
}

TEST(Claims, TracesThatPrintTheSameAreKeptApart) {
  const Profile node = find_profile("node").value();
  const Program program("setTimeout(() => {}, 1); setImmediate(() => {});");
  const auto order =
      std::get<Condition>(Clauses{"timeout t, immediate i", "", "t before i"}.parse());
  const explore::TraceListing listing =
      explore::list_traces(program, host_of(node), {}, run(program, node));
  std::set<bool> outcomes;
  for (const explore::Timing& timing : listing.timings) {
    const History history = record_history(program, node, {}, timing.schedule);
    outcomes.insert(evaluate(order, history).violations.empty());
  }
  EXPECT_TRUE(listing.is_complete);
  EXPECT_THAT(outcomes, testing::ElementsAre(false, true));
}

TEST(Claims, TurnsOfTheLoopTellTracesApartOnlyIfAsked) {
  const Profile node = find_profile("node").value();
  const Program program("setTimeout(() => {}, 1); setImmediate(() => {});");
  const auto count = [&](bool apart) {
    return explore::list_traces(program, host_of(node), {}, run(program, node),
                                {.tells_turns_apart = apart})
        .timings.size();
  };
  EXPECT_EQ(count(false), 2);
  EXPECT_GT(count(true), 2);
}

Counterexample refute(const Clauses& clauses, const char* host, std::uint64_t seed = 1) {
  return hunt(std::get<Condition>(clauses.parse()), find_profile(host).value(), seed, 10'000)
      .counterexample.value();
}

TEST(Claims, ProgramsUseTheDelaysThatAClaimNames) {
  const Counterexample found = refute(
      {"timeout t, immediate i", "t.parent == i.parent and t.delay == 250", "i before t"}, "node");
  EXPECT_THAT(found.source.text, HasSubstr(", 250)"));
  EXPECT_TRUE(found.is_race);
}

TEST(Claims, ACounterexampleLosesTheGeneratorsGuards) {
  const Counterexample found =
      refute({"mutation m, reaction r", "m waits with r", "r before m"}, "browser");
  EXPECT_THAT(found.source.text, testing::Not(testing::ContainsRegex("n[0-9]|subtree")));
  EXPECT_THAT(found.order.run.output.text, testing::AnyOf("a\nb\n", "b\na\n"));
  EXPECT_FALSE(found.is_race);
}

TEST(Claims, ACallbackThatNeverRunsStillHasALogToMiss) {
  for (const char* variable : {"scheduled reaction r", "scheduled await r", "scheduled tick r"}) {
    const Counterexample found = refute({variable, "r.queued", "r.started"}, "node");
    EXPECT_THAT(found.source.text, HasSubstr("console.log")) << variable;
    EXPECT_EQ(found.order.run.output.text, "") << found.source.text;
  }
}

// Each has a long way to break it that is found first, or needs several rare things at once.
TEST(Claims, HardRulesFallToShortProgramsFromEverySeed) {
  const std::vector<Clauses> rules{
      {"timeout a, timeout b", "a.queued < b.queued and a.delay == b.delay", "a before b"},
      {"process-event a", "a.name is exit", "no process-event b (b.name is exit)"},
      {"interval a, timeout b", "a.queued < b.queued and a.delay == b.delay", "a before b"},
      {"timer a, microtask m, timer b", "m.parent == a and a before b", "m before b"},
      {"timeout a, timeout b", "a.delay == 100 and b.delay == 50",
       "b before a or b.parent != a.parent"}};
  for (const Clauses& rule : rules) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      const Counterexample found = refute(rule, "node", seed);
      EXPECT_TRUE(found.output_is_proof) << rule.premise;
      EXPECT_LE(std::ranges::count(found.source.text, '\n'), 8) << found.source.text;
    }
  }
}

TEST(Claims, OnlyProgramsExploredInFullCountAsEvidence) {
  const auto rule = Clauses{"main m", "", "m.ended"}.parse();
  const HuntReport report = hunt(std::get<Condition>(rule), find_profile("node").value(), 1, 200);
  EXPECT_EQ(report.programs, 200);
  EXPECT_LE(report.with_premise, 200);
  EXPECT_GT(report.traces, report.programs);
}

TEST(Claims, ACounterexampleIsShortAndItsOutputShowsTheBreach) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Counterexample found =
        refute({"tick t, reaction p", "t waits with p", "t before p"}, "node", seed);
    EXPECT_TRUE(found.output_is_proof);
    EXPECT_LE(std::ranges::count(found.source.text, '\n'), 8) << found.source.text;
    EXPECT_GE(std::ranges::count(found.order.run.output.text, '\n'), 2) << found.source.text;
  }
}

}  // namespace
}  // namespace tickwise::fuzz::claims
