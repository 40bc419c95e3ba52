// The built-in objects. Each expected output is what Node 26 printed.
#include <gmock/gmock.h>

#include <array>
#include <string>
#include <string_view>

#include "model/model.h"

namespace tickwise {
namespace {

using testing::HasSubstr;

struct Case {
  std::string_view expression;
  std::string_view expected;
};

// Prints the expression's value, or what it throws.
Run evaluate(std::string_view expression, std::string_view host = "node") {
  const std::string source = "try { console.log(" + std::string(expression) +
                             "); } catch (error) { console.log(String(error)); }";
  return run(Program(source), *find_profile(host));
}

// clang-format off
constexpr auto kValues = std::to_array<Case>({
{R"js(Object.entries({b: 1, 2: 0, a: 2, 1: 0}).join(';'))js",
 R"(1,0;2,0;b,1;a,2)"},
{R"js(Object.assign({a: 1}, null, 'hi', {get c() { return 3; }}))js",
 R"({ '0': 'h', '1': 'i', a: 1, c: 3 })"},
{R"js(Object.getOwnPropertyDescriptor(Object.freeze({a: 1}), 'a'))js",
 R"({ value: 1, writable: false, enumerable: true, configurable: false })"},
{R"js(Object.groupBy([1, 2, 3], n => n % 2 ? 'odd' : 'even'))js",
 R"([Object: null prototype] { odd: [ 1, 3 ], even: [ 2 ] })"},
{R"js([1, 2, 3, 4].values().drop(1).filter(n => n != 3).flatMap((n, i) => [n, i]).take(3).toArray())js",
 R"([ 2, 0, 4 ])"},
{R"js((function* () { try { yield 1; yield 2; } finally { console.log('closed'); } })().some(n => n))js",
 "closed\ntrue"},
{R"js([1, 2].values().map(n => n * 2).reduce((a, b, i) => `${a} ${b} ${i}`))js",
 R"(2 4 1)"},
{R"js(['union', 'intersection', 'difference', 'symmetricDifference'].map(m => [...new Set([1, 2, 3, 4])[m](new Set([3, 2, 5]))].join('')))js",
 R"([ '12345', '32', '14', '145' ])"},
{R"js(['isSubsetOf', 'isSupersetOf', 'isDisjointFrom'].map(m => new Set([1, 2])[m](new Set([2]))))js",
 R"([ false, true, false ])"},
{R"js(Object.fromEntries(new Map([['a', 1]])))js",
 R"({ a: 1 })"},
{R"js([null, [], new Error, () => {}, new Map, 1n].map(x => ({}).toString.call(x).slice(8)).join(''))js",
 R"(Null]Array]Error]Function]Map]BigInt])"},
{R"js(Object.setPrototypeOf(Object.preventExtensions({}), {}))js",
 R"(TypeError: #<Object> is not extensible)"},
{R"js(Object.defineProperty({}, 'a', {get: 1}))js",
 R"(TypeError: Getter must be a function: 1)"},
{R"js((f => [f.name, f.length, f(2)])(function add(a, b) { return this.n + a + b; }.bind({n: 4}, 1)))js",
 R"([ 'bound add', 1, 7 ])"},
{R"js((class A {}).bind().name + (new Date instanceof Date.bind()))js",
 R"(bound Atrue)"},
{R"js(String(function  f ( ) { /* é */ }) + Math.max)js",
 R"(function  f ( ) { /* é */ }function max() { [native code] })"},
{R"js(new RangeError('a', {cause: 0}).cause + String(new AggregateError([1], 'b')))js",
 R"(0AggregateError: b)"},
{R"js(Object.getPrototypeOf(TypeError) === Error && URIError('x').name)js",
 R"(URIError)"},
{R"js([Symbol.keyFor(Symbol.for('a')), Symbol.keyFor(Symbol('a')), Symbol().description])js",
 R"([ 'a', undefined, undefined ])"},
{R"js([1, , 3].map(x => x * 2))js",
 R"([ 2, <1 empty item>, 6 ])"},
{R"js([1, 2, 3].map('x'))js",
 R"(TypeError: string "x" is not a function)"},
{R"js([].reduce((a, b) => a))js",
 R"(TypeError: Reduce of empty array with no initial value)"},
{R"js((a => [a.splice(1, 2, 'x', 'y', 'z'), a, a.splice(-1)].join('|'))([1, 2, 3, 4]))js",
 R"(2,3|1,x,y,z|4)"},
{R"js((a => [a.shift(), a.unshift(7, 8), a.pop(), a.shift(), a.length = 4, a[3] = 9, a])([1, 2, 3]))js",
 R"([ 1, 4, 3, 7, 4, 9, [ 8, 2, <1 empty item>, 9 ] ])"},
{R"js([1, [2, [3, [4]]], , 5].flat(2))js",
 R"([ 1, 2, 3, [ 4 ], 5 ])"},
{R"js([[NaN].includes(NaN), [NaN].indexOf(NaN), [1, 2, 1].lastIndexOf(1, -2), [1, 2].at(-1)])js",
 R"([ true, -1, 0, 2 ])"},
{R"js([10, 9, undefined, , 1].sort())js",
 R"([ 1, 10, 9, undefined, <1 empty item> ])"},
{R"js((log => ([5, 2, 8, 1].sort((a, b) => (log.push(a + ':' + b), a - b)), log.join()))([]))js",
 R"(2:5,8:5,1:5,1:2)"},
{R"js((log => ([1, 2, 3, 9, 4, 4, 7, 0].sort((a, b) => (log.push(a + ':' + b), a - b)), log.join()))([]))js",
 R"(2:1,3:2,9:3,4:9,4:3,4:9,4:3,4:9,4:4,7:4,7:9,7:4,0:4,0:2,0:1)"},
{R"js(Array.from({length: 200}, (_, i) => i).sort((a, b) => a % 7 - b % 7).slice(27, 31))js",
 R"([ 189, 196, 1, 8 ])"},
{R"js([[3, 1].toSorted(), [1, 2].toReversed(), [1, 2].with(-1, 0), [1, 2, 3].toSpliced(1, 1, 7, 8)])js",
 R"([ [ 1, 3 ], [ 2, 1 ], [ 1, 0 ], [ 1, 7, 8, 3 ] ])"},
{R"js([1, 2, 3, 4, 5].copyWithin(1, 0, 3).fill(0, -1).reverse())js",
 R"([ 0, 3, 2, 1, 1 ])"},
{R"js((a => (a.push(a), a.join('-')))([1]))js",
 R"(1-)"},
{R"js(Array.prototype.slice.call({0: 'a', length: 2}).concat(1, [2]))js",
 R"([ 'a', <1 empty item>, 1, 2 ])"},
{R"js((class List extends Array {}).of(1, 2).filter(x => x > 1))js",
 R"(List(1) [ 2 ])"},
{R"js(new Array(-1))js",
 R"(RangeError: Invalid array length)"},
{R"js(new Array(2 ** 32 - 1).join())js",
 R"(RangeError: Invalid string length)"},
{R"js('x'.repeat(2 ** 29))js",
 R"(RangeError: Invalid string length)"},
{R"js(['abc'.slice(-2), 'abc'.substring(2, 0), 'abc'.substr(-2, 1), 'a'.padStart(4, 'xy'), ' a '.trimEnd()])js",
 R"([ 'bc', 'ab', 'b', 'xyxa', ' a' ])"},
{R"js(['a,b,'.split(','), 'abc'.split('', 2), ''.split(','), 'a1b'.split(/(\d)/)])js",
 R"([ [ 'a', 'b', '' ], [ 'a', 'b' ], [ '' ], [ 'a', '1', 'b' ] ])"},
{R"js(['aXbX'.replace('X', '[$&$`$$]'), 'ab'.replaceAll('', '-'), 'aaa'.lastIndexOf('aa')])js",
 R"([ 'a[Xa$]bX', '-a-b-', 1 ])"},
{R"js(['ação ÿß'.toUpperCase(), 'ÉЖ 中😀'.toLowerCase(), [...'a😀'].length, '😀'.codePointAt(0)])js",
 R"([ 'AÇÃO ŸSS', 'éж 中😀', 2, 128512 ])"},
{R"js(['b', 'A', 'a', '_', 'B', '10', 'ab'].sort((a, b) => a.localeCompare(b)).join())js",
 R"(_,10,a,A,ab,b,B)"},
{R"js(String.raw`a\n${1}b` + String.fromCodePoint(0x1F600))js",
 R"(a\n1b😀)"},
{R"js([(1.005).toFixed(2), (2.5).toFixed(), (-1e-7).toFixed(2), (1e21).toFixed(2), (123.456).toPrecision(2)])js",
 R"([ '1.00', '3', '-0.00', '1e+21', '1.2e+2' ])"},
{R"js([(0.1).toString(3), (-255.5).toString(16), (12345).toExponential(1)])js",
 R"([ '0.0022002200220022002200220022002201', '-ff.8', '1.2e+4' ])"},
{R"js([parseInt('0x1f'), parseInt('12px'), parseInt('z', 36), parseFloat(' -.5e1x'), parseFloat('e'), Number('')])js",
 R"([ 31, 12, 35, -5, NaN, 0 ])"},
{R"js([Math.round(-0.5), Math.round(0.49999999999999994), Math.max(), Math.min(0, -0), Math.max(1, NaN)])js",
 R"([ -0, 0, -Infinity, -0, NaN ])"},
{R"js([Math.cbrt(27), Math.hypot(3, 4), Math.log10(1000), Math.pow(1, Infinity), Math.imul(-5, 12)])js",
 R"([ 3, 5, 3, NaN, -60 ])"},
{R"js([2n ** 70n, -7n / 2n, -7n % 2n, -7n >> 1n, -6n & 0xFFn])js",
 R"([ 1180591620717411303424n, -3n, -1n, -4n, 250n ])"},
{R"js([BigInt.asIntN(8, 255n), (255n).toString(2), BigInt(' 0b11 '), BigInt(1e21), 1n < 1.5, 2n == '2'])js",
 R"([ -1n, '11111111', 3n, 1000000000000000000000n, true, true ])"},
{R"js(BigInt(1.5))js",
 R"(RangeError: The number 1.5 cannot be converted to a BigInt because it is not an integer)"},
{R"js(1n / 0n)js",
 R"(RangeError: Division by zero)"},
{R"js(2n ** (2n ** 40n))js",
 R"(RangeError: Maximum BigInt size exceeded)"},
{R"js(JSON.stringify({a: [undefined, NaN], b() {}, c: new Date(0), d: '"\n\ud800', e: Object(1)}))js",
 R"({"a":[null,null],"c":"1970-01-01T00:00:00.000Z","d":"\"\n\ud800","e":1})"},
{R"js(JSON.stringify({a: [1, {}], b: {c: []}, z: 0}, ['a', 'b', 'c'], 2))js",
 R"({
  "a": [
    1,
    {}
  ],
  "b": {
    "c": []
  }
})"},
{R"js(JSON.parse('{"a": [1, 2e1], "b": "\\u0041"}', (key, x) => typeof x === 'number' ? x + 1 : x))js",
 R"({ a: [ 2, 21 ], b: 'A' })"},
{R"js(JSON.stringify((o => o.a[0].b = o)({a: [{}]})))js",
 R"(TypeError: Converting circular structure to JSON
    --> starting at object with constructor 'Object'
    |     property 'a' -> object with constructor 'Array'
    |     index 0 -> object with constructor 'Object'
    --- property 'b' closes the circle)"},
{R"js(JSON.parse('{\n"a": 1,}'))js",
 R"(SyntaxError: Expected double-quoted property name in JSON at position 9 (line 2 column 8))"},
{R"js(JSON.parse('<html><body>Not found</body></html>'))js",
 R"(SyntaxError: Unexpected token '<', "<html><bod"... is not valid JSON)"},
{R"js(JSON.parse(''))js",
 R"(SyntaxError: Unexpected end of JSON input)"},
{R"js((m => [m.get(-0), m.get(NaN), m.get('0'), m.size])(new Map([[0, 'a'], [NaN, 'b'], [-0, 'c']])))js",
 R"([ 'c', 'b', undefined, 2 ])"},
{R"js((s => { const seen = []; for (const n of s) { s.delete(n); if (n < 20) s.add(n + 1); seen.push(n); } return seen.join(); })(new Set([1])))js",
 R"(1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20)"},
{R"js((s => { const i = s.values(); i.next(); s.clear(); s.add(9); return [...i]; })(new Set([1, 2])))js",
 R"([ 9 ])"},
{R"js(Map.groupBy('abA', c => c.toLowerCase()))js",
 R"(Map(2) { 'a' => [ 'a', 'A' ], 'b' => [ 'b' ] })"},
{R"js(new WeakMap().set('a', 1))js",
 R"(TypeError: Invalid value used as weak map key)"},
{R"js(Map())js",
 R"(TypeError: Constructor Map requires 'new')"},
{R"js((log => (Object.keys(new Proxy({a: 1}, new Proxy({}, {get: (_, trap) => void log.push(trap)}))), log))([]))js",
 R"([ 'ownKeys', 'getOwnPropertyDescriptor' ])"},
{R"js((log => (new Proxy([], {set: (t, k, v) => (log.push(k), Reflect.set(t, k, v))}).push(1), log))([]))js",
 R"([ '0', 'length' ])"},
{R"js((({proxy, revoke}) => (revoke(), proxy.a))(Proxy.revocable({}, {})))js",
 R"(TypeError: Cannot perform 'get' on a proxy that has been revoked)"},
{R"js([Reflect.ownKeys([1]), Reflect.construct(Array, [2]), Reflect.has({}, 'toString')])js",
 R"([ [ '0', 'length' ], [ <2 empty items> ], true ])"},
{R"js(/(?<year>\d{4})-(\d\d)?/.exec('in 2027-x'))js",
 R"([
  '2027-',
  '2027',
  undefined,
  index: 3,
  input: 'in 2027-x',
  groups: [Object: null prototype] { year: '2027' }
])"},
{R"js('a1b22'.replace(/(?<n>\d)+/g, '<$<n>$1$2>') + 'ab'.replace(/b/, (m, at) => at))js",
 R"(a<11$2>b<22$2>a1)"},
{R"js([...'a1b2'.matchAll(/\d/g)].map(m => m.index).concat('ab'.match(/(?:)/g), 'ab'.search(/b/)))js",
 R"([ 1, 3, '', '', '', 1 ])"},
{R"js([...'ab'.match(/(?:(a)|b)*/)])js",
 R"([ 'ab', undefined ])"},
{R"js([/a$/.test('a\n'), /^b/m.test('a\u2028b'), /./.test('\r'), /\s/.test('\ufeff'), /\w/.test('é'), /É/i.test('é')])js",
 R"([ false, true, false, true, false, true ])"},
{R"js([/[^]/.test('\n'), /[]/.test('a'), /a{,2}/.test('a{,2}'), /\8\101/.test('8A'), /[\d-x]/.test('-'), /(a)|\1b/.test('b')])js",
 R"([ true, false, true, true, true, true ])"},
{R"js([/^.$/u.test('😀'), /^.$/.test('😀'), /\p{Lu}/u.test('É'), /(?<=\$)\d/.exec('1$2')[0], /[\S]/.test('\xa0')])js",
 R"([ true, false, true, '2', false ])"},
{R"js((r => [r.test('aa'), r.lastIndex, r.test('ab'), r.lastIndex, String(new RegExp('/\n', 'ig'))])(/a/y))js",
 R"([ true, 1, false, 0, '/\\/\\n/gi' ])"},
{R"js(new RegExp('(a'))js",
 R"(SyntaxError: Invalid regular expression: /(a/: Unterminated group)"},
{R"js(new RegExp('a++'))js",
 R"(SyntaxError: Invalid regular expression: /a++/: Nothing to repeat)"},
{R"js([encodeURIComponent('a é/😀'), encodeURI('/a b?c'), decodeURI('%C3%A9%2F')])js",
 R"([ 'a%20%C3%A9%2F%F0%9F%98%80', '/a%20b?c', 'é%2F' ])"},
{R"js(decodeURIComponent('%C3'))js",
 R"(URIError: URI malformed)"},
{R"js([new Date('2024-02-29T12:00:00.500-03:00'), new Date(-1e14).toISOString(), new Date(NaN)])js",
 R"([
  2024-02-29T15:00:00.500Z,
  '-001199-02-15T14:13:20.000Z',
  Invalid Date
])"},
{R"js([new Date(0).toUTCString(), Date.UTC(2020, 13, 1), new Date('2000-01-02').getUTCDay()])js",
 R"([ 'Thu, 01 Jan 1970 00:00:00 GMT', 1612137600000, 0 ])"},
{R"js(["cba".match(/(\1.){2}/)[0], "abc".match(/(?:(?=(a))a|b)+/)[1]])js",
 R"([ 'cb', undefined ])"},
{R"js((function (a, a) { a = 9; return [...arguments]; })(1, 2))js",
 R"([ 1, 9 ])"},
});

