// The differential step against real Node, and against Node with planted faults.
#include "fuzz/differential/step.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fuzz/differential/lines.h"
#include "fuzz/differential/trials.h"
#include "fuzz/generate/generator.h"
#include "fuzz/read/reader.h"

namespace tickwise::fuzz {
namespace {

using oracle::Job;
using oracle::Observation;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using Result = Comparison::Result;

using Fault = std::function<void(const Job&, Process, Observation&)>;

// Real Node with a fault in what it reports. Its worker also stands in for fresh processes, which
// keeps the tests quick.
class FaultyNode : public oracle::Oracle {
 public:
  explicit FaultyNode(Fault fault) : fault_(std::move(fault)) {}

  [[nodiscard]] const oracle::RuntimeInfo& info() const override { return info_; }
  std::vector<Observation> run(std::span<const Job> jobs) override {
    return observe(jobs, Process::Worker);
  }
  std::vector<Observation> run_fresh(std::span<const Job> jobs) override {
    return observe(jobs, Process::Fresh);
  }
  void restart_worker() override { node_->restart_worker(); }
  void lose_controlled_clock() { info_.has_controlled_clock = false; }

 private:
  std::vector<Observation> observe(std::span<const Job> jobs, Process process) {
    std::vector<Observation> observations = node_->run(jobs);
    for (std::size_t i = 0; i < jobs.size(); ++i) fault_(jobs[i], process, observations[i]);
    return observations;
  }

  Fault fault_;
  std::unique_ptr<oracle::Oracle> node_ = oracle::open_oracle({});
  oracle::RuntimeInfo info_ = node_->info();
};

bool uses(const Job& job, std::string_view word) {
  return job.source.find(word) != std::string::npos;
}

struct Outcome {
  Tally tally;
  std::deque<Finding> findings;

