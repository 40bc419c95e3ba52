// Corners of the language where test262 showed the model to differ from Node 26.
#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <utility>

#include "model/interpreter/program.h"
#include "model/model.h"

namespace tickwise {
namespace {

Run run_script(std::string_view source) { return run(Program(source), *find_profile("es")); }

TEST(LanguageEdges, PrintWhatNodePrints) {
  for (const auto& [source, printed] : {
           std::pair{"Object.defineProperty(Array.prototype, 0, { set: console.log }); [].push(7)",
                     "7\n"},
           {"const it = [].keys(); it.return = () => console.log(1); it[Symbol.dispose]()", "1\n"},
           {"'use strict'; (function () { console.log(Object.isFrozen("
            "Object.getOwnPropertyDescriptor(arguments, 'callee').get)) })()",
            "true\n"},
           {"var await = 1; console.log(new class { x = await }().x)", "1\n"},
           {R"(console.log(/^\p{Script=Greek}\p{Lu}/u.test('αÉ'), /é/i.test('É')))", "true true\n"},
       }) {
    EXPECT_EQ(run_script(source).output.text, printed) << source;
  }
}

TEST(LanguageEdges, RejectWhatNodeRejects) {
  for (const std::string_view source :
       {R"(/\p{ASCII=Y}/u)", R"(/\p{Greek}/u)", R"(/\p{lu}/u)", R"(/\p{Script=greek}/u)",
        R"(let a; export { a as "\uD83D" })"}) {
    EXPECT_EQ(run_script(source).problem.status, Status::SyntaxError) << source;
  }
  EXPECT_EQ(run_script("let undefined").output.exit_code, 1);
}

TEST(LanguageEdges, NameWhatTheModelLacks) {
  for (const auto& [source, name] : {
           std::pair{R"(/\p{L}/u.test('\u{10940}'))", "PCRE2"},
           {R"(/\p{Ll}/u.test('\u0295'))", "PCRE2"},
           {R"(/\w/iu.test('\u017F'))", "PCRE2"},
           {R"(/\u212B/i.test('\xE5'))", "PCRE2"},
           {R"(() => /\p{Script=Sidetic}/u)", "Sidetic"},
           {R"(var \u{10940})", "Unicode"},
           {"import.source('a')", "import.source"},
           {"import source a from 'a'", "import source"},
           {"for (f() of []);", "assignment to a call"},
           {"(function (a = 0) { var arguments })", "arguments"},
           {"class A { [Object.freeze({}).a = 1]() {} }", "class's key"},
       }) {
    const Problem problem = run_script(source).problem;
    EXPECT_EQ(problem.status, Status::Unsupported) << source;
    EXPECT_THAT(problem.message, testing::HasSubstr(name));
  }
}

}  // namespace
}  // namespace tickwise
