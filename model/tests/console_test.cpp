// The console. Each expected output is what Node 26 printed to a pipe.
#include <gmock/gmock.h>

#include <array>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise {
namespace {

struct Case {
  std::string_view source;
  std::string_view printed;  // after a first line end, and without the last
};

Run run_source(std::string_view source, std::string_view host = "node") {
  return run(Program(source), *find_profile(host));
}

// clang-format off
constexpr auto kCases = std::to_array<Case>({
{R"js(console.log('a', 1, -0, 2n, null, undefined, true, Symbol('s'), ['a', -0]))js",
 R"(
a 1 -0 2n null undefined true Symbol(s) [ 'a', -0 ])"},
{R"js(console.log(); console.log(''); console.log('100%', 1); console.log('%%'); console.log('%%', '%s'))js",
 R"(


100% 1
%%
% %s)"},
{R"js(console.log('%s|%d|%i|%f|%j|%O|%c|%x|%s', 'a', '0x10', 2.9, '1.5px', {a: 1}, 'q', 'color: red'))js",
 R"(
a|16|2|1.5|{"a":1}|'q'||%x|%s)"},
{R"js(console.log('%s %s %s %s', {a: {b: 1}}, {toString: () => 'mine'}, new (class A { toString() { return 'A!'; } }), 5n))js",
 R"(
{ a: [Object] } mine A! 5n)"},
{R"js(console.log('%o', {list: [1], f: () => {}}))js",
 R"(
{
  list: [ 1, [length]: 1 ],
  f: [Function: f] { [length]: 0, [name]: 'f' }
})"},
{R"js(const o = {}; o.o = o; console.log('%j %d', o, {}, 'rest'))js",
 R"(
[Circular] NaN rest)"},
{R"js(console.log({a: {b: {c: {d: 1}}}, e: [[[[1]]], [[[]]]]}))js",
 R"(
{ a: { b: { c: [Object] } }, e: [ [ [Array] ], [ [Array] ] ] })"},
{R"js(console.log({'a-b': 1, $: 2, _c: 3, 4: 4, [Symbol('s')]: 5, ['__proto__']: 6}))js",
 R"(
{ '4': 4, 'a-b': 1, '$': 2, _c: 3, ['__proto__']: 6, Symbol(s): 5 })"},
{R"js(console.log(["it's", 'a"b\'', '\'"`', 'tab\t\x01\\', '\ud800']))js",
 R"(
[ "it's", `a"b'`, '\'"`', 'tab\t\x01\\', '\ud800' ])"},
{R"js(console.log({text: 'a line that is long enough to be continued\n'.repeat(2)}))js",
 R"(
{
  text: 'a line that is long enough to be continued\n' +
    'a line that is long enough to be continued\n'
})"},
{R"js(console.log({first: 'a'.repeat(24), second: 'b'.repeat(24)}, {first: 'a'.repeat(25), second: 'b'.repeat(25)}))js",
 R"(
{
  first: 'aaaaaaaaaaaaaaaaaaaaaaaa',
  second: 'bbbbbbbbbbbbbbbbbbbbbbbb'
} {
  first: 'aaaaaaaaaaaaaaaaaaaaaaaaa',
  second: 'bbbbbbbbbbbbbbbbbbbbbbbbb'
})"},
{R"js(console.log([1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6, 70]))js",
 R"(
[ 1, 2, 3, 4, 5, 6 ] [
  1, 2,  3, 4,
  5, 6, 70
])"},
{R"js(console.log(Array.from({length: 102}, (_, i) => i * 3)))js",
 R"(
[
    0,   3,   6,   9,  12,  15,  18,  21,  24,  27,  30,  33,
   36,  39,  42,  45,  48,  51,  54,  57,  60,  63,  66,  69,
   72,  75,  78,  81,  84,  87,  90,  93,  96,  99, 102, 105,
  108, 111, 114, 117, 120, 123, 126, 129, 132, 135, 138, 141,
  144, 147, 150, 153, 156, 159, 162, 165, 168, 171, 174, 177,
  180, 183, 186, 189, 192, 195, 198, 201, 204, 207, 210, 213,
  216, 219, 222, 225, 228, 231, 234, 237, 240, 243, 246, 249,
  252, 255, 258, 261, 264, 267, 270, 273, 276, 279, 282, 285,
  288, 291, 294, 297,
  ... 2 more items
])"},
{R"js(console.log('the quick brown fox jumps over the 懒 dog ✅'.split(' ')))js",
 R"(
[
  'the',   'quick',
  'brown', 'fox',
  'jumps', 'over',
  'the',   '懒',
  'dog',   '✅'
])"},
{R"js(const a = [1, , , 4]; a.length = 6; a.extra = true; console.log(a, new Array(2 ** 32 - 1)))js",
 R"(
[ 1, <2 empty items>, 4, <2 empty items>, extra: true ] [ <4294967295 empty items> ])"},
{R"js(const o = {list: []}; o.list.push(o, o.list); console.log(o))js",
 R"(
<ref *1> { list: <ref *2> [ [Circular *1], [Circular *2] ] })"},
{R"js(class A { x = 1; #hidden = 2; static s = 3; } class B extends A {} console.log(new B, A, B, class {}))js",
 R"(
B { x: 1 } [class A] { s: 3 } [class B extends A] [class (anonymous)])"},
{R"js(console.log(function f() {}, () => {}, async function g() {}, function* h() {}, Math.abs, Map))js",
 R"(
[Function: f] [Function (anonymous)] [AsyncFunction: g] [GeneratorFunction: h] [Function: abs] [Function: Map])"},
{R"js(console.log({get a() {}, set b(x) {}, get c() {}, set c(x) {}}))js",
 R"(
{ a: [Getter], b: [Setter], c: [Getter/Setter] })"},
{R"js(console.log(new Map([[{a: 1}, new Set([1, 'b'])]]), new Set, new WeakMap))js",
 R"(
Map(1) { { a: 1 } => Set(2) { 1, 'b' } } Set(0) {} WeakMap { <items unknown> })"},
{R"js(console.log(new Map([[1, 2]]).entries(), new Map([[1, 2]]).keys(), new Set().values(), [].keys()))js",
 R"(
[Map Entries] { [ 1, 2 ] } [Map Iterator] { 1 } [Set Iterator] {  } Object [Array Iterator] {})"},
{R"js(console.log(Object(1), Object('a'), Object(2n), Object(Symbol('s')), /a/g, new Date(0)))js",
 R"(
[Number: 1] [String: 'a'] [BigInt: 2n] [Symbol: Symbol(s)] /a/g 1970-01-01T00:00:00.000Z)"},
{R"js(console.log(Object.create(null), Object.assign(Object.create(null), {a: 1}), Object.create({a: 1})))js",
 R"(
[Object: null prototype] {} [Object: null prototype] { a: 1 } {})"},
{R"js(console.log(Object.create({[Symbol.toStringTag]: 'Tag'}), (function* () {})(), (async function* () {})()))js",
 R"(
Object [Tag] {} Object [Generator] {} Object [AsyncGenerator] {})"},
{R"js((function () { console.log(arguments); })(1, 'a'))js",
 R"(
[Arguments] { '0': 1, '1': 'a' })"},
{R"js(const p = Promise.reject(3); p.catch(() => {}); console.log(p, Promise.resolve({a: 1}), new Promise(() => {})))js",
 R"(
Promise { <rejected> 3 } Promise { { a: 1 } } Promise { <pending> })"},
{R"js(class Deferred extends Promise {} console.log(Deferred.resolve('a')))js",
 R"(
Deferred [Promise] { 'a' })"},
{R"js(console.log(new Proxy({a: 1}, {ownKeys: () => []})))js",
 R"(
Proxy({ a: 1 }))"},
{R"js(console.log([{[Symbol.for('nodejs.util.inspect.custom')]: depth => `depth ${depth}`}]))js",
 R"(
[ depth 1 ])"},
{R"js(const e = new Error('boom', {cause: 1}); e.stack = ''; e.code = 'E'; console.log(e))js",
 R"(
[Error: boom] { code: 'E', [cause]: 1 })"},
{R"js(console.group('a'); console.log('b\nc'); console.group(); console.info({d: 1}); console.groupEnd(); console.groupEnd(); console.groupEnd(); console.debug('e'))js",
 R"(
a
  b
  c
    { d: 1 }
e)"},
{R"js(console.count(); console.count('a'); console.count(); console.countReset(); console.count())js",
 R"(
default: 1
a: 1
default: 2
default: 1)"},
{R"js(console.dir({a: {b: {c: {d: {e: 1}}}}}, {depth: null}); console.dir('a'); console.dir({a: {}, b: [1]}, {depth: 0}))js",
 R"(
{
  a: {
    b: { c: { d: { e: 1 } } }
  }
}
'a'
{ a: {}, b: [Array] })"},
{R"js(console.error('a'); console.warn('b'); console.assert(false); console.trace(); console.log('only this'))js",
 R"(
only this)"},
{R"js(console.table([{name: 'a', ms: 10}, {ms: [1], 2: {x: 1, y: 2, z: 3}}, 'plain']); console.table({}); console.table('text'))js",
 R"(
┌─────────┬──────────┬──────┬───────┬─────────┐
│ (index) │ 2        │ name │ ms    │ Values  │
├─────────┼──────────┼──────┼───────┼─────────┤
│ 0       │          │ 'a'  │ 10    │         │
│ 1       │ [Object] │      │ [ 1 ] │         │
│ 2       │          │      │       │ 'plain' │
└─────────┴──────────┴──────┴───────┴─────────┘
┌─────────┐
│ (index) │
├─────────┤
└─────────┘
text)"},
});
// clang-format on

TEST(Console, PrintsWhatNodePrints) {
  for (const auto& [source, printed] : kCases) {
    const auto result = run_source(source);
    EXPECT_EQ(result.output.text, std::string(printed.substr(1)) + '\n') << source << '\n'
                                                                         << result.problem.message;
    EXPECT_TRUE(result.variable_spans.empty()) << source;
  }
}

TEST(Console, FollowsTheVersionOfNode) {
  EXPECT_EQ(run_source("console.log(new Proxy({[Symbol('a')]: 1}, {}))", "node@22").output.text,
            "{ [Symbol(a)]: 1 }\n");
}

// Node's output, less the lines of the stack.
TEST(Console, PrintsAnErrorWithoutItsFramesAsVarying) {
  const auto result = run_source(
      "class HttpError extends Error { status = 404; }"
      "console.log('first'); console.log(new HttpError('gone'));");
  EXPECT_EQ(result.output.text, "first\nHttpError: gone {\n  status: 404\n}\n");
  EXPECT_TRUE(
      result.matches({.text = "first\nHttpError: gone\n    at a.js:1:1 {\n  status: 404\n}\n"}));
  EXPECT_FALSE(
      result.matches({.text = "first\nHttpError: gone\n    at a.js:1:1 {\n  status: 500\n}\n"}));
  EXPECT_FALSE(result.variable_order);
}

TEST(Console, MarksATimerAsVarying) {
  const auto result = run_source("console.time('a'); console.log(1); console.timeEnd('a');");
  EXPECT_TRUE(result.matches({.text = "1\na: 4.321ms\n"}));
  EXPECT_FALSE(result.matches({.text = "2\na: 4.321ms\n"}));
}

}  // namespace
}  // namespace tickwise
