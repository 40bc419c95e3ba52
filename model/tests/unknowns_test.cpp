// What the model cannot know. Each order that is expected here is one that Node 26 printed.
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise {
namespace {

using Texts = std::set<std::string>;

Profile node() { return find_profile("node").value_or(Profile{}); }

Listing list(std::string_view source) { return list_orders(Program(source), node()); }

Texts texts_of(const Listing& listing) {
  Texts texts;
  for (const Order& order : listing.orders) texts.insert(order.run.output.text);
  return texts;
}

bool is_open_for(const Listing& listing, std::string_view reason) {
  return listing.incomplete && listing.incomplete->message.find(reason) != std::string::npos;
}

Listing race_after(const std::string& work) {
  return list("setTimeout(() => console.log('timeout'), 20);" + work +
              "; setImmediate(() => console.log('immediate'));");
}

TEST(Unknowns, ALongComputationMayOutlastATimer) {
  for (const char* work : {
           "for (let i = 0; i < 1e9; i++) {}",
           "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); fib(27)",
           "for (let i = 0; i < 5000; i++) new Error('slow')",
           "for (let i = 0; i < 5000; i++) structuredClone({})",
           "/(a+)+b/.test('a'.repeat(21))",
       }) {
    const Listing listing = race_after(work);
    EXPECT_FALSE(listing.incomplete) << work;
    EXPECT_EQ(texts_of(listing), (Texts{"immediate\ntimeout\n", "timeout\nimmediate\n"})) << work;
  }
}

TEST(Unknowns, AShortComputationTakesNoTime) {
  EXPECT_EQ(texts_of(race_after("for (let i = 0; i < 1e5; i++) {}")),
            Texts{"immediate\ntimeout\n"});
}

TEST(Unknowns, AFileMayBeThereOrNot) {
  for (const std::string read : {
           "fs.readFile('a', (error) => (error ? fail(error) : pass()));",
           "fs.promises.readFile('a').then(pass, fail);",
           "try { fs.readFileSync('a'); pass(); } catch (error) { fail(error); }",
       }) {
    const Listing listing = list(R"js(const fs = require('fs'), pass = () => console.log('read');
const fail = (e) => console.log(e.code, e.errno, e.syscall, e.path, e.message);)js" +
                                 read);
    EXPECT_TRUE(is_open_for(listing, "file")) << read;
    EXPECT_EQ(texts_of(listing),
              (Texts{"read\n", "ENOENT -2 open a ENOENT: no such file or directory, open 'a'\n"}));
  }
}

TEST(Unknowns, AFileStaysAsItWasFound) {
  const Listing listing = list(R"js(for (const _ of [1, 2]) {
  try { require('fs').readFileSync('a'); console.log('read'); } catch { console.log('no'); }
})js");
  EXPECT_EQ(texts_of(listing), (Texts{"read\nread\n", "no\nno\n"}));
}

TEST(Unknowns, NoOtherErrorOfAFileIsForbidden) {
  const Program program("require('fs').readFile('a', (error) => console.log(error?.code));");
  EXPECT_EQ(judge(program, node(), {.text = "ENOENT\n"}).verdict, Verdict::Permitted);
  EXPECT_EQ(judge(program, node(), {.text = "EISDIR\n"}).verdict, Verdict::Inconclusive);
}

// All of these overflow on Node 26.
TEST(Unknowns, AStackThatMayOverflowLeavesTheListOpen) {
  for (const char* source : {
           "const f = (n) => (n ? 1 + f(n - 1) : 0); f(12000);",
           "const f = (n) => n && [1].forEach(() => f(n - 1)); f(4500);",
           "async function f(n) { if (n) await f(n - 1); } f(9000);",
           "const more = Array(200).fill(0), f = (n) => n && 1 + f(n - 1, ...more); f(1000);",
           "let d = 0; try { (function f() { d++; f(); })(); } catch { if (d % 2) d = 0; }",
           "let on = true; try { (function f() { on = !on; f(); })(); } catch { console.log(on); }",
       }) {
    EXPECT_TRUE(is_open_for(list(source), "stack")) << source;
  }
}

TEST(Unknowns, RecursionThroughJsonMayOverflowEarly) {
  for (const std::string call :
       {"JSON.parse('1', () => f(n - 1))", "JSON.stringify({ toJSON: () => +f(n - 1) })"}) {
    EXPECT_TRUE(is_open_for(list("const f = (n) => n && " + call + "; f(700);"), "stack")) << call;
  }
}

TEST(Unknowns, AStackThatSurelyFitsOrOverflowsHasItsAnswer) {
  const Listing listing = list(R"js(
const attempt = (f) => { try { console.log(f()); } catch (error) { console.log(error.name); } };
const depth = (n) => (n ? 1 + depth(n - 1) : 0);
let calls = 0;
attempt(() => depth(5000));
attempt(() => depth(1e6));
attempt(function again() { calls++; again(); });
attempt(() => Math.max(...Array(50000).fill(1)));
attempt(() => Math.max(...Array(200000).fill(1)));
)js");
  EXPECT_FALSE(listing.incomplete);
  EXPECT_EQ(texts_of(listing), Texts{"5000\nRangeError\nRangeError\n1\nRangeError\n"});
}

}  // namespace
}  // namespace tickwise