// How many jobs pass before the promise's reaction runs, and its result.
constexpr auto kAsyncCollections = std::to_array<Case>({
{R"js(Array.fromAsync([1, Promise.resolve(2)]))js",
 R"(7 [ 1, 2 ])"},
{R"js(Array.fromAsync([1, 2], async n => n * 2))js",
 R"(9 [ 2, 4 ])"},
{R"js(Array.fromAsync({length: 2, 0: 'a', 1: Promise.resolve('b')}))js",
 R"(3 [ 'a', 'b' ])"},
{R"js(Array.fromAsync(async function* () { yield 1; yield 2; }()))js",
 R"(6 [ 1, 2 ])"},
{R"js(Array.fromAsync([]))js",
 R"(3 [])"},
{R"js(Array.fromAsync([Promise.reject('no')]))js",
 R"(4 no)"},
{R"js(Array.fromAsync(async function* () { try { yield 1; } finally { await 0; } }(), () => { throw 'no'; }))js",
 R"(6 no)"},
});
// clang-format on

TEST(Builtins, GiveWhatNodeGives) {
  for (const auto& [expression, expected] : kValues) {
    const auto result = evaluate(expression);
    EXPECT_EQ(result.output.text, std::string(expected) + '\n') << expression << '\n'
                                                                << result.problem.message;
  }
}

