// The proof that order does not matter, held to the plain search.
#include "model/explore/any_order.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <random>
#include <span>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise {
namespace {

constexpr std::string_view kRead =
    "const io = () => require('fs').promises.readFile(__filename).then(() => {});";
constexpr std::string_view kFetch = "const io = () => fetch('/').then(() => {});";

bool is_proved(const Program& program, const Profile& profile, Shortcuts shortcuts = {}) {
  return explore::proves_any_order_alike(program, host_of(profile), {.shortcuts = shortcuts},
                                         run(program, profile));
}

std::size_t count_orders(const Program& program, const Profile& profile) {
  Limits plain{.shortcuts = Shortcuts::none()};
  plain.shortcuts.state_merging = true;
  const Listing listing =
      list_orders(program, profile, {.limits = plain, .jitter_ms = std::nullopt});
  EXPECT_EQ(listing.incomplete.value_or(Problem{}).message, "");
  return listing.orders.size();
}

// A few concurrent tasks, which may or may not meet in what they share.
class TaskPrograms {
 public:
  explicit TaskPrograms(unsigned seed) : random_(seed) {}

  std::string next() {
    const std::string common = body();
    std::string text =
        "let n = 0, last = 0; const list = [], box = { x: 0 }, map = new Map();\n"
        "const gate = Promise.withResolvers(), same = async (i) => {" +
        common +
        "};\n"
        "(async () => { const own = [{ x: 0 }, { x: 0 }, { x: 0 }];\nconst tasks = [";
    for (int task = 0; task < 3; ++task) {
      text += random_() % 3 == 0 ? fmt::format("same({}),\n", pick(kIds))
                                 : fmt::format("(async (i, mine) => {{ {} }})({}, own[{}]),\n",
                                               body(true), task, random_() % 6 == 0 ? 0 : task);
    }
    return text + fmt::format("];\nconst all = await {};\nconsole.log({});\n}})();", pick(kJoins),
                              pick(kReports));
  }

 private:
  using Texts = std::span<const std::string_view>;
  static constexpr auto kIds = std::to_array<std::string_view>({"0", "1", "1"});
  static constexpr auto kWaits = std::to_array<std::string_view>(
      {"await io();", "await io();", "await io();", "await io(); await 0;",
       "await new Promise((go) => setTimeout(go, 3 - i));", "for (const k of [1, 2]) await io();",
       "try { await io(); } finally { i += 1; }"});
  static constexpr auto kShared = std::to_array<std::string_view>(
      {"n++;", "n += i;", "n = n * 2 + i;", "last = i;", "list.push(i);", "list[i] = i;", "i += n;",
       "i += last;", "box.x = i;", "i += box.x;", "map.set(i, 1);", "i += map.size;",
       "gate.resolve(i);", "gate.promise.then((v) => { last = v + i; });", "n++; n--;",
       "if (++n === 3) last = i;", "io().then(() => { last = i; });", "console.log('x');"});
  static constexpr auto kPrivate = std::to_array<std::string_view>(
      {"", "", "i *= 2;", "i = Math.max(i, 1);", "[i].map(String);", "const dead = n;"});
  static constexpr auto kOwn = std::to_array<std::string_view>(
      {"mine.x = i;", "i += mine.x++;", "io().then(() => { mine.x = 7; });",
       "Promise.resolve().then().then().then().then(() => { mine.x = 9; });"});
  static constexpr auto kResults =
      std::to_array<std::string_view>({"", "", "return i;", "return { i };", "return n;"});
  static constexpr auto kJoins = std::to_array<std::string_view>(
      {"Promise.all(tasks)", "Promise.all(tasks)", "Promise.all(tasks)",
       "Promise.allSettled(tasks)", "Promise.all(tasks.slice(1))", "Promise.race(tasks)",
       "Promise.any(tasks)", "Promise.all([tasks[0], Promise.all(tasks.slice(1))])"});
  static constexpr auto kReports = std::to_array<std::string_view>(
      {"JSON.stringify(all)", "JSON.stringify([all, own])", "n, list.length",
       "JSON.stringify([all, n, last, list, box, [...map], own])"});

