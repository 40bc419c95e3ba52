#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>

#include "model/explore/machine.h"
#include "model/explore/scheduled_clock.h"
#include "model/explore/sole_order.h"
#include "model/model.h"

namespace tickwise {
namespace {

// Each output, with spaces for line ends, and the least stall for it.
using Stalls = std::map<std::string, std::int64_t>;

Profile profile_named(std::string_view name) { return find_profile(name).value_or(Profile{}); }

std::string in_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return text.substr(0, text.size() - 1);
}

Output output_of(std::string line) {
  std::ranges::replace(line, ' ', '\n');
  return {.text = line + '\n'};
}

Stalls listed(const Program& program, const Profile& profile, std::optional<std::int64_t> jitter) {
  const Listing listing = list_orders(program, profile, {.jitter_ms = jitter});
  EXPECT_EQ(listing.incomplete.value_or(Problem{}).message, "");
  Stalls stalls;
  for (const Order& order : listing.orders) {
    stalls[in_one_line(order.run.output.text)] = order.stall_ms;
  }
  return stalls;
}

bool is_proved_sole(const Program& program, const Profile& profile,
                    std::optional<std::int64_t> jitter) {
  return explore::proves_sole_order(program, host_of(profile), {}, run(program, profile), jitter);
}

std::string with_shorthand(std::string_view body) {
  return "const T = setTimeout, I = setImmediate, log = console.log, L = (x) => () => log(x);"
         "function spin(ms) { const end = Date.now() + ms; while (Date.now() < end); }"
         "function exact(ms) { const t = performance.now(); while (performance.now() - t < ms); }" +
         std::string(body);
}

struct Race {
  const char* name;
  const char* body;
  Stalls stalls;
};

// The orders were seen on Node or follow from its source; the stalls are worked out by hand.
std::vector<Race> races() {
  return {
      {"TimerAndImmediate", "T(L('t'), 1); I(L('i'))", {{"i t", 0}, {"t i", 1}}},
      {"ClockStepsBetweenCalls", "T(L('a'), 2); T(L('b'), 1)", {{"b a", 0}, {"a b", 1}}},
      {"DistantTimers", "T(L('a'), 100); T(L('b'), 10)", {{"b a", 0}, {"a b", 90}}},
      {"ShorterAndOlder", "T(L('a'), 10); T(L('b'), 100)", {{"a b", 0}}},
      {"EqualTimersSplit",
       "T(() => { log('a'); I(L('i')) }, 1); T(L('b'), 1)",
       {{"a b i", 0}, {"a i b", 1}}},
      {"UnequalTimersShareABatch",
       "T(() => { log('a'); I(L('i')) }, 1); T(L('b'), 2)",
       {{"a i b", 0}, {"a b i", 1}}},
      {"ImmediateFromATimer", "T(() => { T(L('t'), 1); I(L('i')) }, 1)", {{"i t", 0}}},
      {"WaitingIsFree", "T(() => T(L('a'), 500), 500); T(L('b'), 1003)", {{"a b", 0}, {"b a", 3}}},
      {"WakeUpIsFree",
       "I(() => { log('u'); T(L('x'), 10) }).unref(); T(L('t'), 50)",
       {{"u t x", 0}, {"u x t", 0}, {"t u x", 50}}},
      {"DateLeadsTheLoop", "T(L('t'), 3); I(L('i')); spin(3)", {{"t i", 0}, {"i t", 0}}},
      {"DateLeadsByLessThanOne", "T(L('t'), 3); I(L('i')); spin(4)", {{"t i", 0}}},
      {"PerformanceFollowsTheLoop", "T(L('t'), 3); I(L('i')); exact(3)", {{"t i", 0}}},
      {"BusyWaitIsNoStall", "T(L('t'), 50); I(L('i')); exact(40)", {{"i t", 0}, {"t i", 10}}},
      {"TimerMayFireEarlyInRealTime",
       "const t = performance.now(); T(() => log(performance.now() - t < 2), 2)",
       {{"false", 0}, {"true", 0}}},
      {"ProgramSeesAStall",
       "const t = Date.now(); log(Date.now() - t > 7 ? 'slow' : 'fast')",
       {{"fast", 0}, {"slow", 7}}},
      {"HrtimeBusyWait",
       "T(L('t'), 3); I(L('i')); const t = process.hrtime.bigint();"
       "while (process.hrtime.bigint() - t < 3_000_000n);",
       {{"t i", 0}}},
  };
}

class Races : public testing::TestWithParam<Race> {};

TEST_P(Races, ListsEachOrderWithItsLeastStall) {
  const Program program(with_shorthand(GetParam().body));
  EXPECT_EQ(listed(program, profile_named("node"), std::nullopt), GetParam().stalls);
  Stalls within_jitter = GetParam().stalls;
  std::erase_if(within_jitter, [](const auto& order) { return order.second > 2; });
  EXPECT_EQ(listed(program, profile_named("node"), 2), within_jitter);
}

INSTANTIATE_TEST_SUITE_P(Exploration, Races, testing::ValuesIn(races()),
                         [](const auto& info) { return info.param.name; });

TEST(Exploration, SearchMergesTheBatchesOfEqualTimers) {
  // The immediate keeps a proof from standing in for the search.
  const Program program(
      "setImmediate(() => {}); for (let i = 0; i < 60; i++) setTimeout(() => console.log(i), 5)");
  EXPECT_EQ(listed(program, profile_named("node"), std::nullopt).size(), 1U);
  EXPECT_EQ(listed(program, profile_named("node"), kDefaultJitterMs).size(), 1U);
}

TEST(Exploration, LoopThatTurnsUntilATimerHasOneOrder) {
  const Program program(with_shorthand(
      "let done; T(() => done = true, 3); (function turn() { done ? log('done') : I(turn) })()"));
  EXPECT_EQ(listed(program, profile_named("node"), std::nullopt), (Stalls{{"done", 0}}));
}

TEST(Exploration, ListCutShortSaysSo) {
  const Program program("for (let i = 12; i > 0; i--) setTimeout(() => console.log(i), i)");
  const Listing listing = list_orders(program, profile_named("node"),
                                      {.limits = {.paths = 300}, .jitter_ms = std::nullopt});
  EXPECT_EQ(listing.incomplete.value_or(Problem{}).status, Status::Limit);
  EXPECT_GT(listing.orders.size(), 1U);
}

TEST(Exploration, RandomDelayMakesTheListIncomplete) {
  const Program program(with_shorthand("T(L('a'), Math.random() * 9); T(L('b'), 5)"));
  EXPECT_TRUE(list_orders(program, profile_named("node")).incomplete);
  EXPECT_NE(judge(program, profile_named("node"), output_of("a b")).verdict, Verdict::Forbidden);
  EXPECT_NE(judge(program, profile_named("node"), output_of("b a")).verdict, Verdict::Forbidden);
}

TEST(Judge, PrintedClockValueMayBeAny) {
  const Program program(with_shorthand(
      "const t = Date.now(); T(() => log('took:' + (Date.now() - t)), 1); I(L('i'))"));
  const Profile node = profile_named("node");
  EXPECT_EQ(judge(program, node, output_of("took:17 i")).verdict, Verdict::Permitted);
  EXPECT_EQ(judge(program, node, output_of("i took:2")).verdict, Verdict::Permitted);
  EXPECT_NE(judge(program, node, output_of("i i")).verdict, Verdict::Permitted);
}

TEST(Judge, NamesTheNearestOrderAndMindsTheExitCode) {
  const Program program(with_shorthand("T(() => { log('t'); log('u') }, 1); I(L('i'))"));
  const Judgement judgement = judge(program, profile_named("node"), output_of("t i u"));
  EXPECT_EQ(judgement.verdict, Verdict::Forbidden);
  EXPECT_EQ(judgement.nearest, output_of("t u i"));
  EXPECT_EQ(judge(program, profile_named("node"), {.text = "t\nu\ni\n", .exit_code = 1}).verdict,
            Verdict::Forbidden);
  EXPECT_EQ(judge(program, profile_named("node"), output_of("t u")).verdict, Verdict::Forbidden);
}

TEST(Judge, DecidesWhereTheSetIsFarTooLargeToList) {
  const Program program("for (let i = 30; i > 0; i--) setTimeout(() => console.log(i), i * 10)");
  std::string oldest_first;
  for (int label = 30; label > 2; --label) oldest_first += fmt::format("{} ", label);
  EXPECT_EQ(judge(program, profile_named("node"), output_of(oldest_first + "1 2")).verdict,
            Verdict::Permitted);
  EXPECT_EQ(judge(program, profile_named("node"), output_of(oldest_first + "1 1")).verdict,
            Verdict::Forbidden);
}

// Small programs of timers, which are what races are made of.
class TimerPrograms {
 public:
  // Calm programs race less: their delays lie further apart, and most set nothing but timers.
  explicit TimerPrograms(unsigned seed, bool are_calm = false)
      : random_(seed), are_calm_(are_calm) {}