TEST(Builtins, FromAsyncSettlesInTheSameJobAsOnNode) {
  for (const auto& [expression, expected] : kAsyncCollections) {
    const Program program(
        "let jobs = 0; const show = result => console.log(jobs, result);" +
        std::string(expression) +
        ".then(show, show);"
        "(function count() { if (++jobs < 40) Promise.resolve().then(count); })();");
    EXPECT_EQ(run(program, *find_profile("node")).output.text, std::string(expected) + '\n')
        << expression;
  }
}

TEST(Builtins, NameWhatTheyLack) {
  for (const auto& [expression, feature] : std::to_array<Case>({
           {"eval('1')", "eval"},
           {"new Function('')", "Function constructor"},
           {"typeof SharedArrayBuffer", "SharedArrayBuffer"},
           {"'a'.normalize()", "normalize"},
           {"'Σ'.toLowerCase()", "U+03A3"},
           {"new Date(0).getHours()", "local time"},
           {"new Date('2020-01-01T10:00')", "time zone"},
           {"/(?<=a+)b/.test('ab')", "PCRE2"},
           {"/(?<=(\\w){2})c/", "lookbehind"},
           {"/(a*)*/.exec('b')", "matches nothing"},
           {"/(?:(a)|b)*\\1/.test(1)", "back-reference"},
           {"setTimeout(() => {})", "Timeout"},
       })) {
    const Problem problem = evaluate(expression).problem;
    EXPECT_EQ(problem.status, Status::Unsupported) << expression;
    EXPECT_THAT(problem.message, HasSubstr(feature));
  }
}

