// What becomes of a source text before it runs.
#include "model/interpreter/program.h"

#include <gmock/gmock.h>

#include <array>
#include <string>
#include <string_view>

#include "model/model.h"
#include "model/syntax/source_manager.h"

namespace tickwise {
namespace {

using testing::HasSubstr;

Problem problem_of(std::string_view source, const SourceOptions& options = {},
                   const Limits& limits = {}) {
  return Program(source, options, limits).problem().value_or(Problem{});
}

std::string printed_by(std::string_view source, const Profile& profile = {}) {
  return run(Program(source), profile).output.text;
}

std::string repeat(std::string_view text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

// Node 26 refuses each of these too.
constexpr auto kEarlyErrors = std::to_array<std::string_view>({
    "let a; let a;",
    "let a; { var a; }",
    "{ { var a; } let a; }",
    "function f(a) { let a; }",
    "function f(a = 1) { let a; }",
    "try {} catch (e) { let e; }",
    "try {} catch ([e]) { var e; }",
    "for (let i;;) { var i; }",
    "{ async function f() {} function f() {} }",
    "const module = 1;",
    "const a;",
    "{ using a; }",
    "{ using a = b, [c] = d; }",
    "if (a) using b = c;",
    "for (using a in b);",
    "switch (a) { case 1: using b = c; }",
    "async function f() { await\nusing a = b; }",
    "let [a];",
    "let let;",
    "(a, a) => {};",
    "function f(a, a) { 'use strict'; }",
    "function f(a = 1) { 'use strict'; }",
    "function static() { 'use strict'; }",
    "'\\01'; 'use strict';",
    "'use strict'; 010;",
    "'use strict'; eval = 1;",
    "'use strict'; delete a;",
    "async function f(a = await 1) {}",
    "async function f() { (a = await 1) => {}; }",
    "async (await) => {};",
    "async function f() { var await; }",
    "function f() { await g(); }",
    "function f() { for await (a of b); }",
    "function* g(a = yield) {}",
    "async\n(a) => {};",
    "(a)\n=> {};",
    "1 + () => {};",
    "() => {} ? 1 : 2;",
    "((a)) => {};",
    "({ a = 1 });",
    "({ a = 1 }.b = 2);",
    "({ __proto__: 1, __proto__: 2 });",
    "[...a, b] = c;",
    "([a]) = b;",
    "a?.b = 1;",
    "a ?? b || c;",
    "-1 ** 2;",
    "new a?.b();",
    "break;",
    "a: { continue a; }",
    "a: a: ;",
    "while (a) function f() {}",
    "if (a) const b = 1;",
    "for (let a = 1 of b);",
    "for (async of b);",
    "super.a;",
    "class A { constructor() { super(); } }",
    "class A { constructor() {} constructor() {} }",
    "class A { #a; #a; }",
    "class A { m() { this.#b; } }",
    "class A { a = arguments; }",
    "class A { static { await; } }",
    "import a from 'a';",
    "1_;",
    "1a;",
    "'\\u{110000}';",
    "`\\01`;",
    "/a/gg;",
    "if (a) /(/;",
    "/* open",
    "v\\u0061r a;",
});

TEST(Program, RefusesEarlyErrors) {
  for (const std::string_view source : kEarlyErrors) {
    EXPECT_EQ(problem_of(source, {.goal = Goal::CommonJs}).status, Status::SyntaxError) << source;
  }
}

TEST(Program, AcceptsWhatOnlyLooksWrong) {
  for (const std::string_view source :
       {"", "return;", "var module; new.target;", "var a; var a; function a() {}",
        "{ function f() {} function f() {} }", "function f(a, a) {}", "if (a) function f() {}",
        "({ a = 1, __proto__: b, __proto__: c } = {});", "[(a), (b.c)] = [];",
        "let\nlet1; let = 1;", "async function f() { function g(await) {} }",
        "for (var i = ('a' in b);;) break;",
        "class A { get #a() {} set #a(b) {} get; set; static; async\nm() {} }", "a ? .5 : 1;"}) {
    EXPECT_EQ(problem_of(source, {.goal = Goal::CommonJs}).message, "") << source;
  }
}

TEST(Program, DetectsModules) {
  for (const std::string_view source :
       {"import 'node:fs';", "export {};", "import.meta;", "await f();", "const require = 1;"}) {
    const Program program(source);
    EXPECT_FALSE(program.problem()) << source;
    EXPECT_EQ(program.goal(), Goal::Module) << source;
  }
  EXPECT_EQ(Program("await (f());").goal(), Goal::CommonJs);
  EXPECT_THAT(problem_of("export { a };").message, HasSubstr("'a' is not defined"));
  EXPECT_EQ(problem_of("await f();\nf(;").position.line, 2);
}

TEST(Program, CountsLinesAndCharacters) {
  const Problem problem = problem_of("\xEF\xBB\xBF#!/bin/node\r\n\r\n'é😀' oops");
  EXPECT_EQ(problem.message, "Unexpected identifier 'oops'");
  EXPECT_EQ(problem.position, (Position{.line = 3, .column = 6}));
}

TEST(Program, ReadsAnyLineEnds) {
  EXPECT_EQ(printed_by("// note\r\nconsole.log(`a\r\nb`.length)\rconsole.log('c\\\r\nd')"),
            "3\ncd\n");
}

TEST(Program, RefusesWhatIsNotText) {
  EXPECT_THAT(problem_of("a;\n'\xFF'").message, HasSubstr("UTF-8"));
  EXPECT_EQ(problem_of("a;\n'\xFF'").position.line, 2);
  EXPECT_EQ(problem_of(std::string_view("a\0b", 3)).status, Status::SyntaxError);
}

TEST(Program, NamesWhatItLacks) {
  for (const auto& [source, name] :
       {std::pair{"with (a) {}", "with"},
        {"@a class B {}", "decorator"},
        {"f() = 1;", "assignment to a call"},
        {"enum A {}", "enum"},
        {"namespace A {}", "namespace"},
        {"class A { constructor(private b) {} }", "parameter property"}}) {
    const Problem problem = problem_of(source, {.typescript = true});
    EXPECT_EQ(problem.status, Status::Unsupported) << source;
    EXPECT_THAT(problem.message, HasSubstr(name));
  }
}

TEST(Program, LimitsNestingAndSize) {
  for (const std::string_view opening :
       {"(", "[", "{", "a={b:", "!", "a=>", "new ", "`${", "a?b:", "2**", "if(a)",
        "class A extends ", "function f(){", "a<"}) {
    const Problem problem = problem_of(repeat(opening, 200'000), {.typescript = true});
    EXPECT_EQ(problem.status, Status::Limit) << opening;
    EXPECT_THAT(problem.message, HasSubstr("nesting"));
  }
  EXPECT_EQ(printed_by("console.log" + repeat("(", 900) + "1" + repeat(")", 900)), "1\n");
  EXPECT_THAT(problem_of("a + b", {}, {.source_bytes = 4}).message, HasSubstr("source_bytes"));
}

TEST(Program, LimitsWhatNestingMultiplies) {
  const std::string source = "function* g() {" + repeat("try {", 400) + repeat("yield;", 20'000) +
                             repeat("} finally {}", 400) + "}";
  EXPECT_EQ(problem_of(source).status, Status::Limit);
}

TEST(Program, ChainsAreNotNesting) {
  EXPECT_EQ(printed_by("console.log(0" + repeat("+1", 100'000) + ")"), "100000\n");
  EXPECT_EQ(printed_by("const o = { f: () => o };\ntry { o" + repeat(".f()", 100'000) +
                       ".g() } catch (e) { console.log(e.name) }"),
            "TypeError\n");
}

TEST(Program, OldEnginesRefuseNewSyntax) {
  constexpr std::string_view kSource = "console.log(1); null?.a;";
  EXPECT_EQ(run(Program(kSource), *find_profile("node@12")).output, (Output{.exit_code = 1}));
  EXPECT_EQ(printed_by(kSource, *find_profile("node@18")), "1\n");
}

TEST(Program, ClassicScriptsDeclareGlobals) {
  constexpr std::string_view kSource = "var a = 1; let b = 2; console.log(this.a, this.b);";
  EXPECT_EQ(printed_by(kSource, *find_profile("es")), "1 undefined\n");
  EXPECT_EQ(printed_by(kSource), "undefined undefined\n");
}

TEST(SourceManager, AnOffsetSaysWhichFileAndWhereInIt) {
  syntax::SourceManager sources;
  sources.add("a.js", "one\ntwo");
  const std::uint32_t second = sources.add("b.js", "\nthree").start();
  EXPECT_EQ(sources.position_of(7), (Position{.line = 2, .column = 4, .file = "a.js"}));
  EXPECT_EQ(sources.position_of(second), (Position{.line = 1, .column = 1, .file = "b.js"}));
  EXPECT_EQ(sources.position_of(second + 2), (Position{.line = 2, .column = 2, .file = "b.js"}));
}

}  // namespace
}  // namespace tickwise