  std::string next() {
    labels_ = 0;
    std::string text = "const h = []; process.on('uncaughtException', () => console.log('E'));\n";
    while (labels_ < 5) text += statement(0);
    return text;
  }

 private:
  static constexpr std::array kCalmDelays{1U, 1U, 2U, 3U, 5U, 8U, 9U, 20U};
  static constexpr std::array kPlainStatements{2U, 3U, 4U, 7U, 7U, 7U};

  unsigned below(unsigned bound) { return static_cast<unsigned>(random_() % bound); }

  std::string callback(int depth) {
    std::string body = fmt::format("console.log('{}'); ", static_cast<char>('a' + labels_++));
    while (depth < 2 && labels_ < 6 && below(5) < 2) body += statement(depth + 1);
    return body + (below(12) == 0 ? "throw 0;" : "");
  }

  std::string statement(int depth) {
    const unsigned handle = below(2);
    const unsigned delay = are_calm_ ? kCalmDelays.at(below(8)) : 1 + below(4);
    const bool is_plain = are_calm_ && below(8) != 0;
    switch (is_plain ? kPlainStatements.at(below(6)) : below(12)) {
      case 0:
      case 1:
        return "setImmediate(() => { " + callback(depth) + "});\n";
      case 2:
        return "process.nextTick(() => { " + callback(depth) + "});\n";
      case 3:
        return fmt::format(
            "{{ let n = 0; setInterval(function () {{ if (++n == 2) clearInterval(this); {} }}, "
            "{}); }}\n",
            callback(2), delay);
      case 4:
        return fmt::format("clearTimeout(h[{}]);\n", handle);
      case 5:
        return fmt::format("h.splice({}, 1)[0]?.refresh();\n", handle);
      case 6:
        return fmt::format("h[{}]?.unref();\n", handle);
      default:
        return fmt::format("h.push(setTimeout(() => {{ {} }}, {}));\n", callback(depth), delay);
    }
  }

