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
  std::vector<Finding> findings;

  [[nodiscard]] std::vector<std::string> causes() const {
    std::vector<std::string> texts;
    texts.reserve(findings.size());
    for (const Finding& finding : findings) texts.push_back(finding.cause.text());
    return texts;
  }
};

Outcome fuzz(oracle::Oracle& runtime, Check check, std::uint64_t programs, std::uint64_t seed = 1,
             const Limits& limits = kGeneratedLimits) {
  Comparer comparer(runtime, profile_of(runtime.info()), limits);
  const Generator generator(comparer.profile());
  Step step(comparer, {&check, 1}, seed);
  for (std::uint64_t index = 0; step.programs_taken() < programs; ++index)
    step.submit(generator.generate(seed, index), index);
  step.flush();
  return {step.tally(), step.findings()};
}

TEST(Step, NodePassesEveryCheck) {
  const auto node = oracle::open_oracle({});
  constexpr PerCheck<std::uint64_t> kPrograms{{1000, 300, 30, 20, 4}};
  for (const Check check : kChecks) {
    SCOPED_TRACE(name_of(check));
    const Outcome outcome = fuzz(*node, check, kPrograms[check]);
    for (const Finding& finding : outcome.findings)
      ADD_FAILURE() << finding.cause.text() << '\n' << finding.difference.specimen.source.text;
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
    EXPECT_EQ(finding.cause.id(), "51a83bf01a30");
    EXPECT_TRUE(finding.fully_reduced);
    EXPECT_LE(lines_of(finding.difference.specimen.source.text).size(), 8U);
    EXPECT_GT(finding.hits, 10U);
    EXPECT_EQ(finding.hits, outcome.tally.checks[Check::Ideal].differences);
  }
}

TEST(Step, ACommonFaultDoesNotHideARareOne) {
  FaultyNode node([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick") || uses(job, "Promise.any")) observed.output.text += "extra\n";
  });
  EXPECT_THAT(fuzz(node, Check::Ideal, 200).causes(),
              UnorderedElementsAre("lines: tick", "lines: any"));
}

TEST(Step, APlantedFaultHasOneCauseWhateverShowsIt) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"finally-skips-jobs", "order: finally"},
      {"resolvers-adopt-early", "order: with-resolvers"},
  };
  for (const auto& [fault, cause] : cases) {
    const auto node =
        oracle::open_oracle({.preload = TICKWISE_FUZZ_TESTS "/faults/shallow/" + fault + ".cjs"});
    const Outcome outcome = fuzz(*node, Check::Ideal, 600, 101);
    ASSERT_EQ(outcome.findings.size(), 1U) << fault;
    EXPECT_EQ(outcome.findings.front().cause.grouped().text(), cause);
  }
}

TEST(Cause, HasOneIdForEveryWrongOutputAndOthersForACrashAndAHang) {
  const auto id = [](Symptom symptom) { return Cause{symptom, feature::Tick}.id(); };
  EXPECT_EQ(id(Symptom::Lines), id(Symptom::Order));
  EXPECT_EQ(id(Symptom::ExitCode), id(Symptom::Order));
  EXPECT_NE(id(Symptom::Crash), id(Symptom::Order));
  EXPECT_NE(id(Symptom::Hang), id(Symptom::Crash));
}

TEST(Step, WhatOnlyTheWorkerShowsIsFlaky) {
  FaultyNode node([](const Job& job, Process process, Observation& observed) {
    if (process == Process::Worker && uses(job, "nextTick")) observed.output.exit_code = 99;
  });
  EXPECT_THAT(fuzz(node, Check::Ideal, 20).causes(), ElementsAre("flaky exit-code: tick"));
}

TEST(Step, AnAuditFindsWhatTheWorkerHides) {
  FaultyNode node([](const Job&, Process process, Observation& observed) {
    if (process == Process::Fresh) observed.output.exit_code = 99;
  });
  Comparer comparer(node, profile_of(node.info()));
  Step step(comparer, kIdealOnly, 1);
  step.submit(Generator(comparer.profile()).generate(1, 0), 0);
  step.flush();
  ASSERT_EQ(step.findings().size(), 1U);
  EXPECT_EQ(step.findings().front().difference.check, Check::Audit);
  EXPECT_FALSE(step.findings().front().cause.flaky);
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

TEST(Step, WhatNeedsAKnownCauseAndMoreIsAVariantUntilItKeepsComingUp) {
  FaultyNode node([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick") && uses(job, "setImmediate")) observed.output.exit_code = 9;
  });
  Comparer comparer(node, profile_of(node.info()));
  std::vector<std::string> bases;
  Step step(
      comparer, std::array{Check::Ideal}, 1,
      {.findings = {.report_variant = [&](const Finding&,
                                          const Cause& base) { bases.push_back(base.text()); },
                    .known_ids = {Cause{Symptom::Order, feature::Tick}.id()}}});
  for (const std::size_t findings : {0U, 0U, 1U}) {
    step.submit(read_program("process.nextTick(() => setImmediate(() => {}));"), 0);
    step.flush();
    EXPECT_EQ(step.findings().size(), findings);
  }
  EXPECT_THAT(bases, ElementsAre("exit-code: tick"));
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
  EXPECT_EQ(lines_of(outcome.findings.front().difference.specimen.source.text).size(), 1U);
}

TEST(Step, WhenTimeIsUpOnlyAFindingThatFailsTheRunSparesTheRest) {
  FaultyNode node([](const Job& job, Process, Observation& observed) {
    if (uses(job, "nextTick") || uses(job, "setImmediate")) observed.output.text += "extra\n";
  });
  const auto findings_with = [&](std::vector<std::string> known_ids) {
    Comparer comparer(node, profile_of(node.info()));
    Step step(
        comparer, std::array{Check::Ideal}, 1,
        {.findings = {.known_ids = std::move(known_ids)}, .out_of_time = [] { return true; }});
    for (const char* source : {"process.nextTick(() => {});", "setImmediate(() => console.log());"})
      step.submit(read_program(source), 0);
    step.flush();
    return step.findings().size();
  };
  EXPECT_EQ(findings_with({}), 1U);
  EXPECT_EQ(findings_with({Cause{Symptom::Lines, feature::Tick}.id()}), 2U);
}

TEST(Step, AFaultThatNeedsAStallKeepsOnlyThatStall) {
  FaultyNode node([](const Job& job, Process, Observation& observed) {
    if (!job.schedule->stalls.empty() && uses(job, "nextTick")) observed.output.text += "extra\n";
  });
  EXPECT_THAT(fuzz(node, Check::Ideal, 10).causes(), IsEmpty());
  const Outcome outcome = fuzz(node, Check::Stalls, 10);
  ASSERT_THAT(outcome.causes(), ElementsAre("lines: tick"));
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
