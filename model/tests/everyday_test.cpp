// Programs as people write them, which print one thing but have very many ways to get there.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "model/model.h"

namespace tickwise {
namespace {

struct Everyday {
  const char* name;
  const char* host;
  const char* body;
  const char* prints;
  bool with_any_stall = true;
};

constexpr const char* kHelpers =
    "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));"
    "const range = (n) => Array.from({ length: n }, (_, i) => i);";

std::vector<Everyday> programs() {
  return {
      {"PromisedReads", "node", R"(const { readFile } = require('node:fs/promises');
Promise.all(range(40).map(() => readFile(__filename))).then((all) => console.log(all.length)))",
       "40\n"},
      {"ReadsOfSeveralRequests", "node@20", R"(const { readFile } = require('node:fs/promises');
Promise.all(range(30).map(() => readFile(__filename))).then((all) => console.log(all.length)))",
       "30\n"},
      {"CountedReads", "node", R"(let left = 30;
const done = () => { if (--left === 0) console.log('all read') };
for (let i = 0; i < 30; i++) require('fs').readFile(__filename, done))",
       "all read\n"},
      {"ReadsIntoAnArray", "node", R"(const seen = []; let left = 8;
range(8).forEach((i) => require('fs').readFile(__filename, () => {
  seen[i] = i * i;
  if (--left === 0) console.log(seen.join());
})))",
       "0,1,4,9,16,25,36,49\n"},
      {"FetchesWithBodies", "browser", R"((async () => {
  const pending = range(60).map(async (id) => {
    const response = await fetch(`/item/${id}`);
    await response.json();
    return { id, ok: response.ok };
  });
  const items = await Promise.all(pending);
  console.log(items.filter((item) => item.ok).length, items[59].id, pending.length);
})())",
       "60 59 60\n"},
      {"SettledFetches", "browser", R"(Promise.allSettled(range(25).map((id) => fetch(`/${id}`)))
  .then((all) => console.log(all[7].status)))",
       "fulfilled\n"},
      {"BatchesOfSleeps", "node", R"((async () => {
  for (const batch of range(3)) {
    const doubled = await Promise.all(range(20).map((i) => sleep(1 + i % 7).then(() => i * 2)));
    console.log(batch, doubled[19]);
  }
})())",
       "0 38\n1 38\n2 38\n"},
      {"WorkerPool", "node", R"(const jobs = range(100).map((i) => 5 + (i * 7) % 11);
let done = 0;
async function worker() { while (jobs.length) { const job = jobs.pop(); await sleep(job); done++ } }
Promise.all(range(16).map(worker)).then(() => console.log(done)))",
       "100\n"},
      {"WorkerPoolInAPage", "browser", R"(let next = 0, done = 0;
async function worker() { while (next < 40) { await fetch('/' + next++); await sleep(3); done++ } }
Promise.all(range(6).map(() => worker())).then(() => console.log(done)))",
       "40\n"},
      {"Heartbeat", "node", R"(let n = 0; const beat = setInterval(() => { n++ }, 10);
setTimeout(() => { clearInterval(beat); console.log(n) }, 20005))",
       "2000\n", false},
      {"HeartbeatInAPage", "browser", R"(let n = 0; const beat = setInterval(() => { n++ }, 10);
setTimeout(() => { clearInterval(beat); console.log(n) }, 20005))",
       "2000\n", false},
      {"FallingDelays", "browser", R"(for (let i = 20000; i > 0; i--) setTimeout(() => {}, i * 20);
setTimeout(() => console.log('last'), 500000))",
       "last\n", false},
      {"Throttle", "node", R"(let last = 0, timer;
function show(value) {
  const left = Math.max(0, 100 - (Date.now() - last));
  clearTimeout(timer);
  timer = setTimeout(() => { last = Date.now(); console.log(value) }, left);
}
last = Date.now(); [[30, 'a'], [60, 'b'], [260, 'c']].forEach(([ms, v]) => setTimeout(show, ms, v)))",
       "b\nc\n", false},
      {"ThrottleFromZero", "browser", R"(let last = 0;
const show = (value) => { if (Date.now() - last >= 50) { last = Date.now(); console.log(value) } };
show('a'); setTimeout(show, 20, 'b'); setTimeout(show, 80, 'c'))",
       "a\nc\n", false},
      {"DelayFromTheFinerClock", "browser", R"(const start = performance.now();
setTimeout(() => setTimeout(console.log, 100 - (performance.now() - start), 'late'), 30);
setTimeout(console.log, 80, 'early'))",
       "early\nlate\n", false},
      {"Countdown", "node", R"(const end = Date.now() + 3000;
const timer = setInterval(() => {
  const seconds = Math.round((end - Date.now()) / 1000);
  if (seconds === 0) clearInterval(timer);
  console.log(seconds > 0 ? 'wait' : 'go');
}, 1000))",
       "wait\nwait\ngo\n", false},
      {"TimeSlices", "node", R"(let next = 0, sum = 0;
(function slice() {
  const start = Date.now();
  while (next < 400 && Date.now() - start < 5) sum += next++;
  if (next < 400) setImmediate(slice); else console.log(sum);
})())",
       "79800\n", false},
  };
}

class EverydayPrograms : public testing::TestWithParam<Everyday> {};

TEST_P(EverydayPrograms, GetACompleteAnswer) {
  const auto& [name, host, body, prints, with_any_stall] = GetParam();
  const Program program(fmt::format("{}{}", kHelpers, body));
  const Profile profile = find_profile(host).value();
  const Limits limits{.steps = 300'000, .paths = 30'000};
  const Listing listing = list_orders(program, profile, {.limits = limits});
  EXPECT_EQ(listing.incomplete.value_or(Problem{}).message, "");
  ASSERT_EQ(listing.orders.size(), 1U);
  EXPECT_EQ(listing.orders.front().run.output.text, prints);
  if (!with_any_stall) return;
  const Output wrong{.text = std::string(prints) + "more\n"};
  EXPECT_EQ(judge(program, profile, wrong, limits).verdict, Verdict::Forbidden);
}

INSTANTIATE_TEST_SUITE_P(Exploration, EverydayPrograms, testing::ValuesIn(programs()),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace tickwise
