// Loops that never end, that wait for the clock, and that run for long.
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
  EXPECT_EQ(run_source("for (let i = 0; i < 1e15; i += 2);").problem.status, Status::Limit);
}

// A real runtime makes any number of rounds.
TEST(Loops, WhatABusyWaitCountsVaries) {
  for (const std::string_view wait :
       {"const end = Date.now() + 5; while (Date.now() < end) n++;",
        "const start = performance.now(); do n++; while (!(performance.now() - start >= 5));",
        "const end = new Date().getTime() + 5; for (;; n++) { if (new Date().getTime() > end) "
        "break; }",
        "const now = () => Date.now(), start = now(); while (now() - start < 5) n++;",
        "const { now } = Date, end = now() + 5, over = () => now() > end; do n++; while (!over());",
        "const watch = { start: performance.now(), read() { return performance.now(); } };"
        "(() => { for (;;) { if (watch.read() - watch.start > 5) return; n++; } })();",
        "function work() { for (let i = 0; i < 300; i++) n += i; }"
        "const end = Date.now() + 2; while (Date.now() < end) work();",
        "const start = Date.now();"
        "while (Date.now() - start < 5) for (let i = 0; i < 9; i++) n += Math.sqrt(i);"}) {
    const tickwise::Run result = run_source("let n = 0;" + std::string(wait) + "console.log(n);");
    EXPECT_EQ(result.variable_spans.size(), 1) << wait;
    EXPECT_FALSE(result.variable_order) << wait;
  }
}

std::vector<std::string> orders_of(const std::string& source) {
  const Listing listing = list_orders(Program(source), Profile{}, {.limits = {.paths = 2000}});
  std::vector<std::string> orders;
  orders.reserve(listing.orders.size() + 1);
  for (const Order& order : listing.orders) {
    orders.push_back(order.run.output.text + std::to_string(order.stall_ms));
  }
  if (listing.incomplete) orders.emplace_back("incomplete");
  return orders;
}

TEST(Loops, AWaitBehindAFunctionHasTheOrdersOfAPlainOne) {
  const std::string start =
      "setTimeout(console.log, 52, 'timer'); setImmediate(console.log, 'immediate');"
      "const now = () => Date.now(), end = now() + 50;";
  const std::vector<std::string> plain = orders_of(start + "while (Date.now() < end);");
  EXPECT_EQ(plain, (std::vector<std::string>{"immediate\ntimer\n0", "timer\nimmediate\n2"}));
  for (const char* wait : {"while (now() < end);", "while (!(() => now() >= end)());",
                           "let time; do time = now(); while (time < end);",
                           "for (let n = 0; true && now() < end; ) n++;"}) {
    EXPECT_EQ(orders_of(start + wait), plain) << wait;
  }
}

TEST(Loops, ThatDoSomethingWhileTheyWaitAreNoBusyWait) {
  const std::string start = "const now = () => Date.now(), end = now() + 50; let n = 0;";
  EXPECT_EQ(orders_of(start + "while (now() < end && n < 9) n++; console.log(n);"),
            std::vector<std::string>{"9\n0"});
  EXPECT_EQ(orders_of(start + "while (n < 9 && Date.now() < end) n++; console.log(n);"),
            std::vector<std::string>{"9\n0"});
  EXPECT_EQ(orders_of(start + "while (now() < end) console.log('round');").back(), "incomplete");
}

// Each result is what Node printed.
TEST(Loops, ThatOnlyCountTakeNoTime) {
  for (const auto& [loop, last] : std::initializer_list<std::pair<std::string, std::string>>{
           {"let i = 0; for (; i < 1e10; i++) {}", "10000000000"},
           {"var i = 0, n = 2e9; while (i <= n) { ++i; }", "2000000001"},
           {"for (var i = -5; i < 10 ** 9; i++);", "1000000000"},
           {"for (var i = -5, n = -0.5; i < n; i++);", "0"},
           {"for (var i = 0.5; i < 3; i++);", "3.5"},
           {"for (var i = 7; i < 3; i++);", "7"},
           {"for (var i = '1', n = 3n; i < n; i++);", "3"}}) {
    EXPECT_EQ(run_source(loop + "console.log(i)").output.text, last + '\n') << loop;
  }
}

TEST(Loops, HaveTheirGarbageCollected) {
  const std::string churn =
      "function churn(seed) { const kept = [];"
      "  for (let i = 0; i < 1e5; i++) { const o = { s: seed + i, a: [i] }; if (i % 4e4 < 1) "
      "kept.push(o); }"
      "  return kept.map(o => o.s + o.a).join(); }"
      "const grow = n => n < 2 ? [n] : [grow(n - 1)[0] + grow(n - 2)[0]];";
  const std::string churned = "a00,a4000040000,a8000080000\n";
  for (const auto& [use, printed] : std::initializer_list<std::pair<std::string, std::string>>{
           {"console.log(churn('a'))", churned},
           {"(async () => { await 0; console.log(churn('a')); })()", churned},
           {"console.log(JSON.stringify({ get a() { return churn('a'); } }).slice(6, -2))",
            churned},
           {"setTimeout(() => console.log(grow(25)[0]))", "75025\n"}}) {
    const tickwise::Run result =
        run(Program(churn + use), Profile{}, {.limits = {.heap_bytes = std::size_t{8} << 20U}});
    EXPECT_EQ(result.output.text, printed) << use << result.problem.message;
  }
}

TEST(Loops, ReadingAClockIsNotWaitingForIt) {
  const tickwise::Run result =
      run_source("let n = 0; while (n < 5) { Date.now(); n++; } console.log(n);");
  EXPECT_EQ(result.output.text, "5\n");
  EXPECT_TRUE(result.variable_spans.empty());
}

}  // namespace
}  // namespace tickwise