  std::mt19937 random_;
  bool are_calm_;
  int labels_ = 0;
};

// Runs every schedule that adds up to `left` more milliseconds of stalls to this one.
void try_all_stalls(const Program& program, const Profile& profile, Schedule& schedule, int left,
                    Stalls& stalls) {
  const Limits limits;
  std::uint32_t reads = 0;
  {
    explore::ScheduledClock clock(schedule);
    explore::Machine machine(program, host_of(profile), limits, clock, false);
    while (machine.step()) {
    }
    ASSERT_EQ(machine.problem().message, "");
    const auto stall = static_cast<std::int64_t>(schedule.stalls.size());
    std::int64_t& least =
        stalls.try_emplace(in_one_line(machine.recorder().text), stall).first->second;
    least = std::min(least, stall);
    reads = clock.reads();
  }
  const std::uint32_t first = schedule.stalls.empty() ? 0 : schedule.stalls.back().read;
  for (std::uint32_t read = first; left > 0 && read < reads; ++read) {
    schedule.stalls.push_back({.read = read, .length = kMillisecond});
    try_all_stalls(program, profile, schedule, left - 1, stalls);
    schedule.stalls.pop_back();
  }
}

class BruteForce : public testing::TestWithParam<const char*> {};

TEST_P(BruteForce, AgreesWithTheSymbolicSearch) {
  constexpr int kMostStall = 3;
  const Profile profile = profile_named(GetParam());
  TimerPrograms programs(static_cast<unsigned>(profile.release.node.major));
  int with_races = 0;
  for (int count = 0; count < 60; ++count) {
    const std::string text = programs.next();
    SCOPED_TRACE(text);
    const Program program(text);
    Schedule schedule;
    Stalls expected;
    try_all_stalls(program, profile, schedule, kMostStall, expected);
    with_races += expected.size() > 1 ? 1 : 0;
    ASSERT_EQ(listed(program, profile, kMostStall), expected);
    ASSERT_TRUE(expected.size() == 1 || !is_proved_sole(program, profile, kMostStall));

    const Stalls all = listed(program, profile, std::nullopt);
    for (const auto& [order, stall] : all) {
      ASSERT_EQ(expected.contains(order) ? expected[order] : std::max<std::int64_t>(stall, 4),
                stall);
      ASSERT_EQ(judge(program, profile, output_of(order)).verdict, Verdict::Permitted) << order;
    }
    for (const auto& [order, stall] : expected) {
      ASSERT_TRUE(all.contains(order)) << order;
      for (std::size_t at = 2; at < order.size(); at += 2) {
        std::string swapped = order;
        std::swap(swapped[at - 2], swapped[at]);
        ASSERT_EQ(judge(program, profile, output_of(swapped)).verdict,
                  all.contains(swapped) ? Verdict::Permitted : Verdict::Forbidden)
            << swapped;
      }
    }
  }
  EXPECT_GT(with_races, 30);
}

INSTANTIATE_TEST_SUITE_P(Exploration, BruteForce, testing::Values("node@26", "node@20", "node@18"));

// What the programs use of Node, for a page.
Program for_host(const Profile& profile, const std::string& text) {
  constexpr std::string_view kStandIns =
      "const process = { on() {}, nextTick: queueMicrotask }, setImmediate = requestAnimationFrame;"
      "Number.prototype.refresh = Number.prototype.unref = () => {};"
      "const setInterval = (f, ms) => { const id = window.setInterval(() => f.call(id), ms) };";
  return Program(profile.host == HostKind::Node ? text : fmt::format("{{{}{}}}", kStandIns, text));
}

TEST(Exploration, HorizonChangesNoOrderOrStall) {
  for (const char* host : {"node", "node@10", "browser"}) {
    const Profile profile = profile_named(host);
    TimerPrograms programs(2, true);
    for (int count = 0; count < 20; ++count) {
      std::string text = programs.next();
      if (count % 3 == 0)
        text += "setTimeout(() => { for (const t = Date.now(); Date.now() - t < 3;); }, 2)";
      const Program program = for_host(profile, text);
      Stalls plain;
      const Limits limits{.shortcuts = {.stall_horizon = false}};
      for (const Order& order : list_orders(program, profile, {.limits = limits}).orders) {
        plain[in_one_line(order.run.output.text)] = order.stall_ms;
      }
      ASSERT_EQ(listed(program, profile, kDefaultJitterMs), plain) << host << text;
    }
  }
}

TEST(Exploration, PageRunsAlikeWithItsDistantTimersOutOfSight) {
  struct FarSighted final : explore::ScheduledClock {
    using ScheduledClock::ScheduledClock;
    [[nodiscard]] std::optional<std::int64_t> foresight() const override { return std::nullopt; }
  };
  const Profile profile = profile_named("browser");
  TimerPrograms programs(3);
  for (std::uint32_t count = 0; count < 500; ++count) {
    const std::string text = fmt::format("{{{}}}{{{}}}", programs.next(), programs.next());
    const Program program = for_host(profile, text);
    const Schedule schedule{.stalls = {{.read = count % 12, .length = (count % 5) * kMillisecond}}};
    FarSighted clock(schedule);
    const auto plain = explore::run_on(clock, program, host_of(profile), {}, false);
    ASSERT_TRUE(plain.finished());
    ASSERT_EQ(run(program, profile, {.schedule = schedule}).output, plain.output) << text;
  }
}

TEST(Exploration, PinnedTimesGiveTheOrdersOfEveryStall) {
  for (const char* body : {
           "const t = Date.now(); T(() => log(Math.floor((Date.now() - t) / 2) > 2), 4)",
           "const t = Date.now(); T(() => T(L('a'), 8 - (Date.now() - t)), 3); T(L('b'), 10)",
           "const t = Date.now(); T(() => T(L('a'), Math.max(1, (Date.now() - t) * 2)), 2); "
           "T(L('b'), 9)",
           "const t = Date.now(); T(() => log((t - Date.now()) % 3 === 0), 4)",
           "const t = performance.now(); T(() => T(L('a'), 8 - (performance.now() - t)), 3); "
           "T(L('b'), 10)",
       }) {
    const Program program(with_shorthand(body));
    Schedule schedule;
    Stalls seen;
    try_all_stalls(program, profile_named("node"), schedule, 3, seen);
    // Parts of a millisecond cost nothing, so the search may need less than whole stalls do.
    Stalls stalls = listed(program, profile_named("node"), 3);
    EXPECT_EQ(seen.size(), 2U) << body;
    for (const auto& [order, stall] : seen) {
      EXPECT_TRUE(stalls.contains(order) && stalls[order] <= stall) << body << order;
      EXPECT_EQ(judge(program, profile_named("node"), output_of(order)).verdict,
                Verdict::Permitted);
    }
  }
}

TEST(Exploration, NoSoleOrderIsProvedWhereARequestRacesAnOlderTimer) {
  const Program program(
      "setTimeout(() => console.log('t'), 1000); fetch('/').then(() => console.log('f'))");
  EXPECT_EQ(listed(program, profile_named("browser"), kDefaultJitterMs).size(), 2U);
  EXPECT_FALSE(is_proved_sole(program, profile_named("browser"), kDefaultJitterMs));
}

class SoleOrder : public testing::TestWithParam<const char*> {};

TEST_P(SoleOrder, IsProvedOnlyWhereTheSearchFindsNoOther) {
  const Profile profile = profile_named(GetParam());
  TimerPrograms programs(1, true);
  std::map<std::optional<std::int64_t>, int> proved{{1, 0}, {2, 0}, {std::nullopt, 0}};
  for (int count = 0; count < 1500; ++count) {
    const std::string text = programs.next();
    const Program program = for_host(profile, text);
    if (explore::is_worth_a_proof(explore::run_ideally(program, host_of(profile), {}))) continue;
    for (auto& [jitter, total] : proved) {
      if (!is_proved_sole(program, profile, jitter)) continue;
      ++total;
      ASSERT_EQ(listed(program, profile, jitter).size(), 1U) << text;
    }
  }
  EXPECT_GT(proved[std::nullopt], 30);
  EXPECT_GT(proved[1], proved[std::nullopt] + 30);
}

TEST_P(SoleOrder, ThousandsOfTimersNeedNoSearch) {
  const Profile profile = profile_named(GetParam());
  const Limits no_search{.steps = 50'000, .paths = 1};  // nor a look at each timer in each turn
  for (const char* body : {
           "for (let i = 0; i < 2000; i++) setTimeout(console.log, 0, i)",
           "for (let i = 0; i < 2000; i++) setTimeout(console.log, i * 1000, i)",
           "(function f(i) { console.log(i); if (i < 2000) setTimeout(f, i % 7, i + 1) })(0)",
           "let i = 0, t = setInterval(() => { console.log(i); if (++i > 2000) clearInterval(t) })",
       }) {
    SCOPED_TRACE(body);
    const Program program(body);
    const Listing listing =
        list_orders(program, profile, {.limits = no_search, .jitter_ms = std::nullopt});
    EXPECT_FALSE(listing.incomplete);
    ASSERT_EQ(listing.orders.size(), 1U);
    const Judgement judgement = judge(program, profile, output_of("1 0"), no_search);
    EXPECT_EQ(judgement.verdict, Verdict::Forbidden);
    EXPECT_EQ(judgement.nearest, listing.orders[0].run.output);
  }
}

TEST_P(SoleOrder, DistantTimersHaveOneOnlyWithinTheJitter) {
  const Program program("for (let i = 99; i > 0; i--) setTimeout(console.log, i * 100, i)");
  EXPECT_TRUE(is_proved_sole(program, profile_named(GetParam()), kDefaultJitterMs));
  EXPECT_FALSE(is_proved_sole(program, profile_named(GetParam()), 100));
  EXPECT_FALSE(is_proved_sole(program, profile_named(GetParam()), std::nullopt));
}

INSTANTIATE_TEST_SUITE_P(Exploration, SoleOrder, testing::Values("node@26", "node@18", "browser"));

TEST(Exploration, NoSoleOrderIsProvedWhereABatchMatters) {
  for (const char* body : {
           "T(L('a'), 1); T(L('b'), 1).unref()",
           "T(L('a'), 1); require('timers/promises').setTimeout(1, 'b', {ref: false}).then(log)",
           "T(L('a'), 1); AbortSignal.timeout(1).onabort = L('b')",
           "T(() => queueMicrotask(() => b.refresh()), 1); const b = T(L('b'), 1); T(L('c'), 1)",
           "const x = T(L('x'), 2); T(L('a'), 1); T(L('b'), 2); clearTimeout(x)",
           "const t = Date.now(); T(() => log(Date.now() - t > 7), 1)",
       }) {
    const Program program(with_shorthand(body));
    EXPECT_GT(listed(program, profile_named("node"), std::nullopt).size(), 1U) << body;
    EXPECT_FALSE(is_proved_sole(program, profile_named("node"), std::nullopt)) << body;
  }
}

}  // namespace
}  // namespace tickwise
