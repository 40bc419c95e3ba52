// Generating, mutating, printing, storing and reducing programs.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <regex>
#include <set>
#include <stdexcept>

#include "fuzz/differential/lines.h"
#include "fuzz/generate/generator.h"
#include "fuzz/language/pattern.h"
#include "fuzz/mutate/mutator.h"
#include "fuzz/mutate/scheduling.h"
#include "fuzz/read/reader.h"
#include "fuzz/reduce/edits.h"
#include "fuzz/reduce/reducer.h"
#include "fuzz/tree/serialization.h"
#include "model/model.h"
#include "oracle/oracle.h"

namespace tickwise::fuzz {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

constexpr std::uint64_t kSeed = 20;

Generator generator_for(std::string_view host, const Policy& policy = {}) {
  return {find_profile(host).value(), policy};
}

std::vector<Source> sources_of(const Generator& generator, std::uint64_t count) {
  std::vector<Source> sources;
  sources.reserve(count);
  for (std::uint64_t index = 0; index < count; ++index)
    sources.push_back(print(generator.generate(kSeed, index)));
  return sources;
}

std::size_t occurrences(std::string_view text, std::string_view word) {
  std::size_t count = 0;
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1))
    ++count;
  return count;
}

// The label that starts each piece of text after `opener`.
std::set<std::string_view> labels_after(std::string_view text, std::string_view opener,
                                        std::size_t skipped) {
  std::set<std::string_view> labels;
  for (auto at = text.find(opener); at != std::string_view::npos; at = text.find(opener, at + 1)) {
    const std::string_view rest = text.substr(at + opener.size() + skipped);
    if (!rest.empty()) labels.insert(rest.substr(0, rest.find_first_of("\" \n")));
  }
  return labels;
}

void expect_valid_and_ending(const Source& source, const Profile& profile) {
  const Run ideal = run(Program(source.text, {.goal = source.goal}), profile);
  EXPECT_TRUE(ideal.finished()) << ideal.problem.message << " at line "
                                << ideal.problem.position.line << " of\n"
                                << source.text;
}

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Constructs, HaveDistinctNamesAndASimplestOfEachSort) {
  std::set<std::string_view> names;
  for (const Construct& construct : constructs())
    EXPECT_TRUE(names.insert(construct.name).second) << construct.name;
  for (std::size_t sort = 0; sort < kSortCount; ++sort) {
    for (const Node& node : simplest(static_cast<Sort>(sort))) {
      EXPECT_EQ(construct_of(node).needs | construct_of(node).features, 0U)
          << construct_of(node).name;
    }
  }
}

TEST(Constructs, RefuseFaultyPatterns) {
  for (const char* pattern : {"@nothing", "$nothing", "@block<nothing>", "@[a|b", "a @lines",
                              "@[a]@[b]@[c]", "&timer $value"}) {
    EXPECT_THROW(compile({.name = "faulty", .pattern = pattern}), std::logic_error) << pattern;
  }
}

TEST(Generator, DependsOnTheSeedAndTheIndexAlone) {
  const Generator used = generator_for("node");
  std::set<std::string> texts;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    for (std::uint64_t index = 0; index < 10; ++index) {
      const Tree tree = used.generate(seed, index);
      EXPECT_EQ(tree, generator_for("node").generate(seed, index));
      texts.insert(print(tree).text);
    }
  }
  EXPECT_EQ(texts.size(), 100U);
}

TEST(Generator, UsesEveryConstruct) {
  std::set<ConstructId> used;
  for (const Generator& generator : {generator_for("node"), generator_for("browser")}) {
    for (std::uint64_t index = 0; index < 30000; ++index) {
      for (const Node& node : generator.generate(kSeed, index)) used.insert(node.construct);
    }
  }
  for (const Construct& construct : constructs()) {
    EXPECT_TRUE(used.contains(find_construct(construct.name).value())) << construct.name;
  }
}

TEST(Generator, MakesValidProgramsThatEndOnEveryHost) {
  for (const std::string& host : profile_names()) {
    SCOPED_TRACE(host);
    const Profile profile = find_profile(host).value();
    if (profile.loads_modules && features_of(profile, Goal::Module) == 0) continue;
    for (const Source& source : sources_of(Generator(profile), 100))
      expect_valid_and_ending(source, profile);
  }
}

