// The worker cannot be told from a fresh process, and no program costs another anything.

#include <gmock/gmock.h>

#include <vector>

#include "oracle/tests/support.h"

namespace tickwise::oracle {
namespace {

using testing::HasSubstr;

struct Row {
  const char* name;
  const char* source;
  Goal goal = Goal::CommonJs;
};

// clang-format off
const std::array kRows = std::to_array<Row>({
    {"FatalThrowDropsQueuedWork",
     "process.nextTick(log, 'tick'); queueMicrotask(() => log('job')); setInterval(log, 1, 'timer');"
     "setImmediate(log, 'immediate'); throw new Error();"},
    {"FatalThrowInATimerBatch", "setTimeout(() => { throw 1; }); setTimeout(log, 1, 'second');"},
    {"FatalThrowAmongImmediates", "setImmediate(() => { throw 1; }); setImmediate(log, 'second');"},
    {"FatalThrowInAMicrotask", "queueMicrotask(() => { throw 1; }); queueMicrotask(() => log('second'));"},
    {"FatalRejections", "Promise.reject(1); Promise.reject(2); setImmediate(log, 'immediate');"},
    {"HandledThrowFromTheScript",
     "process.on('uncaughtException', log); process.nextTick(log, 'tick'); throw 1;"},
    {"HandledThrowAbandonsTheFirstDrain",
     "process.on('uncaughtException', log); process.nextTick(() => { throw 1; });"
     "process.nextTick(log, 'tick'); setTimeout(log, 1, 'timer');"
     "for (const start = Date.now(); Date.now() - start < 3;);"},
    {"HandledRejection",
     "process.on('unhandledRejection', (reason, promise) => setTimeout(() => promise.catch(log)));"
     "process.on('rejectionHandled', () => log('late')); Promise.reject(1);"},
    {"ThrowingListener", "process.exitCode = 5; process.on('uncaughtException', () => { throw 2; }); throw 1;"},
    {"ExitStopsTheCaller",
     "setInterval(() => { try { for (;;) process.exit(259); } finally { log('finally'); } }, 2);"},
    {"ExitFromAListener", "process.on('uncaughtException', () => process.exit(4)); throw 1;"},
    {"MicrotasksFollowANaturalExit",
     "process.exitCode = 4; process.on('exit', () => { queueMicrotask(() => log('job'));"
     "  process.nextTick(log, 'tick'); setTimeout(log, 1, 'timer'); setImmediate(log, 'immediate'); });"},
    {"RejectionAfterExit", "process.on('exit', () => Promise.reject(1));"},
    {"ThrowingExitListener", "process.on('exit', () => { queueMicrotask(() => log('job')); throw 1; });"},
    {"ExitListenerChangesTheCode", "process.on('exit', () => { process.exitCode = 9; }); throw 1;"},
    {"BeforeExitRevivesTheLoop",
     "let times = 0; process.on('beforeExit', () => { log(times); if (times++ < 2) setTimeout(log, 5, 'timer'); });"},
    {"UnreferencedWorkIsLeft",
     "setTimeout(log, 1, 'timer').unref(); setImmediate(log, 'immediate').unref();"
     "const {port1, port2} = new MessageChannel(); port1.onmessage = log; port1.unref(); port2.postMessage(1);"},
    {"ClearedTimerLeavesLibuvArmed", "clearTimeout(setTimeout(log, 1));"},
    {"ReadsAndPortsAreCutOff",
     "const fs = require('fs'); fs.readFile(__filename, () => setInterval(log, 1));"
     "fs.promises.open(__filename).then((file) => file.close());"
     "new (require('worker_threads').MessageChannel)().port1.onmessage = log; throw 1;"},
    {"StreamsKeepTheirOrder",
     "process.stdout.write('stream\\n', () => log('written')); log('%s', 'é😀', {a: [1n]});"
     "require('fs').writeSync(1, 'descriptor\\n'); console.info('info');"},
    {"MainModule", "log(require.main === module, this === exports);"},
    {"SyntaxError", "let broken = ;"},
    {"ModuleRunsMicrotasksFirst", "process.nextTick(log, 'tick'); queueMicrotask(() => log('job'));", Goal::Module},
    {"ModuleThrowsThroughTheLoader",
     "(function step(n) { log(n); if (n < 9) Promise.resolve(n + 1).then(step); })(0); throw 1;", Goal::Module},
    {"ModuleImportsAndAwaits",
     "import {setTimeout as sleep} from 'node:timers/promises'; log(await sleep(5, 'slept'));", Goal::Module},
    {"UnsettledAwait", "await new Promise(() => {});", Goal::Module},
});
// clang-format on

Job job_for(const Row& row) {
  return {.source = std::string("const log = console.log;"
                                "process.on('exit', (code) => log('exit', code));") +
                    row.source,
          .goal = row.goal};
}

// Each would notice something that the program before it had left.
std::vector<Job> witnesses() {
  return {
      {.source =
           "console.log(process.eventNames().length, process.exitCode, process._exiting);"
           "setTimeout(() => console.log('timer'), 3); setImmediate(() => console.log('next'));"},
      {.source = "require('fs').stat('/', () => console.log('stat'));",
       .schedule = Schedule{.job_polls = {5}}}};
}

std::string worker_id(Oracle& oracle) {
  return run_one(oracle, {.source = "console.log(process.pid);"}).output.text;
}

class Worker : public testing::TestWithParam<Row> {};

TEST_P(Worker, EqualsAFreshProcessAndLeavesNothing) {
  Oracle& node = shared_node();
  static const std::vector<Observation> undisturbed = node.run_fresh(witnesses());
  const std::string id = worker_id(node);
  const Job job = job_for(GetParam());
  const Observation fresh = node.run_fresh(std::array{job}).front();
  auto expected = undisturbed.begin();
  for (const Job& witness : witnesses()) {
    const std::vector<Observation> seen = node.run(std::array{job, witness});
    EXPECT_EQ(seen[0].ending, Ending::Exited);
    EXPECT_EQ(seen[0].output, fresh.output);
    EXPECT_EQ(seen[0].counts, fresh.counts);
    EXPECT_EQ(seen[1].output, expected->output);
    EXPECT_EQ(seen[1].counts, expected->counts);
    ++expected;
  }
  EXPECT_EQ(worker_id(node), id) << "it cost a restart";
}

INSTANTIATE_TEST_SUITE_P(Rows, Worker, testing::ValuesIn(kRows), kRowName);

TEST(WorkerState, OnceOnlyWarningsComeToEachProgram) {
  const Job job{.source =
                    "process.on('warning', (w) => console.log(w.name)); setTimeout(() => {}, -1);"};
  for (const Observation& seen : shared_node().run(std::array{job, job})) {
    EXPECT_EQ(seen.output.text, "TimeoutNegativeWarning\n");
  }
}

TEST(WorkerState, EarlyWakesLeaveNoGarbageThatTurnsALaterLoop) {
  RuntimeOptions options = node_options();
  options.arguments = {"--expose-gc"};
  const auto seen = open_oracle(options)->run(std::array{
      Job{.source = "setTimeout(() => {}, 1);", .schedule = Schedule{.early_wakes = {0}}},
      Job{.source = "gc(); setImmediate(() => console.log('turned')).unref();"}});
  EXPECT_EQ(seen[1].output.text, "");
}

TEST(WorkerState, StandardErrorStaysWithItsProgram) {
  const auto seen = shared_node().run(std::array{
      Job{.source = "console.error('one'); setImmediate(console.error, 'late'); process.exit();"},
      Job{}, Job{.source = "console.error('three');"}});
  EXPECT_EQ(seen[0].standard_error, "one\n");
  EXPECT_EQ(seen[1].standard_error, "");
  EXPECT_EQ(seen[2].standard_error, "three\n");
}

TEST(WorkerState, BatchesMayOutgrowTheExchange) {
  std::vector<Job> jobs(30, Job{.source = "console.log('x'.repeat(999999));"});
  for (int number = 0; number < 2100; ++number) {
    jobs.push_back({.source = "console.log(" + std::to_string(number) + ");"});
  }
  const auto seen = shared_node().run(jobs);
  ASSERT_EQ(seen.size(), jobs.size());
  for (std::size_t index = 0; index < seen.size(); ++index) {
    const std::string line = index < 30 ? std::string(999'999, 'x') : std::to_string(index - 30);
    ASSERT_TRUE(seen[index].output.text == line + '\n') << index;
  }
}

TEST(WorkerState, LargeWorkerIsReplaced) {
  const std::string id = worker_id(shared_node());
  run_one(shared_node(), {.source = "globalThis.ballast = Buffer.alloc(420 << 20, 1);"});
  EXPECT_NE(worker_id(shared_node()), id);
}

struct Mishap {
  const char* name;
  const char* source;
  Ending ending;
  const char* error = "";
};

// clang-format off
const std::array kMishaps = std::to_array<Mishap>({
    {"Hang", "for (;;);", Ending::TimedOut},
    {"Crash", "process.abort();", Ending::Crashed, "stack trace"},
    {"Flood", "for (;;) console.log('again');", Ending::Flooded},
    {"FloodOfErrors", "for (;;) console.error('again');", Ending::Flooded, "again"},
    {"EndlessWorkAfterExit", "(function again() { Promise.resolve().then(again); })(); throw 1;", Ending::Exited},
    {"EndlessErrorsAfterExit",
     "setImmediate(() => process.nextTick(() => { clearImmediate(next); throw 1; }));"
     "const next = setImmediate(() => {});", Ending::Exited},
    {"UnknownHandle", "new BroadcastChannel('left').unref();", Ending::Exited},
});
// clang-format on

class Mishaps : public testing::TestWithParam<Mishap> {};

TEST_P(Mishaps, CostOnlyTheirProgram) {
  const Mishap& mishap = GetParam();
  RuntimeOptions options = node_options();
  options.output_limit = 10'000;
  if (mishap.ending == Ending::TimedOut) options.timeout = std::chrono::seconds(2);
  const auto node = open_oracle(options);
  const Job neighbour{.source = "console.log('well');"};
  const std::array jobs{
      neighbour, Job{.source = std::string("console.log('before');") + mishap.source}, neighbour};
  for (const auto& seen : {node->run(jobs), node->run_fresh(jobs)}) {
    EXPECT_EQ(seen[1].ending, mishap.ending);
    EXPECT_EQ(seen[1].reason.empty(), mishap.ending == Ending::Exited);
    EXPECT_THAT(seen[1].output.text, testing::StartsWith("before\n"));
    EXPECT_LE(seen[1].output.text.size(), options.output_limit);
    EXPECT_THAT(seen[1].standard_error, HasSubstr(mishap.error));
    EXPECT_EQ(seen[0].output, Output{.text = "well\n"});
    EXPECT_EQ(seen[2].output, Output{.text = "well\n"});
  }
}

INSTANTIATE_TEST_SUITE_P(Rows, Mishaps, testing::ValuesIn(kMishaps), kRowName);

}  // namespace
}  // namespace tickwise::oracle
