// TypeScript, held to what Node 26.15 makes of each of these sources.
#include <gmock/gmock.h>

#include <string_view>
#include <utility>

#include "model/interpreter/program.h"
#include "model/model.h"

namespace tickwise {
namespace {

Run run_typed(std::string_view source) {
  return run(Program(source, {.typescript = true}), Profile{});
}

TEST(TypeStripping, RejectsWhatNodeRejects) {
  for (const std::string_view source : {
           "const x = <number>5;",
           "const x = <any>(5);",
           "1 + 2 as number * 3;",
           "let x?: number;",
           "interface A { a: number b: string }",
           "type A = [1 2];",
           "declare module A {}",
           "declare function f() {}",
           "declare foo bar;",
           "class A { abstract x: number }",
           "abstract class A { abstract f() {} }",
           "class A { static private f() {} }",
           "class A { private #x = 1 }",
           "class A { override f() {} }",
           "class A { readonly f() {} }",
           "class A { constructor<T>() {} }",
           "for (const a: number of []);",
           "function f(a?: number = 1) {}",
           "function f(a, this: any) {}",
           "010;",
           "return;",
       }) {
    EXPECT_EQ(run_typed(source).problem.status, Status::SyntaxError) << source;
  }
}

TEST(TypeStripping, LeavesTheCodeAroundATypeAsItIs) {
  for (const auto& [source, printed] : {
           std::pair{"declare class A { x: 1 } console.log(typeof A)", "undefined\n"},
           {"export type A =\n  | 1\n  | 2\nconsole.log(1)", "1\n"},
           {"class A { static async f<T>() {} } console.log(A.f.name)", "f\n"},
           {"const f = <T,>(a: T) => a; console.log(f(1))", "1\n"},
           {"const a = 1; console.log(a < (a + a) > (a - a))", "true\n"},
           {"function f() { type A = 1; 'use strict'; return this } console.log(f())",
            "undefined\n"},
           {"type A<T> = { -readonly [K in keyof T as `a${K & string}`]?: [x?: T, ...T[]] };"
            "interface B { new (a: 1): B; get c(): 1, [d: string]: any; e?<T>({ f }: T): void }"
            "console.log(String(() => 1))",
            "() => 1\n"},
       }) {
    EXPECT_EQ(run_typed(source).output.text, printed) << source;
  }
}

TEST(TypeStripping, DoesNotGuessTheTextOfATypedFunction) {
  EXPECT_EQ(run_typed("String((a: number) => a)").problem.status, Status::Unsupported);
}

}  // namespace
}  // namespace tickwise