  std::string_view pick(Texts texts) { return texts[random_() % texts.size()]; }

  std::string body(bool has_own = false) {
    std::string text;
    for (int part = random_() % 4 == 0 ? 2 : 1; part > 0; --part) {
      text += pick(kWaits);
      const unsigned kind = random_() % 8;
      text += pick(kind < 2 ? Texts(kShared) : Texts(kPrivate));
      if (kind > 5 && has_own) text += pick(kOwn);
    }
    return text += pick(kResults);
  }

  std::mt19937 random_;
};

class AnyOrder : public testing::TestWithParam<const char*> {
 protected:
  [[nodiscard]] static Program program_of(std::string_view body) {
    return Program(fmt::format("{}{}", profile().host == HostKind::Node ? kRead : kFetch, body));
  }
  static Profile profile() { return find_profile(GetParam()).value(); }
};

TEST_P(AnyOrder, IsProvedOnlyWhereThePlainSearchFindsOne) {
  constexpr Shortcuts kUnreduced{.independence = false, .symmetry = false, .dead_data = false};
  TaskPrograms programs(1);
  int proved = 0;
  int searched = 0;
  for (int count = 0; count < 400; ++count) {
    const std::string text = programs.next();
    const Program program = program_of(text);
    const bool holds = is_proved(program, profile());
    ASSERT_EQ(holds, is_proved(program, profile(), kUnreduced)) << text;
    proved += holds ? 1 : 0;
    if (!holds || searched++ > 40) continue;
    ASSERT_EQ(count_orders(program, profile()), 1U) << text;
  }
  EXPECT_GT(proved, 100);
  EXPECT_LT(proved, 300);
}

TEST_P(AnyOrder, IsNotProvedWhereOrderShows) {
  for (const char* body : {
           // The result of one is changed after it is handed in, while the join is incomplete.
           R"(const late = (box) => (Promise.resolve().then().then().then().then().then().then()
                .then().then(() => { box.x = 1 }), box);
              Promise.all([1, 2, 3].map((i) => io().then(() => i == 3 ? {} : late({ x: 0 }))))
                .then((all) => console.log(all[0].x, all[1].x)))",
           // Two add a reaction to the join's own promise.
           R"(const seen = [], all = Promise.all([1, 2, 3].map((i) =>
                io().then(() => { all.then(() => seen.push(i)) })));
              all.then(() => {}).then(() => console.log(seen.join())))",
           // Only the last to finish differs from the others.
           R"(let n = 0; Promise.all([1, 2, 3].map(() => io().then(() => ++n == 3)))
                .then((all) => console.log(all.join())))",
           // A variable is read only in the loop's next round, or after a cleanup.
           R"(let n = 0; Promise.all([1, 2].map(async (i) => { let kept = 0;
                for (let round = 0; ; round++) { if (round == 2) return kept && i == 1 && console.log(kept);
                  if (round == 1) { await io(); continue } await io(); kept = ++n } })))",
           R"(let n = 0; [1, 2].forEach(async (i) => { await io(); const kept = ++n;
                try { try { return } finally { await io() } } finally { if (i == 1) console.log(kept) } }))",
           R"(const t = setTimeout(() => console.log('late'), 1000);
              io().then(() => clearTimeout(t)))",
           "const t = Date.now(); io(); io().then(() => console.log(Date.now() - t > 50))",
       }) {
    const Program program = program_of(body);
    EXPECT_GT(count_orders(program, profile()), 1U) << body;
    EXPECT_FALSE(is_proved(program, profile())) << body;
  }
}

TEST_P(AnyOrder, IsNotProvedWhereSomeOrderNeverEnds) {
  EXPECT_FALSE(is_proved(
      program_of("let first; io().then(() => { first = first || 1 }); io().then(() => { first = "
                 "first || 2; "
                 "if (first == 2) { const go = () => { setTimeout(go) }; go(); go() } })"),
      profile()));
}

INSTANTIATE_TEST_SUITE_P(Exploration, AnyOrder, testing::Values("node", "browser"));

}  // namespace
}  // namespace tickwise
