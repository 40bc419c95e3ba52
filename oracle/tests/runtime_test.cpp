// Finding and probing runtimes, their options, and cleaning up after them.

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "oracle/process.h"
#include "oracle/tests/support.h"

namespace tickwise::oracle {
namespace {

using testing::HasSubstr;

auto throws_saying(const std::string& text) {
  return testing::ThrowsMessage<OracleError>(HasSubstr(text));
}

// A script that runs `setup` and then the real Node.
std::string wrap_node(const ScratchDirectory& directory, const std::string& setup) {
  const auto path = directory.write(
      "my node", "#!/bin/sh\n" + setup + "\nexec '" TICKWISE_TEST_NODE "' \"$@\"\n");
  std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  return path;
}

template <typename Condition>
bool eventually(Condition holds) {
  const auto deadline = Stopwatch::now() + std::chrono::seconds(20);
  while (!holds() && Stopwatch::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return holds();
}

TEST(Probe, IdentifiesNode) {
  const RuntimeInfo& info = shared_node().info();
  EXPECT_EQ(info.kind, RuntimeKind::Node);
  EXPECT_EQ(run_one(shared_node(), {.source = "console.log(process.version, process.versions.uv);"})
                .output.text,
            "v" + info.version + " " + info.versions.at("uv") + "\n");
  EXPECT_TRUE(info.has_controlled_clock);
  EXPECT_TRUE(info.has_worker);
}

TEST(Probe, SaysWhatIsWrong) {
  const ScratchDirectory directory;
  const auto opening = [](const RuntimeOptions& options) { return [=] { open_oracle(options); }; };
  EXPECT_THAT(opening({.runtime = "no-such-runtime"}), throws_saying("is not on PATH"));
  EXPECT_THAT(opening({.runtime = "/"}), throws_saying("is not an executable file"));
  EXPECT_THAT(opening({.runtime = "false"}), throws_saying("does not work as a runtime"));
  EXPECT_THAT(opening({.runtime = TICKWISE_TEST_NODE, .arguments = {"--no-such-flag"}}),
              throws_saying("bad option: --no-such-flag"));
  EXPECT_THAT(opening({.runtime = TICKWISE_TEST_NODE, .preload = "missing.cjs"}),
              throws_saying("missing.cjs: no such file"));
  EXPECT_THAT(opening({.runtime = TICKWISE_TEST_NODE,
                       .preload = directory.write("bad.cjs", "throw new RangeError('no good');")}),
              throws_saying("cannot be preloaded: RangeError: no good"));
}

TEST(Probe, SeesThroughAShellScript) {
  const ScratchDirectory directory;
  EXPECT_TRUE(open_oracle({.runtime = wrap_node(directory, "")})->info().has_worker);
}

TEST(Probe, FallsBackToTheRealClock) {
  const ScratchDirectory directory;
  const auto node = open_oracle({.runtime = wrap_node(directory, "unset LD_PRELOAD")});
  EXPECT_FALSE(node->info().has_controlled_clock);
  EXPECT_FALSE(node->info().has_worker);
  const auto seen = node->run(std::array{Job{.source = "setTimeout(console.log, 1, 'ran');"},
                                         Job{.schedule = Schedule{.early_wakes = {0}}}});
  EXPECT_EQ(seen[0].output.text, "ran\n");
  EXPECT_FALSE(seen[0].controlled);
  EXPECT_EQ(seen[1].ending, Ending::CannotForce);
}

TEST(Options, ReachWorkerAndFreshProcess) {
  const ScratchDirectory directory;
  RuntimeOptions options = node_options();
  options.preload = directory.write("late.cjs",
                                    "const queue = queueMicrotask;"
                                    "globalThis.queueMicrotask = (f) => queue(() => queue(f));"
                                    "process.on('exit', () => console.log('bye'));");
  options.arguments = {"--expose-gc"};
  options.environment = {{"GREETING", "hello"}};
  const auto node = open_oracle(options);
  ASSERT_TRUE(node->info().has_worker);
  const std::string source =
      "queueMicrotask(() => console.log(typeof gc));"
      "Promise.resolve().then(() => console.log(process.env.GREETING));";
  const std::array jobs{Job{.source = source}, Job{.source = source, .goal = Goal::Module}};
  for (const auto& batch : {node->run(jobs), node->run_fresh(jobs)}) {
    for (const Observation& seen : batch) EXPECT_EQ(seen.output.text, "hello\nfunction\nbye\n");
  }
}

TEST(Options, FreshKeepsTheClock) {
  const auto node = open_oracle({.runtime = TICKWISE_TEST_NODE, .fresh = true});
  const Job job{.source = "console.log(globalThis.mark); globalThis.mark = 1;"};
  for (const Observation& seen : node->run(std::array{job, job})) {
    EXPECT_EQ(seen.output.text, "undefined\n");
    EXPECT_TRUE(seen.controlled);
  }
}

TEST(Options, ABriefProgramHangsLongBeforeTheTimeout) {
  for (const bool fresh : {false, true}) {
    const auto node = open_oracle({.runtime = TICKWISE_TEST_NODE,
                                   .timeout = std::chrono::hours(1),
                                   .programs_are_brief = true,
                                   .fresh = fresh});
    const auto seen = node->run(std::array{Job{.source = "for (;;) {}"}, Job{}});
    EXPECT_EQ(seen[0].ending, Ending::TimedOut);
    EXPECT_EQ(seen[1].ending, Ending::Exited);
  }
}

TEST(Options, ClockWorksUnderThePermissionModel) {
  const auto node = open_oracle({.runtime = TICKWISE_TEST_NODE, .arguments = {"--permission"}});
  const Observation seen = run_one(
      *node, {.source = "setTimeout(() => console.log(process.permission.has('fs.write')), 1e8);"});
  EXPECT_EQ(seen.output.text, "false\n");
}

TEST(FreshProcess, RunsAFileWhereItLies) {
  const ScratchDirectory directory;
  std::ignore = directory.write("answer.cjs", "module.exports = 42;");
  const Job job{.file = directory.write("main.cjs", "console.log(require('./answer.cjs'));")};
  EXPECT_EQ(shared_node().run_fresh(std::array{job})[0].output.text, "42\n");
}

TEST(FreshProcess, LosesNothingAtExit) {
  const Job job{.source = "console.log('x'.repeat(500000)); process.exit(3);"};
  const Output output = shared_node().run_fresh(std::array{job})[0].output;
  EXPECT_EQ(output.text.size(), 500'001);
  EXPECT_EQ(output.exit_code, 3);
}

bool is_running(pid_t id) {
  std::string field;
  std::ifstream status("/proc/" + std::to_string(id) + "/stat");
  return status >> field >> field >> field && field != "Z";
}

class KilledParent : public testing::TestWithParam<bool> {};

TEST_P(KilledParent, LeavesNoProcessAndNoFile) {
  const ScratchDirectory directory;
  const std::string note = directory.write("note", "");
  const pid_t parent = fork();
  if (parent == 0) {
    const auto node = open_oracle({.runtime = TICKWISE_TEST_NODE,
                                   .environment = {{"NOTE", note}},
                                   .timeout = std::chrono::minutes(1),
                                   .fresh = GetParam()});
    run_one(*node, {.source = "require('fs').writeFileSync(process.env.NOTE,"
                              "  `${process.pid} ${__dirname}\\n`); for (;;);"});
    _exit(1);
  }
  pid_t child = 0;
  std::string program_directory;
  const bool started = eventually([&] {
    std::ifstream file(note);
    return static_cast<bool>(std::getline(file >> child >> std::ws, program_directory));
  });
  kill(parent, SIGKILL);
  waitpid(parent, nullptr, 0);
  ASSERT_TRUE(started);
  EXPECT_TRUE(eventually([&] { return !is_running(child); }));
  if (GetParam()) {
    EXPECT_TRUE(eventually([&] { return !std::filesystem::exists(program_directory); }));
  }
}

INSTANTIATE_TEST_SUITE_P(WorkerAndFresh, KilledParent, testing::Bool());

#if TICKWISE_TEST_HAS_V8

TEST(EmbeddedV8, RunsTheScriptAndOneCheckpoint) {
  const std::string job = "Promise.resolve().then(() => console.log('job'));";
  const std::vector<std::pair<Job, Output>> table{
      {{job + "queueMicrotask(() => console.log('queued')); let x = 1; console.log(x);"},
       {"1\njob\nqueued\n", 0}},
      {{"let x = 2; console.log(typeof setTimeout, typeof process);"},
       {"undefined undefined\n", 0}},
      {{job + "throw 1;"}, {"", 1}},
      {{"queueMicrotask(() => { throw 1; }); queueMicrotask(() => { for (;;); });" + job}, {"", 1}},
      {{"Promise.reject(1);" + job}, {"job\n", 0}},
      {{"let broken = ;"}, {"", 1}},
      {{"try { queueMicrotask(1); } catch (error) { console.log(error.name); }"},
       {"TypeError\n", 0}},
      {{"console.log(-0, 1n, null, Symbol('s'), [1, 'a'], {b: []});"},
       {"-0 1n null Symbol(s) [ 1, 'a' ] { b: [] }\n", 0}},
      {{job + "await 1; console.log(this);", Goal::Module}, {"job\nundefined\n", 0}},
      {{job + "throw 1;", Goal::Module}, {"job\n", 1}},
      {{job + "await new Promise(() => {});", Goal::Module}, {"job\n", 13}},
      {{"import 'node:fs';", Goal::Module}, {"", 1}},
  };
  const auto v8 = open_oracle({.runtime = "v8"});
  EXPECT_EQ(v8->info().kind, RuntimeKind::V8);
  EXPECT_EQ(v8->info().version, shared_node().info().versions.at("v8"));
  for (const auto& [program, output] : table) {
    EXPECT_EQ(run_one(*v8, program).output, output) << program.source;
    EXPECT_EQ(v8->run_fresh(std::array{program})[0].output, output) << program.source;
  }
}

TEST(EmbeddedV8, PreloadsAndSurvivesAFlood) {
  const ScratchDirectory directory;
  const auto v8 = open_oracle({.runtime = "v8", .preload = directory.write("a.js", "var a = 1;")});
  const auto seen = v8->run(std::array{Job{"for (;;) console.log(a);"}, Job{"console.log(a);"}});
  EXPECT_EQ(seen[0].ending, Ending::Flooded);
  EXPECT_EQ(seen[1].output.text, "1\n");
}

#endif

}  // namespace
}  // namespace tickwise::oracle
