// What the corpus cannot show of programs of several files: where they stop, and what they ask for.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "model/contract/bundle.h"
#include "model/model.h"

namespace tickwise {
namespace {

using testing::HasSubstr;

Run run_module(const std::string& source, std::string_view host = "node") {
  return run(Program(source, {.goal = Goal::Module, .name = "app/main.mjs"}),
             find_profile(host).value());
}

std::string file(const std::string& name, const std::string& text) {
  return std::string(Bundle::kMarker) + name + '\n' + text;
}

TEST(Bundle, TakesOnlyNamesThatStayInItsFolder) {
  const std::string text = "main" + file("a.js", "one") + file("../b.js", "two") +
                           file("/c.js", "three") + file("d/e.json", "");
  const Bundle bundle(text);
  EXPECT_EQ(bundle.main, "main\n");
  ASSERT_EQ(bundle.others.size(), 2U);
  EXPECT_THAT(std::string(bundle.others[0].text), testing::EndsWith("three\n"));
  EXPECT_EQ(bundle.others[1].name, "d/e.json");
  EXPECT_EQ(bundle.others[1].text, "");
}

TEST(Modules, NameTheFileOfAProblem) {
  const Problem broken =
      run_module("import './lib/a.mjs';" + file("lib/a.mjs", "\nlet let;")).problem;
  EXPECT_EQ(broken.status, Status::SyntaxError);
  EXPECT_EQ(broken.position, (Position{.line = 2, .column = 5, .file = "app/lib/a.mjs"}));
  const Problem lacking =
      run_module("import './a.cjs';" + file("a.cjs", "require('net');")).problem;
  EXPECT_EQ(lacking.status, Status::Unsupported);
  EXPECT_EQ(lacking.position.file, "app/a.cjs");
}

TEST(Modules, LetAnImportCallCatchASyntaxError) {
  EXPECT_EQ(
      run_module("import('./a.mjs').catch((e) => console.log(e.name));" + file("a.mjs", "let let;"))
          .output.text,
      "SyntaxError\n");
}

TEST(Modules, AreUnknownWhereTheLoaderCannotSee) {
  EXPECT_EQ(run_module("import './a.mjs';").problem.status, Status::Unsupported);
  const tickwise::Run missing = run_module("import './a.mjs';" + file("b.mjs", ""));
  EXPECT_TRUE(missing.finished());
  EXPECT_EQ(missing.output.exit_code, 1);
}

TEST(Modules, AreReadOnceForAllRuns) {
  std::map<std::string, int> questions;
  const auto look_up = [&](const std::string& path) {
    ++questions[path];
    return DirectoryEntry{DirectoryEntry::Kind::File, path, "setImmediate(() => console.log(2));"};
  };
  const Program program("setTimeout(() => console.log(1)); require('./a.cjs');",
                        {.loader = Loader{.main_path = "/app/main.cjs", .look_up = look_up}});
  EXPECT_EQ(list_orders(program, find_profile("node").value()).orders.size(), 2U);
  EXPECT_THAT(questions, testing::ElementsAre(testing::Pair("/app/a.cjs", 1)));
}

TEST(Modules, ArriveInEitherOrderWhereThePoolReadsThem) {
  const Program program("import('./a.mjs'); import('./b.mjs');" +
                        file("a.mjs", "console.log('a');") + file("b.mjs", "console.log('b');"));
  EXPECT_EQ(list_orders(program, find_profile("node@20").value()).orders.size(), 2U);
  EXPECT_EQ(list_orders(program, find_profile("node@24").value()).orders.size(), 1U);
}

// As counted on Node 26.15.1, 26.10.0, 24.24.0 and 22.24.0.
TEST(Modules, TakeAsManyJobsAsEachLoader) {
  const std::string source =
      "let chain = Promise.resolve(); globalThis.jobs = 0;"
      "for (let i = 0; i < 60; i++) chain = chain.then(() => { jobs++; });"
      "import('./top.mjs').then(() => console.log(jobs));" +
      file("top.mjs", "import './leaf.mjs';") + file("leaf.mjs", "console.log(jobs);");
  for (const auto& [host, text] : std::map<std::string, std::string>{{"node@26.15", "1\n6\n"},
                                                                     {"node@26.10", "7\n13\n"},
                                                                     {"node@24", "7\n13\n"},
                                                                     {"node@22", "16\n22\n"}}) {
    EXPECT_EQ(run_module(source, host).output.text, text) << host;
  }
}

TEST(Streams, SayWhenTheSourceIsAnotherNodes) {
  const std::string source = "new ReadableStream();";
  EXPECT_FALSE(run_module(source).variable_order);
  EXPECT_THAT(std::string(run_module(source, "node@26.1").assumption), HasSubstr("may differ"));
  EXPECT_THAT(run_module(source, "node@24").problem.message, HasSubstr("streams in this version"));
}

}  // namespace
}  // namespace tickwise