TEST(Generator, KeepsToTheHostAndThePolicy) {
  struct Case {
    const char* host;
    Policy policy;
    std::vector<const char*> absent;
  };
  const std::vector<Case> cases{
      {"es", {}, {"process.", "setTimeout", "setImmediate", "require(", "import ", "Date.now"}},
      {"node@10", {}, {"queueMicrotask", "allSettled", "Promise.any", "import ", "performance"}},
      {"node@12", {}, {"timers/promises", "MessageChannel", "EventTarget", "Abort", "import.meta"}},
      {"node@18", {}, {"withResolvers", "Promise.try", "import.meta"}},
      {"node-esm", {.excluded = feature::kFiles}, {"require(", "__filename"}},
      {"node",
       {.excluded = feature::Tick | feature::Module | feature::kFiles},
       {"nextTick", "import "}},
      {"node", {.excluded = feature::kFiles, .goal = Goal::CommonJs}, {"import "}},
  };
  for (const auto& [host, policy, absent] : cases) {
    for (const Source& source : sources_of(generator_for(host, policy), 300)) {
      for (const char* word : absent) ASSERT_THAT(source.text, Not(HasSubstr(word))) << host;
    }
  }
  EXPECT_THROW(generator_for("es", {.goal = Goal::Module}), std::invalid_argument);
}

TEST(Generator, LeansTowardFavouredFeatures) {
  const auto users = [](const Policy& policy) {
    return std::ranges::count_if(
        sources_of(generator_for("node", policy), 300),
        [](const Source& source) { return source.text.find("readFile") != std::string::npos; });
  };
  EXPECT_LT(users({}), 60);
  EXPECT_GT(users({.favoured = feature::ReadFile}), 270);
}

TEST(Generator, StaysSmallWhenWhatIsFavouredNestsItself) {
  const Generator generator = generator_for(
      "node", {.favoured = feature::AsyncGenerators | feature::YieldStar | feature::ForAwait});
  for (std::uint64_t index = 0; index < 1000; ++index)
    ASSERT_LT(generator.generate(kSeed, index).size(), 1000U);
}

TEST(Generator, DefaultMixIsBusyOftenFatalAndMostlyReachedOnNode) {
  const std::vector<Source> sources = sources_of(generator_for("node"), 1000);
  std::vector<oracle::Job> jobs;
  jobs.reserve(sources.size());
  for (const Source& source : sources) jobs.push_back({.source = source.text, .goal = source.goal});
  const auto observations = oracle::open_oracle({})->run(jobs);

  std::size_t operations = 0;
  std::size_t fatal = 0;
  std::size_t logs = 0;
  std::size_t reached = 0;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const std::string& text = sources[i].text;
    const Output& output = observations[i].output;
    ASSERT_EQ(observations[i].ending, oracle::Ending::Exited) << text;
    for (const char* word :
         {".then(", ".catch(", ".finally(", "await ", "queueMicrotask(", "nextTick(", "setTimeout(",
          "setInterval(", "setImmediate(", "postMessage(", "readFile("}) {
      operations += occurrences(text, word);
    }
    fatal += output.exit_code == 1 || output.exit_code == 7 ? 1 : 0;
    logs += labels_after(text, "console.log(", 1).size();
    reached += labels_after("\n" + output.text, "\n", 0).size();
    // An engine's own messages are sentences.
    for (const std::string_view line : lines_of(output.text))
      EXPECT_LE(occurrences(line, " "), 12U) << line;
    EXPECT_THAT(output.text, Not(HasSubstr("Error:"))) << text;
  }
  EXPECT_GE(operations, 20 * sources.size());
  EXPECT_GE(fatal, sources.size() / 10);
  EXPECT_GE(reached, logs * 7 / 10);
}

TEST(Tree, StaysValidWhenAnySubtreeTakesThePlaceOfAnotherOfItsSort) {
  const Profile profile = find_profile("node").value();
  const Generator generator(profile);
  Random random(kSeed);
  for (std::uint64_t index = 0; index < 500; ++index) {
    Tree tree = generator.generate(kSeed, index);
    for (int attempt = 0; attempt < 60; ++attempt) {
      const Tree donor =
          random.percent(50) ? tree : generator.generate(kSeed + 1, random.below(500));
      const std::size_t to = random.below(tree.size());
      const std::size_t from = random.below(donor.size());
      if (construct_of(tree[to]).sort == construct_of(donor[from]).sort)
        tree = replaced(tree, to, subtree_at(donor, from));
    }
    expect_valid_and_ending(print(tree), profile);
    EXPECT_EQ(print(pruned(tree)).text, print(tree).text);
  }
}

