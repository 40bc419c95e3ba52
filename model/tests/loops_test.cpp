// Loops that never end, and loops that wait for the clock.
#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise {
namespace {

Run run_source(std::string_view source) {
  return run(Program(source), Profile{}, {.limits = {.steps = 200'000}});
}

TEST(Loops, AreProvedEndless) {
  for (const std::string_view source :
       {"for (;;) {}", "let i = 0; while (true) i++;",
        "for (let i = 0;; i++) { const f = () => i; }",
        "let done = false; setTimeout(() => { done = true; }); while (!done);",
        "a: for (;;) try { continue a; } finally {}", "(async () => { do {} while (1); })();",
        "function* g() { for (;;) yield; } for (const x of g());"}) {
    EXPECT_EQ(run_source(source).problem.status, Status::Endless) << source;
  }
}

TEST(Loops, AreNotEndlessWhileACounterCanEndThem) {
  EXPECT_EQ(run_source("let i = 0; while (i !== 5000) i++; console.log(i);").output.text, "5000\n");
  EXPECT_EQ(run_source("for (let i = 0; i < 1e15; i++);").problem.status, Status::Limit);
}

// A real runtime makes any number of rounds.
TEST(Loops, WhatABusyWaitCountsVaries) {
  for (const std::string_view wait :
       {"const end = Date.now() + 5; while (Date.now() < end) n++;",
        "const start = performance.now(); do n++; while (!(performance.now() - start >= 5));",
        "const end = new Date().getTime() + 5; for (;; n++) { if (new Date().getTime() > end) "
        "break; }",
        "const start = Date.now();"
        "while (Date.now() - start < 5) for (let i = 0; i < 9; i++) n += Math.sqrt(i);"}) {
    const tickwise::Run result = run_source("let n = 0;" + std::string(wait) + "console.log(n);");
    EXPECT_EQ(result.variable_lines.size(), 1) << wait;
    EXPECT_FALSE(result.variable_order) << wait;
  }
}

TEST(Loops, ReadingAClockIsNotWaitingForIt) {
  const tickwise::Run result =
      run_source("let n = 0; while (n < 5) { Date.now(); n++; } console.log(n);");
  EXPECT_EQ(result.output.text, "5\n");
  EXPECT_TRUE(result.variable_lines.empty());
}

}  // namespace
}  // namespace tickwise
