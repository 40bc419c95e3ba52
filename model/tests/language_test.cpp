// The language, feature by feature. Each expected output is what Node 26 printed.
#include <gtest/gtest.h>

#include <array>
#include <ostream>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise {
namespace {

constexpr std::string_view kPrelude = R"js(
const log = console.log;
function attempt(f) {
  try { log(f()); } catch (e) { log(e.name + ": " + e.message); }
}
)js";

struct Case {
  std::string_view name;
  std::string_view source;
  std::string_view printed;  // after a first line end
  bool typescript = false;
};

void PrintTo(const Case& test, std::ostream* out) { *out << test.name; }

// clang-format off
constexpr auto kCases = std::to_array<Case>({
{"ClosuresSeeTheirOwnIteration", R"js(
const seen = [];
for (let i = 0, first = () => i; i < 3; i++) seen.push(() => i + ":" + first());
for (var j = 0; j < 2; j++) seen.push(() => j);
for (const k of "ab") seen.push(() => k);
for (const key in { x: 1, y: 2 }) seen.push(() => key);
log(seen.map((f) => f()).join());
)js", R"(
0:0,1:0,2:0,2,2,a,b,x,y
)"},

{"TemporalDeadZone", R"js(
attempt(() => { x; let x; });
attempt(() => { const early = () => y; early(); let y; });
attempt(() => { typeof z; class z {} });
attempt(() => { w = 1; let w; });
attempt(() => { switch (1) { case 0: let s; case 1: return s; } });
attempt(() => { for (const a of [a]); });
attempt((p = q, q) => p);
attempt(() => { class A extends A {} });
attempt(() => { for (let i = 0; i < 2; i++) { if (i) return v; let v = 1; } });
)js", R"(
ReferenceError: Cannot access 'x' before initialization
ReferenceError: Cannot access 'y' before initialization
ReferenceError: Cannot access 'z' before initialization
ReferenceError: Cannot access 'w' before initialization
ReferenceError: Cannot access 's' before initialization
ReferenceError: Cannot access 'a' before initialization
ReferenceError: Cannot access 'q' before initialization
ReferenceError: Cannot access 'A' before initialization
ReferenceError: Cannot access 'v' before initialization
)"},

{"Hoisting", R"js(
log(typeof f, v, typeof inBlock);
var v = 1;
function f() {}
{ log(inBlock()); function inBlock() { return "block"; } }
log(typeof inBlock);
attempt(() => { let g = 1; { function g() {} } return g; });
attempt(() => { "use strict"; { function h() {} } return typeof h; });
attempt((a = 1, get = () => a) => { var a; const before = a; a = 2; return [before, a, get()]; });
attempt(() => { try { throw 1; } catch (e) { var e = 2; } return e; });
)js", R"(
function undefined undefined
block
function
1
undefined
[ 1, 2, 1 ]
undefined
)"},

{"ConstantsAndGlobals", R"js(
attempt(() => { const c = 1; c++; });
attempt(() => missing);
attempt(() => typeof missing);
attempt(() => { created = 1; return [globalThis.created, delete created, typeof created]; });
attempt(() => { "use strict"; undeclared = 1; });
attempt(function own() { own = 1; return typeof own; });
attempt(function own() { "use strict"; own = 1; });
)js", R"(
TypeError: Assignment to constant variable.
ReferenceError: missing is not defined
undefined
[ 1, true, 'undefined' ]
ReferenceError: undeclared is not defined
function
TypeError: Assignment to constant variable.
)"},

{"FinallyRunsOnEveryWayOut", R"js(
attempt(() => { try { return "try"; } finally { log("finally"); } });
attempt(() => { try { throw new Error("lost"); } finally { return "wins"; } });
attempt(() => { try { return 1; } finally { inner: try { return 2; } finally { break inner; } } });
outer: for (let i = 0; i < 2; i++) {
  try {
    for (;;) try { const keep = () => i; continue outer; } finally { log("inner", i); }
  } finally { log("outer", i); }
}
attempt(() => { try { try { return 1; } catch { log("no"); } finally { throw 2; } } catch (e) { return e; } });
)js", R"(
finally
try
wins
1
inner 0
outer 0
inner 1
outer 1
2
)"},

{"SwitchAndLabels", R"js(
for (const n of [1, 2, 3, 9]) {
  switch (n) {
    case 1: log("one");
    default: log("default"); break;
    case 2: continue;
    case 3: log("three");
  }
}
block: { log("in"); break block; }
let n = 0;
a: b: do { if (++n < 3) continue a; } while (n < 3) log(n);
)js", R"(
one
default
three
default
in
3
)"},

{"IteratorsAreClosed", R"js(
const source = (close = () => ({})) => ({
  [Symbol.iterator]() { return this; },
  next: () => ({ value: 1 }),
  return() { log("closed"); return close(); },
});
for (const x of source()) break;
const [first, , third] = source();
attempt(() => { for (const x of source(() => { throw new Error("second"); })) throw new Error("first"); });
attempt(() => { for (const x of source(() => 1)) try { return; } catch { log("no"); } });
function* paused() { const [a = yield] = { ...source(), next: () => ({}) }; }
const running = paused();
running.next();
log(running.return(7));
)js", R"(
closed
closed
closed
Error: first
closed
TypeError: Iterator result 1 is not an object
closed
{ value: 7, done: true }
)"},

{"Destructuring", R"js(
const { a, b: [c, d = a + 1, ...e], ["x" + 1]: f, ...rest } = { a: 1, b: [2, , 4, 5], x1: 6, y: 7 };
log(a, c, d, e, f, rest);
let p = 1, q = 2;
[p, q] = [q, p];
const o = {};
log(p, q, ({ k: o.k = 3, ...o["r"] } = { z: 1 }), o);
for ([o.i, o["j"]] of [[1, 2]]) log(o.i, o.j);
for (o["key"] in { name: 1 }) log(o.key);
log((({ x = 1, y } = {}, [z] = "z", ...more) => [x, y, z, more])(undefined, undefined, 1));
)js", R"(
1 2 2 [ 4, 5 ] 6 { y: 7 }
2 1 { z: 1 } { k: 3, r: { z: 1 } }
1 2
name
[ 1, undefined, 'z', [ 1 ] ]
)"},

{"OrderOfEvaluation", R"js(
const note = (name, value) => (log(name), value);
const o = { n: 1 };
note("object", o)[note("key", "n")] += note("value", 2);
log(o.n++, ++o.n, o["n"]--, o.n);
o.m ??= note("assigned", 1);
o.m ||= note("skipped", 2);
log((o["m"] &&= 5), (o.m ??= 6));
let x = 1;
log(x + (x = 10) + x++, x);
)js", R"(
object
key
value
3 5 5 4
assigned
5 5
21 11
)"},

{"Operators", R"js(
log(2 ** 3 ** 2, -7 % 3, 1 << 31, -1 >>> 28, ~5, 7 & 3 | 8 ^ 1, 1 + "2" - 1, void 0);
log(null ?? "a", 0 || "b", 1 && "c", null == undefined, "1" !== 1, "a" < "b", NaN >= 1);
log("length" in [], [] instanceof Object, typeof null, (1, 2), 1 ? 0 ? "x" : "y" : "z");
let big = 0xffn;
log(big++ + 1_0n, big, 0b11, 0o17, 017, 09.5, .5e1, 1e21, 9007199254740993);
)js", R"(
512 -1 -2147483648 15 -6 11 11 undefined
a b c true true true false
true true object 2 y
265n 256n 3 15 15 9.5 5 1e+21 9007199254740992
)"},

{"OptionalChains", R"js(
const o = { f() { return this === o; }, nothing: null };
log(o?.f(), o.g?.(), o.nothing?.a.b.c(), o?.["f"]?.(), (o?.f)(), delete o.nothing?.x, delete o?.nothing, o);
attempt(() => (o.nothing?.a).b);
)js", R"(
true undefined undefined true true true true { f: [Function: f] }
TypeError: Cannot read properties of undefined (reading 'b')
)"},

{"StringsAndTemplates", R"js(
log("\x41\u0042\u{1F600}\101\
!", 'é'.length, `a${1 + 1}b${`${"c"}`}$\``);
const tag = (texts, ...values) => texts;
const site = () => tag`x\n${1}\unicode`;
log(site()[0], site()[1], site().raw, site() === site(), Object.isFrozen(site()));
const ação = 1, \u0061b = 2;
log(ação + ab);
)js", R"(
AB😀A! 1 a2bc$`
x
 undefined [ 'x\\n', '\\unicode' ] true true
3
)"},

{"SemicolonsAndSlashes", R"js(
let a = 4, b = 2, g = 1
log(a /b/ g)
a
++
b
log(a, b, (() => { return
  1 })())
if (a) /=/.test("=") && log("regexp")
var let_ = async => async, of = 1, yield = 2, await = 3
log(let_(of + yield + await)) <!-- an old comment
)js", R"(
2
4 3 undefined
regexp
6
)"},

{"ObjectLiterals", R"js(
const key = Symbol("key"), base = { hello() { return "base"; } };
const o = {
  __proto__: base, b: 1, 2: "two", 1.0: "one", ...{ c: 3 }, ...null,
  get d() { return this.b; }, set d(value) { this.b = value; },
  hello() { return (() => super.hello())() + "!"; },
  [key]: () => {}, async *gen() {}, get: 1, async: 2,
};
o.d = 5;
log(Object.keys(o).join(), o.d, o.hello(), o[key].name, o.gen.name);
log(Object.getOwnPropertyDescriptor(o, "d").get.name);
)js", R"(
1,2,b,c,d,hello,gen,get,async 5 base! [key] gen
get d
)"},

{"ForIn", R"js(
const child = Object.create({ inherited: 1, shadowed: 1 }, { shadowed: { value: 2 } });
Object.assign(child, { b: 1, 1: 1, gone: 1 });
for (const key in child) { log(key); delete child.gone; }
for (const key in null) log(key);
)js", R"(
1
b
inherited
)"},

{"FunctionsAndThis", R"js(
const named = function () {}, arrow = (a, b = 1, c) => {};
log(named.name, arrow.name, arrow.length, "prototype" in arrow, String(arrow));
function Maker() { this.made = new.target === Maker; return 1; }
log(new Maker(), this === module.exports);
log((function () { return typeof this; }).call(1), (function () { "use strict"; return this; })());
log((function () { return this === globalThis; })(), Math.max(...[1, 2], 3));
)js", R"(
named arrow 1 false (a, b = 1, c) => {}
Maker { made: true } true
object undefined
true 3
)"},

{"Arguments", R"js(
log((function (a, b) { a = 2; arguments[1] = 3; return [arguments[0], b, arguments.length]; })(1, 1));
log((function (a) { "use strict"; a = 2; return [...arguments]; })(1));
log((function (a = 0) { a = 2; return (() => arguments[0])(); })(1));
log((function (a) { delete arguments[0]; arguments[0] = 5; return a; })(1));
)js", R"(
[ 2, 3, 2 ]
[ 1 ]
1
1
)"},

{"Classes", R"js(
class Base {
  static count = 0;
  label = `item ${++Base.count}`;
  constructor(size) { this.size = size; this.kind = new.target.name; }
  get double() { return this.size * 2; }
  static make() { return new this(2); }
}
class Derived extends Base {
  handler = () => this.size;
  static { this.ready = super.make.name; }
  constructor(size) { const finish = () => super(size + 1); finish(); }
  get double() { return super.double + 1; }
}
const made = (class extends Derived {}).make();
log(made.label, made.double, made.handler(), made.handler.name, made.kind, Derived.ready);
log(Reflect.ownKeys(Base).join(), Object.keys(Base.prototype), Derived);
class Failure extends Error {}
log(new Failure("why").message, new Failure() instanceof Error);
)js", R"(
item 1 7 3 handler  make
length,name,prototype,make,count [] [class Derived extends Base] { ready: 'make' }
why true
)"},

{"PrivateNames", R"js(
class Counter {
  #count = 0;
  static #made = 0;
  get #next() { return this.#count + 1; }
  set #next(value) { this.#count = value; }
  #step() { return this.#next++; }
  step() { Counter.#made ||= 7; return [this.#step(), this?.#count, Counter.#made]; }
  static has(value) { return #count in value; }
  static read(value) { return value.#count; }
  static overwrite(value) { value.#step = 1; }
}
log(new Counter().step(), Counter.has(new Counter()), Counter.has({}), Reflect.ownKeys(new Counter()));
attempt(() => Counter.read({}));
attempt(() => Counter.overwrite(new Counter()));
)js", R"(
[ 1, 2, 7 ] true false []
TypeError: Cannot read private member #count from an object whose class did not declare it
TypeError: Private method '#step' is not writable
)"},

{"ClassErrors", R"js(
attempt(() => { class A {} A(); });
attempt(() => class extends 1 {});
attempt(() => new (class extends Object { constructor() { this.x; } })());
attempt(() => new (class extends Object { constructor() { try { return; } catch { log("no"); } } })());
attempt(() => new (class extends Object { constructor() { super(); super(); } })());
attempt(() => new (class extends Object { constructor() { return 1; } })());
attempt(() => new (class A extends null {})());
)js", R"(
TypeError: Class constructor A cannot be invoked without 'new'
TypeError: Class extends value 1 is not a constructor or null
ReferenceError: Must call super constructor in derived class before accessing 'this' or returning from derived constructor
ReferenceError: Must call super constructor in derived class before accessing 'this' or returning from derived constructor
ReferenceError: Super constructor may only be called once
TypeError: Derived constructors may only return object or undefined
TypeError: Super constructor null of A is not a constructor
)"},

{"Generators", R"js(
function* inner() { try { return (yield 1) + (yield 2); } finally { log("inner done"); } }
function* outer() { try { log("got", yield* inner()); } catch (e) { yield e; } finally { yield "last"; } }
let g = outer();
log(g.next(), g.next(3), g.next(4), g.next());
g = outer();
log(g.next(), g.throw("thrown"), g.return("early"), g.next());
g = outer();
log(g.next(), g.return("early"), g.next());
attempt(() => (function* (a = missing) {})());
attempt(() => { const h = (function* () { yield* [1]; })(); h.next(); h.throw(1); });
)js", R"(
inner done
got 7
{ value: 1, done: false } { value: 2, done: false } { value: 'last', done: false } { value: undefined, done: true }
inner done
{ value: 1, done: false } { value: 'thrown', done: false } { value: 'last', done: false } { value: 'early', done: true }
inner done
{ value: 1, done: false } { value: 'last', done: false } { value: 'early', done: true }
ReferenceError: missing is not defined
TypeError: The iterator does not provide a 'throw' method.
)"},

{"AwaitKeepsTheOperands", R"js(
async function sum() { return [1, ...[await 2], `${await 3}`, Math.max(4, await 5), { a: await 6 }]; }
sum().then(log);
(async (a = missing) => {})().catch((e) => log(e.message));
(async () => { try { await Promise.reject("no"); } catch (e) { log(e); } finally { await 0; log("end"); } })();
)js", R"(
missing is not defined
no
end
[ 1, 2, '3', 5, { a: 6 } ]
)"},

{"AsyncIterationJobByJob", R"js(
let round = 0;
(function count() { if (++round < 30) Promise.resolve().then(count); })();
async function* inner() { try { yield 1; yield Promise.resolve(2); } finally { log("closing", round); } }
async function* outer() { yield* inner(); }
(async () => {
  for await (const x of [0, Promise.resolve(0)]) log("array", round);
  for await (const x of outer()) { log("item", x, round); if (x === 2) break; }
  log("after", round);
  const bare = (async function* () { yield* { [Symbol.asyncIterator]: () => ({ next: () => ({}) }) }; })();
  bare.next();
  log(await bare.return(5), round);
})();
)js", R"(
array 3
array 5
item 1 10
item 2 13
closing 15
after 17
{ value: 5, done: true } 21
)"},

{"RunawayRecursionIsCaught", R"js(
attempt(function down() { down(); });
attempt(() => { const o = { get x() { return this.x; } }; return o.x; });
attempt(function viaNative() { [1].forEach(viaNative); });
attempt(() => (function depth(n) { return n && 1 + depth(n - 1); })(5000));
)js", R"(
RangeError: Maximum call stack size exceeded
RangeError: Maximum call stack size exceeded
RangeError: Maximum call stack size exceeded
5000
)"},

{"CallErrorsQuoteTheCallee", R"js(
const o = { a: {}, list: [] }, key = "k", f = () => o;
attempt(() => o.a.b());
attempt(() => o[key]());
attempt(() => o.list[0]());
attempt(() => f(1).g());
attempt(() => o?.x());
attempt(() => (key + 2)());
attempt(() => [1, "a"].x());
attempt(() => new Promise(f).x());
attempt(() => new f());
attempt(() => o.x.y);
attempt(() => { o.x.y = 1; });
attempt(() => key in 1);
)js", R"(
TypeError: o.a.b is not a function
TypeError: o[key] is not a function
TypeError: o.list[0] is not a function
TypeError: f(...).g is not a function
TypeError: o?.x is not a function
TypeError: (key + 2) is not a function
TypeError: [1,"a"].x is not a function
TypeError: (intermediate value).x is not a function
TypeError: f is not a constructor
TypeError: Cannot read properties of undefined (reading 'y')
TypeError: Cannot set properties of undefined (setting 'y')
TypeError: Cannot use 'in' operator to search for 'k' in 1
)"},

{"PatternErrorsQuoteTheSource", R"js(
const o = {}, f = () => 1;
attempt(() => { for (const x of o.missing); });
attempt(() => { const [x] = f(); });
attempt(() => [...o]);
attempt(() => f(...o));
attempt(([x]) => x);
attempt(() => { const { a } = o.missing; });
attempt(({ a }) => a);
attempt(() => { const { a: { b } } = o; });
(async () => { for await (const x of o); })().catch((e) => log(e.message));
)js", R"(
TypeError: o.missing is not iterable
TypeError: f is not a function or its return value is not iterable
TypeError: o is not iterable
TypeError: Spread syntax requires ...iterable[Symbol.iterator] to be a function
TypeError: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
TypeError: Cannot destructure property 'a' of 'o.missing' as it is undefined.
TypeError: Cannot destructure property 'a' of 'undefined' as it is undefined.
TypeError: Cannot read properties of undefined (reading 'b')
o is not async iterable
)"},

{"Module", R"js(
import Emitter, { EventEmitter as Same } from "node:events";
import * as events from "node:events";
export const first = await new Promise((wake) => setTimeout(wake, 1, "slept"));
export default function named() {}
export { first as "other name" };
log(first, this, typeof require, Emitter === Same, events.default === Same, typeof named);
)js", R"(
slept undefined undefined true true function
)"},

{"TypeScript", R"js(
interface Shape<T = number> extends Object { size: T; grow?(by: T): void }
type Pair<A, B> = readonly [A, B] | { [K in keyof A]: `x${string}` }
declare const ambient: number;
function pick(a: string): string;
function pick<T extends { length: number }>(this: void, a: T, b?: T, ...rest: Array<Array<T>>): T { return b ?? a; }
const twice = <T,>(value: T, times: number = 2): Promise<T[]> => Promise.resolve([value, value]);
const check = (x: unknown): x is string => typeof x === "string";
abstract class Box<T> implements Shape<T> {
  private static readonly unit: string = "cm";
  declare size: T;
  label?: string;
  [key: string]: unknown;
  abstract grow(by: T): void;
  protected async show<U>(f: (x: T) => U): Promise<void> {}
}
let n!: number, m: Map<string, () => void>= new Map<string, () => void>();
n = (pick<string>("abc")! as string).length satisfies number;
try { log(n < 4, n > 2, check(n) ? (n) : 0, Object.keys(new (class extends Box<number> { grow() {} })())); } catch (e: unknown) {}
(async (a?: number): Promise<void> => log(await twice<number>(n)))();
)js", R"(
true true 0 [ 'label' ]
[ 3, 3 ]
)", true},
});
// clang-format on

class Language : public testing::TestWithParam<Case> {};

TEST_P(Language, PrintsWhatNodePrints) {
  const Case& test = GetParam();
  const Program program(std::string(kPrelude) + std::string(test.source),
                        {.typescript = test.typescript});
  const tickwise::Run result = run(program, Profile{});
  EXPECT_EQ(result.problem.message, "");
  EXPECT_EQ(result.output.text, test.printed.substr(1));
  EXPECT_EQ(result.output.exit_code, 0);
}

INSTANTIATE_TEST_SUITE_P(, Language, testing::ValuesIn(kCases), testing::PrintToStringParamName());

}  // namespace
}  // namespace tickwise