TEST(Tree, LosesFeaturesOnRequest) {
  constexpr Features kUnwanted = feature::Module | feature::Timeout | feature::Thenables;
  const Generator generator = generator_for("node");
  for (std::uint64_t index = 0; index < 200; ++index) {
    const Tree tree = generator.generate(kSeed, index);
    EXPECT_EQ(print(without(tree, kUnwanted)).features & kUnwanted, 0U);
    EXPECT_EQ(without(tree, 0), tree);
  }
}

// Each is a mutant of the one before, or its cross with a program for any host.
std::vector<Tree> descendants(const Generator& generator, std::size_t count) {
  const std::array donors{generator_for("node"), generator_for("browser")};
  Random random(kSeed);
  std::vector<Tree> trees{generator.generate(kSeed, 0)};
  while (trees.size() < count) {
    const Tree donor = donors.at(random.below(donors.size())).generate(kSeed, trees.size());
    trees.push_back(random.percent(50) ? mutate(trees.back(), generator, random)
                                       : cross_over(trees.back(), donor, generator, random));
  }
  return trees;
}

TEST(Mutator, AddsAThrowThatTheProgramSurvivesWhereTheHostAllows) {
  for (const char* host : {"node", "node@10", "es", "browser"}) {
    SCOPED_TRACE(host);
    const Profile profile = find_profile(host).value();
    const Generator generator(profile, {.excluded = feature::Throw | feature::UncaughtException});
    Random random(kSeed);
    int with_throw = 0;
    for (std::uint64_t index = 0; index < 100; ++index) {
      const Source source =
          print(add_handled_throw(generator.generate(kSeed, index), Generator(profile), random));
      EXPECT_TRUE(run(Program(source.text, {.goal = source.goal}), profile).finished())
          << source.text;
      EXPECT_EQ(includes(source.features, feature::UncaughtException),
                profile.host == HostKind::Node);
      with_throw += includes(source.features, feature::Throw) ? 1 : 0;
    }
    EXPECT_GT(with_throw, 75);
  }
}

TEST(Reducer, LogsEachBlockAndWhatFollowsAPause) {
  const Tree silent = read_program("(async () => { await 1; })(); setTimeout(() => {}, 1);");
  const Tree loud = logged(silent);
  EXPECT_EQ(run(Program(print(loud).text), find_profile("node").value()).output.text,
            "a\nb\nc\nd\n");
  EXPECT_EQ(logged(loud), loud);
}

TEST(Reducer, LowersEqualDelaysTogether) {
  TestProgram program(read_program("setTimeout(() => {}, 5); setTimeout(() => {}, 5);"));
  const auto has_a_tie = [](std::span<const TestProgram> candidates) -> std::optional<std::size_t> {
    static const std::regex tie(R"(, (\d+)\);\n.*, \1\);)");
    if (!std::regex_search(candidates.front().source.text, tie)) return std::nullopt;
    return 0;
  };
  reduce(program, {.find = has_a_tie});
  EXPECT_EQ(program.source.text, "setTimeout(() => {}, 1);\nsetTimeout(() => {}, 1);\n");
}

TEST(Mutator, MakesValidProgramsThatEndAndDifferOnEveryHost) {
  for (const char* host : {"node", "node-esm", "node@10", "node@18", "es", "browser"}) {
    SCOPED_TRACE(host);
    const Profile profile = find_profile(host).value();
    const std::vector<Tree> trees = descendants(Generator(profile), 500);
    std::set<std::string> texts;
    for (const Tree& tree : std::span(trees).subspan(1)) {
      ASSERT_EQ(deserialize(serialize(tree)), tree);
      EXPECT_LE(tree.size(), Policy{}.largest_mutant);
      const Source source = print(tree);
      expect_valid_and_ending(source, profile);
      texts.insert(source.text);
    }
    EXPECT_GT(texts.size(), trees.size() * 9 / 10);
  }
}

TEST(Mutator, KeepsToThePolicyWhateverTheDonorHolds) {
  constexpr Features kExcluded = feature::Tick | feature::Async | feature::Module;
  for (const Tree& tree : descendants(generator_for("node", {.excluded = kExcluded}), 500))
    ASSERT_EQ(features_in(tree) & (kExcluded | feature::kBrowser), 0U) << print(tree).text;
}

TEST(Mutator, GrowsAnEmptyProgram) {
  const Generator generator = generator_for("node");
  Random random(kSeed);
  EXPECT_NE(print(mutate(simplest(Sort::Program), generator, random)).text, "");
}

