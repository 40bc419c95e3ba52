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

}  // namespace
}  // namespace tickwise