  [[nodiscard]] std::vector<std::string> causes() const {
    std::vector<std::string> texts;
    texts.reserve(findings.size());
    for (const Finding& finding : findings) texts.push_back(finding.cause.text());
    return texts;
  }
};

Comparer comparer_for(oracle::Oracle& runtime, const Limits& limits = kGeneratedLimits) {
  return {runtime, profile_of(runtime.info()), limits};
}

Outcome fuzz(const Builds& builds, StepOptions options, std::uint64_t programs) {
  const Generator generator(builds.tested().profile());
  const std::uint64_t seed = options.seed;
  Step step(builds, std::move(options));
  for (std::uint64_t index = 0; step.programs_taken() < programs; ++index)
    step.submit(generator.generate(seed, index), index);
  step.finish();
  return {step.tally(), step.findings()};
}

Outcome fuzz(oracle::Oracle& runtime, Check check, std::uint64_t programs, std::uint64_t seed = 1,
             const Limits& limits = kGeneratedLimits) {
  return fuzz(Builds(comparer_for(runtime, limits)), {.checks = {check}, .seed = seed}, programs);
}

Outcome judge_each(oracle::Oracle& runtime, std::initializer_list<const char*> sources,
                   TriageOptions triage) {
  Step step(Builds(comparer_for(runtime)), {.checks = {Check::Ideal}, .triage = std::move(triage)});
  for (const char* source : sources) step.submit(read_program(source), 0);
  step.finish();
  return {step.tally(), step.findings()};
}

Fault extra_line_with(const std::string& word, const std::string& line = "extra\n") {
  return [=](const Job& job, Process, Observation& observed) {
    if (uses(job, word)) observed.output.text += line;
  };
}

TEST(Step, NodePassesEveryCheck) {
  const auto node = oracle::open_oracle({});
  constexpr PerCheck<std::uint64_t> kPrograms{{1000, 300, 30, 20, 4}};
  for (const Check check : kChecks) {
    SCOPED_TRACE(name_of(check));
    const Outcome outcome = fuzz(*node, check, kPrograms[check]);
    for (const Finding& finding : outcome.findings)
      ADD_FAILURE() << finding.cause.text() << '\n' << finding.difference.program.source.text;
    EXPECT_GE(outcome.tally.checks[check].programs, kPrograms[check] * 95 / 100);
    EXPECT_EQ(outcome.tally.programs + outcome.tally.inconclusive, kPrograms[check]);
  }
}

TEST(Step, ALateMicrotaskIsOneSmallFindingWithOneIdForEverySeed) {
  const auto node = oracle::open_oracle({.preload = TICKWISE_FUZZ_TESTS "/late-microtask.cjs"});
  for (const std::uint64_t seed : {1, 2, 3}) {
    const Outcome outcome = fuzz(*node, Check::Ideal, 100, seed);
    ASSERT_THAT(outcome.causes(), ElementsAre("order: microtask"));
    const Finding& finding = outcome.findings.front();
    EXPECT_EQ(finding.id, "51a83bf01a30");
    EXPECT_TRUE(finding.fully_reduced);
    EXPECT_LE(lines_of(finding.difference.program.source.text).size(), 8U);
    EXPECT_GT(finding.hits, 10U);
  }
}

TEST(Step, ACommonFaultDoesNotHideARareOne) {
  FaultyNode node([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick") || uses(job, "Promise.any")) observed.output.text += "extra\n";
  });
  EXPECT_THAT(fuzz(node, Check::Ideal, 200).causes(),
              UnorderedElementsAre("extra line: tick", "extra line: any"));
}

TEST(Step, APlantedFaultIsReducedToItsFeatureWhateverShowsIt) {
  const std::vector<std::pair<std::string, Features>> cases{
      {"finally-skips-jobs", feature::Finally},
      {"resolvers-adopt-early", feature::WithResolvers},
  };
  for (const auto& [fault, cause] : cases) {
    const auto node =
        oracle::open_oracle({.preload = TICKWISE_FUZZ_TESTS "/faults/shallow/" + fault + ".cjs"});
    const Outcome outcome = fuzz(*node, Check::Ideal, 600, 101);
    ASSERT_THAT(outcome.causes(), testing::SizeIs(1));
    EXPECT_EQ(outcome.findings.front().cause.features, cause);
  }
}

TEST(Cause, HadOneIdForEveryWrongOutputAndHasOneForEachNow) {
  using enum report::Divergence::Kind;
  const Cause order{{.divergence = Order}, feature::Microtask};
  const Cause repeated{{.divergence = Repeated}, feature::Microtask};
  EXPECT_EQ(order.id(), "51a83bf01a30");
  EXPECT_EQ(repeated.early_id(), order.id());
  EXPECT_NE(repeated.id(), order.id());
  EXPECT_NE((Cause{{Symptom::Crash}, feature::Microtask}.early_id()), order.id());
}

TEST(Step, WhatOnlyTheWorkerShowsIsFlakyAndFailsTheRunIfItKeepsComing) {
  FaultyNode node([](const Job& job, Process process, Observation& observed) {
    if (process == Process::Worker && uses(job, "nextTick")) observed.output.exit_code = 99;
  });
  const Outcome once = judge_each(node, {"process.nextTick(() => {});"}, {});
  ASSERT_THAT(once.causes(), ElementsAre("flaky exit-code: tick"));
  EXPECT_FALSE(once.findings.front().fails_the_run());
  EXPECT_TRUE(fuzz(node, Check::Ideal, 100).findings.front().fails_the_run());
}

TEST(Step, AnAuditFindsWhatTheWorkerHides) {
  FaultyNode node([](const Job&, Process process, Observation& observed) {
    if (process == Process::Fresh) observed.output.exit_code = 99;
  });
  Comparer comparer(node, profile_of(node.info()));
  Step step(Builds{comparer}, {.checks = {Check::Ideal, Check::Audit}});
  step.submit(Generator(comparer.profile()).generate(1, 0), 0);
  step.finish();
  ASSERT_EQ(step.findings().size(), 1U);
  EXPECT_EQ(step.findings().front().difference.check, Check::Audit);
  EXPECT_FALSE(step.findings().front().is_flaky());
  EXPECT_EQ(step.tally().programs, 1U);
}

TEST(Step, ACrashOrAHangIsAFindingWithItsStandardError) {
  FaultyNode node([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick"))
      observed = {.ending = oracle::Ending::Crashed, .standard_error = "last words"};
    else if (uses(job, "setImmediate(() =>"))
      observed = {.ending = oracle::Ending::TimedOut, .standard_error = "last words"};
  });
  const Outcome outcome = fuzz(node, Check::Ideal, 40);
  EXPECT_THAT(outcome.causes(), UnorderedElementsAre("crash: tick", "hang: immediate"));
  for (const Finding& finding : outcome.findings)
    EXPECT_EQ(finding.difference.comparison.observed.standard_error, "last words");
}

TEST(Step, AFeatureThatOnlyChangesTheSymptomIsNoCauseOfItsOwn) {
  // With a rejection the model expects the same exit code, so only the lines are wrong.
  FaultyNode node([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick")) observed.output = {.exit_code = 1};
  });
  const Outcome outcome = fuzz(node, Check::Ideal, 100);
  ASSERT_EQ(outcome.findings.size(), 1U) << testing::PrintToString(outcome.causes());
  EXPECT_EQ(outcome.findings.front().cause.features, feature::Tick);
}

constexpr const char* kTick = "process.nextTick(() => {});";

TriageOptions accepting_what(oracle::Oracle& runtime, const char* source) {
  const Finding found = judge_each(runtime, {source}, {}).findings.at(0);
  return {.known = {{found.id, true, {found.difference}}}};
}

TEST(Step, AnAcceptedFindingExcusesOnlyWhatItPrintedThen) {
  FaultyNode accepted(extra_line_with("nextTick"));
  FaultyNode another(extra_line_with("nextTick", "other\n"));
  const TriageOptions known = accepting_what(accepted, kTick);
  const char* larger = "setImmediate(() => process.nextTick(() => console.log('')));";
  EXPECT_FALSE(judge_each(accepted, {larger}, known).findings.at(0).fails_the_run());
  const Finding swapped = judge_each(another, {larger}, known).findings.at(0);
  EXPECT_TRUE(swapped.fails_the_run());
  EXPECT_NE(swapped.id, known.known.front().id);
}

TEST(Step, AnAcceptedFindingDoesNotExcuseASecondFaultInTheSameProgram) {
  FaultyNode one(extra_line_with("nextTick"));
  FaultyNode both([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick") || uses(job, "Promise.any")) observed.output.text += "extra\n";
  });
  const Outcome outcome = judge_each(both, {"process.nextTick(() => {}); Promise.any([1]);"},
                                     accepting_what(one, kTick));
  const auto failing = std::ranges::find_if(outcome.findings, &Finding::fails_the_run);
  ASSERT_NE(failing, outcome.findings.end());
  EXPECT_EQ(failing->cause.features, feature::Any);
}

TEST(Step, WhatTheLastGoodBuildPrintsTooIsOldAndWhatOnlyItPrintsIsAFix) {
  FaultyNode now([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick")) observed.output.text += "old\n";
    if (uses(job, "setImmediate(() =>")) observed.output.text += "new\n";
  });
  FaultyNode before([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick")) observed.output.text += "old\n";
    if (uses(job, "setImmediate(() =>")) observed.output.text += "new\n";
    if (uses(job, "queueMicrotask")) observed.output.exit_code = 9;
  });
  FaultyNode without_new(extra_line_with("nextTick", "old\n"));
  const auto against = [&](oracle::Oracle& last_good, StepOptions options = {}) {
    options.checks = {Check::Ideal};
    return fuzz(Builds(comparer_for(now), comparer_for(last_good)), std::move(options), 200);
  };
  const Outcome same = against(now);
  EXPECT_THAT(same.causes(), IsEmpty());
  EXPECT_GT(same.tally.old, 20U);
  EXPECT_THAT(against(without_new).causes(), ElementsAre("extra line: immediate"));
  std::vector<std::string> fixes;
  against(before, {.report_fix = [&](const Finding& fix) { fixes.push_back(fix.cause.text()); }});
  EXPECT_THAT(fixes, testing::Contains("exit-code: microtask"));
}

TEST(Step, AnIntermittentDifferenceIsReducedAllTheSame) {
  std::map<std::string, int> runs;
  FaultyNode node([&](const Job& job, Process, Observation& observed) {
    const std::size_t turn = job.source.size() + static_cast<std::size_t>(runs[job.source]++);
    if (uses(job, "nextTick") && turn % 3 == 0) observed.output.exit_code = 99;
  });
  node.lose_controlled_clock();
  const Outcome outcome = fuzz(node, Check::RealClock, 20);
  ASSERT_THAT(outcome.causes(), ElementsAre("exit-code: tick"));
  EXPECT_EQ(lines_of(outcome.findings.front().difference.program.source.text).size(), 1U);
}

TEST(Step, WhenTimeIsUpOnlyAFindingThatFailsTheRunSparesTheRest) {
  FaultyNode node([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick") || uses(job, "setImmediate")) observed.output.text += "extra\n";
  });
  const auto findings_with = [&](TriageOptions triage) {
    triage.seconds = 0;
    return judge_each(node, {kTick, "setImmediate(() => console.log());"}, triage).findings.size();
  };
  EXPECT_EQ(findings_with({}), 1U);
  EXPECT_EQ(findings_with(accepting_what(node, kTick)), 2U);
}

TEST(Step, AFaultThatNeedsAStallKeepsOnlyThatStall) {
  FaultyNode node([](const Job& job, Process, Observation& observed) {
    if (!job.schedule->stalls.empty() && uses(job, "nextTick")) observed.output.text += "extra\n";
  });
  EXPECT_THAT(fuzz(node, Check::Ideal, 10).causes(), IsEmpty());
  const Outcome outcome = fuzz(node, Check::Stalls, 10);
  ASSERT_THAT(outcome.causes(), ElementsAre("extra line: tick"));
  EXPECT_EQ(outcome.findings.front().difference.comparison.schedule->stalls.size(), 1U);
}

TEST(Step, AnOrderThatTheRuntimeDoesNotReproduceIsAFinding) {
  const auto ideal_node = oracle::open_oracle({});
  FaultyNode node([&](Job job, Process, Observation& observed) {
    job.schedule = Schedule{};
    observed = ideal_node->run({&job, 1}).front();
  });
  const Outcome outcome = fuzz(node, Check::Replay, 1);
  ASSERT_EQ(outcome.findings.size(), 1U);
  EXPECT_EQ(outcome.findings.front().difference.check, Check::Replay);
  EXPECT_NE(outcome.findings.front().difference.comparison.schedule, Schedule{});
}

TEST(Step, WithoutTheControlledClockItJudgesOnTheRealOne) {
  FaultyNode node([](const Job& job, Process, Observation&) { EXPECT_FALSE(job.schedule); });
  node.lose_controlled_clock();
  const Outcome outcome = fuzz(node, Check::Ideal, 10);
  EXPECT_THAT(outcome.causes(), IsEmpty());
  EXPECT_EQ(outcome.tally.checks[Check::RealClock].programs, 10U);
}

TEST(Step, CountsWhatTheModelCannotFinishByReason) {
  const Outcome outcome = fuzz(*oracle::open_oracle({}), Check::Ideal, 10, 1, {.source_bytes = 10});
  EXPECT_EQ(outcome.tally.programs, 0U);
  EXPECT_THAT(outcome.tally.inconclusive_reasons,
              ElementsAre(testing::Pair(HasSubstr("limit"), 10)));
}

TEST(Comparer, JudgesAndConfirmsSomeonesOwnProgram) {
  const Job race{.source = R"(
    setTimeout(() => console.log("timeout"), 1);
    setImmediate(() => console.log("immediate"));
    queueMicrotask(() => console.log("first"));
    Promise.resolve().then(() => console.log("second"));)"};
  const auto program = std::make_shared<const Program>(race.source);
  for (const bool faulty : {false, true}) {
    const auto node =
        oracle::open_oracle({.preload = faulty ? TICKWISE_FUZZ_TESTS "/late-microtask.cjs" : ""});
    Comparer comparer(*node, profile_of(node->info()));
    const Result result = faulty ? Result::Differs : Result::Agrees;
    EXPECT_EQ(comparer.diff(program, race).result, result);
    const auto has_result = testing::Field(&Comparison::result, result);
    EXPECT_THAT(comparer.confirm(program, race, list_orders(*program, comparer.profile()).orders),
                ElementsAre(has_result, has_result));
  }
}

}  // namespace
}  // namespace tickwise::fuzz
