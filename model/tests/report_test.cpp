// How a real run's difference is told: its first divergence, and the rule that it breaks.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "model/report/broken_rule.h"
#include "model/report/divergence.h"

namespace tickwise::report {
namespace {

using testing::HasSubstr;

TEST(Divergence, TellsHowTheFirstWrongLineIsWrong) {
  using enum Divergence::Kind;
  const std::vector<std::pair<std::string_view, Divergence::Kind>> cases{
      {"a\nb 1\nc\n", None},   {"a\nc\nb 1\n", Order},       {"a\nc\n", Lost},
      {"a\n", Lost},           {"a\na\nb 1\nc\n", Repeated}, {"a\nx\nb 1\nc\n", Extra},
      {"a\nb 2\nc\n", Altered}};
  for (const auto& [observed, kind] : cases) {
    const Divergence divergence = first_divergence("a\nb 1\nc\n", observed);
    EXPECT_EQ(divergence.kind, kind) << observed;
    EXPECT_EQ(divergence.line, kind == None ? 3U : 1U) << observed;
  }
}

BrokenRule broken_by(const std::string& source, const Output& observed) {
  const Program program(source);
  const Profile node = find_profile("node").value();
  return broken_rule(program, node, run(program, node).output, observed, Termination::Exited);
}

TEST(BrokenRule, NamesWhoMadeTheRule) {
  using enum Authority;
  const std::string then_b = "\nPromise.resolve().then(() => console.log('b'));";
  const std::vector<std::pair<std::string, Authority>> cases{
      {"Promise.resolve().then(() => console.log('a'));", Ecma262},
      {"queueMicrotask(() => console.log('a'));", Whatwg},
      {"process.nextTick(() => console.log('a'));", NodeDocs},
      {"require('util').promisify((done) => done())().then(() => console.log('a'));",
       NodeBehaviour}};
  for (const auto& [first, authority] : cases) {
    const BrokenRule broken = broken_by(first + then_b, {"b\na\n"});
    EXPECT_EQ(broken.rule.authority, authority) << first;
    EXPECT_THAT(broken.evidence,
                HasSubstr(R"("b" (from the reaction callback of line 2) overtook)"));
  }
}

TEST(BrokenRule, GivesTheReasonForAnExitCodeAndForSilenceAfterAnError) {
  const std::string fatal = "setImmediate(() => console.log('a')); throw 1;";
  EXPECT_THAT(broken_by(fatal, {"", 0}).rule.text, HasSubstr("nothing handles"));
  EXPECT_THAT(broken_by(fatal, {"a\n", 1}).rule.text, HasSubstr("nothing that is queued runs"));
}

}  // namespace
}  // namespace tickwise::report