TEST(Scheduling, TellsApartWhoQueuedWhomAndWhoPassedWhom) {
  const auto features_of_run = [](std::string_view source) {
    const auto features = scheduling_features(
        run(Program(source), find_profile("node").value(), {.trace = true}).trace, 1U << 15U);
    return std::set(features.begin(), features.end());
  };
  const std::vector<const char*> sources{
      "process.nextTick(() => setImmediate(() => {}))",
      "setImmediate(() => process.nextTick(() => {}))",
      "process.nextTick(() => {}); setImmediate(() => {})",
      "setImmediate(() => {}); process.nextTick(() => {})",
      "clearImmediate(setImmediate(() => {})); process.nextTick(() => {})",
  };
  std::set<std::set<std::uint32_t>> distinct;
  for (const char* source : sources)
    EXPECT_TRUE(distinct.insert(features_of_run(source)).second) << source;
  EXPECT_EQ(
      features_of_run("let n = 1; process.nextTick(() => console.log(n)); setImmediate(() => n++)"),
      features_of_run(sources[2]));
}

TEST(Printer, ResolvesNamesAndLeavesOutWhatCannotStand) {
  struct Case {
    const char* nodes;
    const char* text;
  };
  const std::vector<Case> cases{
      // Nothing uses the handle, and there is no immediate to clear and no async function.
      {"block,3,0,0 timeout,2,0,0 arrow,1,0,0 block,1,0,0 log,0,0,0 delay,0,0,0,0 "
       "clear-immediate,0,0,0 await,1,0,0 number,0,0,0,0",
       "setTimeout(() => console.log(\"a\"), 1);\n"},
      // A callback sees a handle that is declared after it, and picks the one with its target.
      {"block,3,0,0 immediate,1,1,0 arrow,1,0,0 block,1,0,0 clear-immediate,0,0,3 immediate,1,2,0 "
       "arrow,1,0,0 block,0,0,0 immediate,1,3,0 arrow,1,0,0 block,0,0,0",
       "setImmediate(() => clearImmediate(i1));\nsetImmediate(() => {});\nconst i1 = "
       "setImmediate(() => {});\n"},
      // A handler's result matters, so a statement in it does not become one.
      {"block,1,0,0 watch,2,0,0 named-promise,0,0,0 arrow,1,0,0 block,1,0,0 promise,1,0,0 "
       "resolve,1,0,0 named-value,0,0,0",
       "Promise.resolve().then((v1) => {\n  Promise.resolve(v1);\n});\n"},
      {"block,2,0,0 read-file,1,0,0 arrow,1,0,0 block,0,0,0 while,1,0,0 block,0,0,0",
       "const fs = require(\"fs\");\nlet n1 = 0;\nfs.readFile(__filename, () => {});\nwhile (n1++ "
       "< 2) {}\n"},
  };
  for (const auto& [nodes, text] : cases) {
    EXPECT_EQ(print(deserialize(std::string("tree-1 script,1,0,0 ") + nodes)).text, text);
  }
}

Source print_without_optional_parts(const Tree& tree) {
  return print(tree, Omissions(tree.size(), Omissions::value_type().set()));
}

TEST(Printer, LeavesOutOptionalPartsWithTheirLinesAndNames) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"block,1,0,0 uncaught,1,0,0,0 block,0,0,0",
       "process.on(\"uncaughtException\", () => {});\n"},
      {"block,1,0,0 error-event,1,0,0 block,1,0,0 log,0,0,0",
       "addEventListener(\"error\", () => console.log(\"a\"));\n"},
      {"block,1,0,0 before-exit,1,0,0 block,2,0,0 log,0,0,0 log,0,0,0",
       "process.on(\"beforeExit\", () => {\n  console.log(\"a\");\n  console.log(\"b\");\n});\n"},
  };
  for (const auto& [nodes, text] : cases) {
    const Tree tree = deserialize(std::string("tree-1 script,1,0,0 ") + nodes);
    EXPECT_EQ(print_without_optional_parts(tree).text, text);
  }
}

TEST(Printer, GivesValidProgramsWithoutTheirOptionalParts) {
  for (const char* host : {"node", "browser"}) {
    const Generator generator = generator_for(host);
    for (std::uint64_t index = 0; index < 300; ++index) {
      const Source source = print_without_optional_parts(generator.generate(kSeed, index));
      EXPECT_FALSE(Program(source.text, {.goal = source.goal}).problem()) << source.text;
    }
  }
}

