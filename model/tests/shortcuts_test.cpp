// Each shortcut can be switched off, which costs more and changes no answer.
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise {
namespace {

std::set<std::string> texts_of(const Listing& listing) {
  std::set<std::string> texts;
  for (const Order& order : listing.orders) texts.insert(order.run.output.text);
  return texts;
}

// `tight` is enough for the program only with the shortcut.
void expect_a_shortcut(bool Shortcuts::* shortcut, std::string_view source, Limits tight) {
  const Program program(source);
  const Profile node = find_profile("node").value();
  const Listing quick = list_orders(program, node, {.limits = tight});
  EXPECT_FALSE(quick.incomplete.has_value());

  tight.shortcuts.*shortcut = false;
  EXPECT_TRUE(list_orders(program, node, {.limits = tight}).incomplete.has_value());
  const Limits ample{.paths = 20'000, .shortcuts = tight.shortcuts};
  EXPECT_EQ(texts_of(list_orders(program, node, {.limits = ample})), texts_of(quick));
}

TEST(Shortcuts, OneOrderProof) {
  expect_a_shortcut(&Shortcuts::one_order_proof,
                    "for (let i = 1; i < 40; i++) setTimeout(() => console.log(i), 100 * i);",
                    {.paths = 3});
}

TEST(Shortcuts, StateMerging) {
  expect_a_shortcut(&Shortcuts::state_merging,
                    "setTimeout(() => console.log('t')); setImmediate(() => console.log('i'));"
                    "for (let i = 2; i < 13; i++) setTimeout(() => {}, i);",
                    {.paths = 1600});
}

TEST(Shortcuts, BusyWaits) {
  expect_a_shortcut(&Shortcuts::busy_waits,
                    "setTimeout(() => console.log('t')); setImmediate(() => console.log('i'));"
                    "for (const end = Date.now() + 3; Date.now() < end;);",
                    {.paths = 50});
}

TEST(Shortcuts, CountedLoops) {
  expect_a_shortcut(&Shortcuts::counted_loops, "let i = 0; for (; i < 1e4; i++); console.log(i);",
                    {.steps = 1000});
}

TEST(Shortcuts, StallHorizon) {
  expect_a_shortcut(&Shortcuts::stall_horizon,
                    "let n = 0; const beat = setInterval(() => n++, 10);"
                    "setTimeout(() => { clearInterval(beat); console.log(n) }, 1005);",
                    {.paths = 30});
}

TEST(Shortcuts, SpentReads) {
  expect_a_shortcut(&Shortcuts::spent_reads,
                    "let i = 0; for (const t = Date.now(); i < 30 && Date.now() - t < 3;) i++;"
                    "console.log(i);",
                    {.clock_reads = 30});
}

TEST(Shortcuts, ReadThatWasTakenForSpentCanBeUsedAgain) {
  const Program program(
      "const t = Date.now(), reads = [];"
      "for (let i = 0; i < 12; i++) if ((reads[i] = Date.now()) - t > 99) break;"
      "console.log(reads[11] - reads[0] > 2);");
  const Listing listing = list_orders(program, find_profile("node").value());
  EXPECT_FALSE(listing.incomplete.has_value());
  EXPECT_EQ(texts_of(listing), (std::set<std::string>{"false\n", "true\n"}));
}

constexpr std::string_view kDistinctReads =
    "Promise.all([1, 2, 3, 4, 5, 6].map((i) => require('fs').promises.readFile(__filename)"
    ".then(() => i))).then((all) => console.log(all.join()));";

TEST(Shortcuts, AnyOrderProof) {
  expect_a_shortcut(&Shortcuts::any_order_proof, kDistinctReads, {.paths = 150});
}

TEST(Shortcuts, Independence) {
  expect_a_shortcut(&Shortcuts::independence, kDistinctReads, {.paths = 150});
}

TEST(Shortcuts, Symmetry) {
  expect_a_shortcut(&Shortcuts::symmetry,
                    "let n = 0; Promise.all([1, 2, 3, 4, 5, 6].map(() => require('fs').promises"
                    ".readFile(__filename).then(() => { n++ }))).then(() => console.log(n));",
                    {.paths = 150});
}

TEST(Shortcuts, DeadData) {
  expect_a_shortcut(&Shortcuts::dead_data,
                    "let n = 0; [1, 2, 3, 4, 5, 6].forEach(async (i) => {"
                    "await require('fs').promises.readFile(__filename);"
                    "if (++n == 6) console.log(n) });",
                    {.paths = 120});
}

}  // namespace
}  // namespace tickwise