TEST(Builtins, EndHugeWorkAtALimit) {
  for (const auto& [expression, limit] : std::to_array<Case>({
           {"new Array(2 ** 32 - 1).fill(0)", "steps"},
           {"new Array(2 ** 32 - 1).join('')", "steps"},
           {"new Array(2 ** 32 - 1).indexOf(1)", "steps"},
           {"Array.from({length: 2 ** 32 - 1})", "steps"},
           {"'x'.repeat(2 ** 28)", "heap_bytes"},
           {"/^(a+)+$/.test('a'.repeat(50) + 'b')", "steps"},
           {"/a*a*[bc]/.test('a'.repeat(20000))", "steps"},
           {"7n ** 100000000n", "steps"},
       })) {
    const Problem problem =
        run(Program(expression), *find_profile("node"), {.limits = {.steps = 100'000}}).problem;
    EXPECT_EQ(problem.status, Status::Limit) << expression;
    EXPECT_THAT(problem.message, HasSubstr(limit));
  }
}

TEST(Builtins, TurnDeepRecursionIntoARangeError) {
  const std::string deep = "Array.from({length: 200000}).reduce(inner => [inner], [])";
  for (const std::string& expression : {deep + ".flat(Infinity)", deep + ".join()"}) {
    EXPECT_EQ(evaluate(expression).output.text, "RangeError: Maximum call stack size exceeded\n");
  }
}

TEST(Builtins, KeepQueuesInOrder) {
  const auto result = evaluate(R"js((() => {
    const array = Array.from({length: 100000}, (_, i) => i), set = new Set(array);
    for (let i = 0; i < 150000; i++) {
      const [first] = set;
      if (array.shift() !== first || first !== i) return i;
      set.delete(first);
      set.add(array[array.push(i + 100000) - 1]);
    }
    return [array.length, set.size, array[0]];
  })())js");
  EXPECT_EQ(result.output.text, "[ 100000, 100000, 150000 ]\n");
}

TEST(Builtins, FollowTheVersionOfV8) {
  constexpr std::string_view kProbe = "typeof [].toSorted, typeof Object.groupBy, typeof [].at";
  EXPECT_EQ(evaluate(kProbe, "node@18").output.text, "undefined undefined function\n");
  EXPECT_EQ(evaluate(kProbe, "node@20").output.text, "function undefined function\n");
}

TEST(Builtins, PassVaryingValuesOnWithoutSteeringTheRun) {
  for (const std::string_view expression :
       {"Math.floor(Math.random() * 6)", "Math.random().toFixed(2).padStart(6)",
        "[Date.now()].join()", "Math.exp(1)", "JSON.stringify({at: new Date})",
        "new Date().toLocaleTimeString()", "String(Number(process.hrtime.bigint()))"}) {
    const auto result = evaluate(expression);
    EXPECT_FALSE(result.variable_spans.empty()) << expression;
    EXPECT_FALSE(result.variable_order) << expression;
  }
  EXPECT_TRUE(evaluate("['a', 'b'].at(Math.random() * 2)").variable_order);
}

}  // namespace
}  // namespace tickwise
