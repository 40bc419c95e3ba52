// In which round of microtasks each construct goes on, where `p.then(h)` runs `h` in round 1. The
// numbers were measured on real runtimes, and follow from ECMA-262.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>

#include "model/model.h"

namespace tickwise {
namespace {

struct Row {
  const char* code;  // calls `done` when it goes on
  int round;
  std::map<std::string, int> on_older_nodes;
};

// The counter's own job for a round is queued before any other of that round.
constexpr std::string_view kPrelude = R"js(
  let round = 0;
  (function count() { Promise.resolve().then(() => ++round < 12 && count()); })();
  const done = () => console.log(round);
  const v = 1, p = Promise.resolve(), rejected = Promise.reject(), th = { then(go) { go(); } };
  const sub = class extends Promise {}.resolve();
  rejected.catch(() => {});
  const call = (f) => f();
)js";

std::vector<Row> rows() {
  return {
      {"call(async () => { await v; done() })", 1},
      {"call(async () => { await p; done() })", 1, {{"node@10", 3}}},
      {"call(async () => { await th; done() })", 2},
      {"call(async () => { await sub; done() })", 3},
      {"call(async () => v).then(done)", 1},
      {"call(async () => th).then(done)", 2},
      {"call(async () => p).then(done)", 3},
      {"call(async () => await p).then(done)", 2, {{"node@10", 4}}},
      {"new Promise((go) => go(th)).then(done)", 2},
      {"new Promise((go) => go(p)).then(done)", 3},
      {"p.then(() => v).then(done)", 2},
      {"p.then(() => th).then(done)", 3},
      {"p.then(() => p).then(done)", 4},
      {"p.catch(() => {}).then(done)", 2},
      {"p.finally(() => v).then(done)", 4},
      {"p.finally(() => p).then(done)", 4},
      {"p.finally(() => th).then(done)", 5},
      {"p.finally(() => { throw v }).catch(done)", 2},
      {"rejected.finally(() => v).catch(done)", 4},
      {"Promise.all([p, v]).then(done)", 2},
      {"Promise.allSettled([p, rejected]).then(done)", 2},
      {"Promise.any([rejected, p]).then(done)", 2},
      {"Promise.race([p]).then(done)", 2},
      {"Promise.all([th]).then(done)", 3},
      {"Promise.all([]).then(done)", 1},
      {"Promise.allSettled([]).then(done)", 1},
      {"Promise.any([]).catch(done)", 1},
      {"call(async function* () { yield v }).next().then(done)", 2},
      {"call(async function* () { yield p }).next().then(done)", 2, {{"node@10", 4}}},
      {"const g = call(async function* () { yield v; yield v }); g.next(); g.next().then(done)", 3},
      {"call(async function* () {}).next().then(done)", 1},
      {"call(async function* () { return }).next().then(done)", 1},
      {"call(async function* () { throw v }).next().catch(done)", 1},
      {"call(async function* () { return undefined }).next().then(done)", 2},
      {"call(async function* () { return p }).next().then(done)", 2},
      {"call(async function* () {}).return(v).then(done)", 2},
      {"call(async function* () {}).return(p).then(done)", 2},
      {"call(async function* () {}).throw(v).catch(done)", 1},
      {"const g = call(async function* () { yield v }); g.next(); g.return(v).then(done)", 3},
      {"call(async function* () { yield* [v] }).next().then(done)",
       3,
       {{"node@10", 5}, {"node@12", 4}, {"node@18", 4}}},
      {"call(async function* () { yield* call(async function* () { yield v }) }).next().then(done)",
       3,
       {{"node@12", 4}, {"node@18", 4}}},
      {"call(async () => { for await (const x of [1, 2]) if (x == 1) done() })", 2},
      {"call(async () => { for await (const x of [1, p]) if (x != 1) done() })", 4},
      {"call(async () => { for await (const x of [p, p]); done() })", 6},
      {"call(async () => { for await (const x of call(async function* () { yield 1; yield 2 })) "
       "if (x == 2) done() })",
       4},
      {"call(async () => { for await (const x of call(async function* () { yield 1; yield 2 })); "
       "done() })",
       5},
      {"call(async () => { for await (const x of [v]) break; done() })", 3},
      {"call(async () => { for await (const x of call(function* () { yield v })) break; done() })",
       4},
      {"call(async () => { for await (const x of call(async function* () { yield v })) break; "
       "done() })",
       4},
  };
}

TEST(Rounds, EachConstructTakesItsNumberOfJobs) {
  for (const Row& row : rows()) {
    std::map<std::string, int> rounds = row.on_older_nodes;
    for (const char* host : {"es", "node@20", "node", "browser"}) rounds[host] = row.round;
    const Program program(fmt::format("{}{}", kPrelude, row.code));
    for (const auto& [host, round] : rounds) {
      EXPECT_EQ(run(program, find_profile(host).value()).output.text, fmt::format("{}\n", round))
          << row.code << " on " << host;
    }
  }
}

}  // namespace
}  // namespace tickwise
