// The controlled clock follows model/contract/schedule.h, in the worker and in a fresh process.

#include <vector>

#include "oracle/tests/support.h"

namespace tickwise::oracle {
namespace {

struct Row {
  const char* name;
  std::string source;
  Schedule schedule;
  const char* text;
  Counts counts;
};

constexpr const char* kTimerAgainstImmediate =
    "setTimeout(() => log('timer'), 1); setImmediate(() => log('immediate'));";
constexpr const char* kUnreferencedImmediate =
    "setImmediate(() => log(performance.now() - start)).unref(); setTimeout(() => {}, 50);"
    "const start = performance.now();";
constexpr const char* kTwoJobs =
    "const fs = require('fs'); fs.stat('/', () => log('a')); fs.stat('/', () => log('b'));";
constexpr const char* kThreeTurns =
    "let turn = 0; setImmediate(function next() { log(turn); if (++turn < 3) setImmediate(next); "
    "});";

std::vector<Row> rows() {
  const std::string two_jobs = kTwoJobs;
  return {
      {"DeadLoopIsReadOnce", "", {}, "", {1, 0, 0}},
      {"CodeTakesNoTime", kTimerAgainstImmediate, {}, "immediate\ntimer\n", {5, 2, 0}},
      {"StallComesBeforeItsRead",
       kTimerAgainstImmediate,
       {.stalls = {{1, kMillisecond}}},
       "timer\nimmediate\n",
       {4, 1, 0}},
      {"LoopTimeIsCutToMilliseconds",
       kTimerAgainstImmediate,
       {.stalls = {{1, kMillisecond - 1}}},
       "immediate\ntimer\n",
       {5, 2, 0}},
      {"WaitJumpsOnEveryClock",
       "const [d, p, h, b] = [new Date, performance.now(), process.hrtime(), "
       "process.hrtime.bigint()];"
       "setTimeout(() => log(Date.now() - d, performance.now() - p, process.hrtime(h),"
       "                     process.hrtime.bigint() - b), 86400001);",
       {},
       "86400001 86400001 [ 86400, 1000000 ] 86400001000000n\n",
       {12, 1, 0}},
      {"DifferencesStayExactAfterAnOddStall",
       "const start = performance.now(); log(performance.now() - start);",
       {.stalls = {{0, 333'333}, {1, 3 * kMillisecond}}},
       "3\n",
       {3, 0, 0}},
      {"WallClockLeads",
       "const start = Date.now(); log(Date.now() - start, Date.now() - start);",
       {.stalls = {{1, (kMillisecond / 2) - 1}, {2, 1}}},
       "0 1\n",
       {4, 0, 0}},
      {"BusyWaitEnds",
       "const start = performance.now(); let looks = 1;"
       "do ++looks; while (performance.now() - start < 2); log(looks);",
       {},
       "64\n",
       {65, 0, 0}},
      {"PinnedLooksTakeNoTime",
       "const start = performance.now(); let looks = 1;"
       "do ++looks; while (performance.now() - start < 1); log(looks);",
       {.pinned_reads = 100},
       "132\n",
       {133, 0, 0}},
      {"TurningLoopReachesItsTimer",
       "let turns = 0, done = false; setTimeout(() => { done = true; log(turns); }, 1);"
       "setImmediate(function next() { ++turns; if (!done) setImmediate(next); });",
       {},
       "100\n",
       {104, 101, 0}},
      {"ReadsByNodeAreNotNumbered",
       "new Event('e'); new AbortController().abort(); new Date(0);"
       "const quiet = new console.Console(process.stderr); quiet.time(); quiet.timeEnd();",
       {},
       "",
       {1, 0, 0}},
      {"GarbageCollectionWakesNothing",
       "setImmediate(() => log('woken')).unref(); setTimeout(() => log('timer'), 60000);"
       "const kept = []; for (let i = 0; i < 200; i++) kept.push(new Array(50000).fill(i));",
       {},
       "woken\ntimer\n",
       {4, 1, 0}},
      {"PollSleeps", kUnreferencedImmediate, {}, "50\n", {6, 1, 0}},
      {"EarlyWakeTakesNoTime", kUnreferencedImmediate, {.early_wakes = {0}}, "0\n", {7, 2, 0}},
      {"EarlyWakeEndsWithADrain",
       "process.on('uncaughtException', () => {}); setImmediate(() => log('immediate'));"
       "process.nextTick(() => { throw 0; }); process.nextTick(() => log('tick'));",
       {.early_wakes = {0}},
       "tick\nimmediate\n",
       {2, 1, 0}},
      {"EachEarlyWakeHasItsOwnDrain",
       "process.on('uncaughtException', () => {}); setImmediate(() => log('immediate'));"
       "for (const _ of 'ab') process.nextTick(() => { throw 0; });"
       "process.nextTick(() => log('tick'));",
       {.early_wakes = {0, 0}},
       "tick\nimmediate\n",
       {2, 1, 0}},
      {"MessageWakesThePoll",
       std::string(kUnreferencedImmediate) +
           "const {port1, port2} = new MessageChannel();"
           "port1.onmessage = () => { log('message'); port1.unref(); }; port2.postMessage(1);",
       {},
       "message\n0\n",
       {7, 2, 0}},
      {"JobsArriveAtTheFirstPoll", two_jobs + kThreeTurns, {}, "a\nb\n0\n1\n2\n", {4, 3, 2}},
      {"JobsArriveWhenAllowed",
       two_jobs + kThreeTurns,
       {.job_polls = {1, 2}},
       "0\na\n1\nb\n2\n",
       {4, 3, 2}},
      {"LaterJobMayArriveAtAnEarlierPoll",
       two_jobs + kThreeTurns,
       {.job_polls = {2, 0}},
       "b\n0\n1\na\n2\n",
       {4, 3, 2}},
      {"JobsOfOnePollChangePlaces",
       two_jobs,
       {.reorders_jobs = true, .job_order = {1, 0}},
       "b\na\n",
       {2, 1, 2}},
      {"ClockWaitsForADueJob",
       two_jobs + "setTimeout(() => log('timer'), 1);",
       {},
       "a\nb\ntimer\n",
       {5, 2, 2}},
      {"SlowJobLetsTimersPass",
       two_jobs + "setTimeout(() => log('timer'), 1000);",
       {.job_polls = {1, 1}},
       "timer\na\nb\n",
       {5, 2, 2}},
      {"JobArrivesIfNothingElseCould", two_jobs, {.job_polls = {9, 9}}, "a\nb\n", {3, 2, 2}},
  };
}

class ControlledClock : public testing::TestWithParam<Row> {};

TEST_P(ControlledClock, FollowsTheSchedule) {
  const Row& row = GetParam();
  const std::array jobs{
      Job{.source = "const log = console.log;" + row.source, .schedule = row.schedule}};
  for (const auto& seen : {shared_node().run(jobs)[0], shared_node().run_fresh(jobs)[0]}) {
    EXPECT_TRUE(seen.controlled);
    EXPECT_EQ(seen.output, Output{.text = row.text}) << seen.standard_error;
    EXPECT_EQ(seen.counts, row.counts);
  }
}

INSTANTIATE_TEST_SUITE_P(Rows, ControlledClock, testing::ValuesIn(rows()), kRowName);

TEST(Clock, OneScheduleGivesOneOutput) {
  const Job job{.source = std::string("const log = console.log;") + kTwoJobs + kThreeTurns +
                          kUnreferencedImmediate + kTimerAgainstImmediate +
                          "fs.promises.readFile(__filename).then(() => log('read'));",
                .schedule = Schedule{.stalls = {{3, kMillisecond}}, .job_polls = {1, 4}}};
  const Observation first = run_one(shared_node(), job);
  ASSERT_EQ(first.output.exit_code, 0);
  for (const Observation& seen : shared_node().run(std::vector(1000, job))) {
    ASSERT_EQ(seen.output, first.output);
    ASSERT_EQ(seen.counts, first.counts);
  }
}

TEST(Clock, RealClockReallyWaits) {
  const std::array jobs{
      Job{.source = "const start = process.uptime();"
                    "setTimeout(() => console.log(process.uptime() - start > 0.04), 50);",
          .schedule = std::nullopt}};
  for (const auto& seen : {shared_node().run(jobs)[0], shared_node().run_fresh(jobs)[0]}) {
    EXPECT_FALSE(seen.controlled);
    EXPECT_EQ(seen.output.text, "true\n");
  }
}

TEST(Clock, WaitsForWhatNoScheduleCovers) {
  const std::array jobs{
      Job{.source = "require('child_process').execFile(process.execPath, ['-p', '6 * 7'],"
                    "                                  (_, text) => console.log(text.trim()));"},
      Job{.source = "new (require('worker_threads').Worker)('console.log(42)', {eval: true});"}};
  for (const auto& seen : shared_node().run_fresh(jobs)) EXPECT_EQ(seen.output.text, "42\n");
}

TEST(Clock, RefusesAThreadRaceWithNoWinner) {
  const Observation seen = run_one(shared_node(), {.schedule = Schedule{.reorders_jobs = true}});
  EXPECT_EQ(seen.ending, Ending::CannotForce);
  EXPECT_FALSE(seen.reason.empty());
}

}  // namespace
}  // namespace tickwise::oracle