TEST(Reader, ReadsWhatTheTreeCanExpress) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"/* why */ setTimeout(_ => { console.log('x', [1].length); }, 100,); // when",
       "setTimeout(() => console.log(\"a\"), 10);\n"},
      {"const fs = require('fs');\nnew Map().set(1, 2);\nsetImmediate(() => clearTimeout(late));\n"
       "const late = setTimeout(() => {}, 0);",
       "setImmediate(() => clearTimeout(t1));\nconst t1 = setTimeout(() => {}, 0);\n"},
      {"const one = await Promise.resolve('1').then(v => v).finally(() => {}); console.log(`is "
       "${one}`);",
       "const v2 = await Promise.resolve(1).then((v1) => v1).finally(() => {});\n"
       "console.log(`a ${v2}`);\n"},
      {"console.log(/[)]/);", ""},
      {"console.log(1);}", ""},
  };
  for (const auto& [source, text] : cases) EXPECT_EQ(print(read_program(source)).text, text);
}

TEST(Reader, GivesBackAProgramThatPrintsTheSame) {
  const Profile profile = find_profile("node").value();
  const auto output_of = [&](const Source& source) {
    return run(Program(source.text, {.goal = source.goal}), profile).output;
  };
  const Policy one_file{.excluded = feature::kFiles, .goal = Goal::CommonJs};
  int same = 0;
  for (const Source& source : sources_of(Generator(profile, one_file), 200)) {
    const Source read = print(read_program(source.text));
    expect_valid_and_ending(read, profile);
    same += output_of(read) == output_of(source) ? 1 : 0;
  }
  // Two names may hash alike, and the reader takes no notice of "use strict".
  EXPECT_GE(same, 190);
}

TEST(Serialization, GivesBackTheTree) {
  const Generator generator = generator_for("node");
  for (std::uint64_t index = 0; index < 100; ++index) {
    const Tree tree = generator.generate(kSeed, index);
    EXPECT_EQ(deserialize(serialize(tree)), tree);
  }
}

TEST(Serialization, NamesWhatIsWrong) {
  std::string deep = "tree-1 script,1,0,0";
  for (std::size_t depth = 0; depth < kMaxDepth; ++depth) deep += " block,1,0,0 while,1,0,0";
  const std::vector<std::pair<std::string, const char*>> cases{
      {"tree-2 script,1,0,0 block,0,0,0", "version"},
      {"tree-1 script,1,0,0", "no construct"},
      {"tree-1 script,1,0,0 log,0,0,0", "'log' is no construct"},
      {"tree-1 script,2,0,0 block,0,0,0", "number of children"},
      {"tree-1 script,1,256,0 block,0,0,0", "too large"},
      {"tree-1 script,1,0,0 block,1,0,0 exit,0,0,0,9", "not on offer"},
      {"tree-1 script,1,0,0 block,0,0,0 log,0,0,0", "text follows"},
      {deep, "too large"},
  };
  for (const auto& [text, cause] : cases) {
    // NOLINTNEXTLINE(modernize-type-traits): it is GoogleMock's own code that is meant.
    EXPECT_THAT([&] { deserialize(text); }, ThrowsMessage<std::invalid_argument>(HasSubstr(cause)));
  }
}

TEST(Reducer, BringsDifferentProgramsToOneSmallest) {
  const auto is_wanted = [](const TestProgram& program) {
    return occurrences(program.source.text, ".refresh()") != 0 &&
           occurrences(program.source.text, "process.exitCode") != 0;
  };
  const ReductionTest test{
      .find = [&](std::span<const TestProgram> candidates) -> std::optional<std::size_t> {
        const auto found = std::ranges::find_if(candidates, is_wanted);
        if (found == candidates.end()) return std::nullopt;
        return found - candidates.begin();
      },
      .candidates_at_once = 4};
  const Generator generator =
      generator_for("node", {.favoured = feature::Refresh | feature::ExitCode});
  int reduced = 0;
  for (std::uint64_t index = 0; reduced < 10; ++index) {
    TestProgram program(generator.generate(kSeed, index));
    if (!is_wanted(program)) continue;
    ++reduced;
    EXPECT_TRUE(reduce(program, test));
    EXPECT_TRUE(is_wanted(program));
    EXPECT_EQ(program.source.features, feature::Timeout | feature::Refresh | feature::ExitCode)
        << program.source.text;
    EXPECT_LE(lines_of(program.source.text).size(), 5U) << program.source.text;
  }
}

TEST(Reducer, SaysWhenItWasStopped) {
  TestProgram program(generator_for("node").generate(kSeed, 0));
  const Tree before = program.tree;
  EXPECT_FALSE(
      reduce(program, {.find = [](auto) { return 0; }, .should_stop = [] { return true; }}));
  EXPECT_EQ(program.tree, before);
}

}  // namespace
}  // namespace tickwise::fuzz
