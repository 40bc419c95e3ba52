// Bytes, disposal, stores and files. Each expected output is that of Node 26.15.
#include <gmock/gmock.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "model/interpreter/program.h"
#include "model/model.h"

namespace tickwise {
namespace {

Run run_on(std::string_view host, std::string_view source) {
  return run(Program("const log = console.log, fs = require('fs');" + std::string(source)),
             *find_profile(host));
}

void expect_outputs(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  for (const auto& [source, printed] : cases) {
    const Run result = run_on("node", source);
    EXPECT_EQ(result.output.text, printed) << source << '\n' << result.problem.message;
  }
}

TEST(TypedArrays, ConvertAndPrintTheirElements) {
  expect_outputs({
      {"log(new Uint8ClampedArray([300, -1, 1.5, 2.5]), new BigUint64Array([-1n]))",
       "Uint8ClampedArray(4) [ 255, 0, 2, 2 ] BigUint64Array(1) [ 18446744073709551615n ]\n"},
      {"log(new Float16Array([0.1, 65504, 65520, 1e-8, 6e-8]).join())",
       "0.0999755859375,65504,Infinity,0,5.960464477539063e-8\n"},
      {"const b = new ArrayBuffer(2); new DataView(b).setInt16(0, -2); log(b)",
       "ArrayBuffer { [Uint8Contents]: <ff fe>, [byteLength]: 2 }\n"},
      {"const b = new ArrayBuffer(1, { maxByteLength: 4 }), a = new Uint8Array(b);"
       "b.resize(3); log(a.length); b.transfer(); log(a.length, b.detached)",
       "3\n0 true\n"},
      {"log(Int8Array.of(3, -1, 2).sort().map((x) => x * 100).subarray(1))",
       "Int8Array(2) [ -56, 44 ]\n"},
      {"log('%s %s', Buffer.from('hi'), new Uint8Array(2))", "hi 0,0\n"},
      {"const a = Uint8Array.of(1), c = structuredClone([a, new DataView(a.buffer)]);"
       "log(c[0].buffer === c[1].buffer, c[0].buffer === a.buffer)",
       "true false\n"},
  });
}

TEST(Buffers, EncodeAndDecode) {
  expect_outputs({
      {"log(['hex', 'base64', 'base64url', 'ascii'].map((e) => Buffer.from('é?>').toString(e)))",
       "[ 'c3a93f3e', 'w6k/Pg==', 'w6k_Pg', 'C)?>' ]\n"},
      {"log(Buffer.from('Y Q*Yg', 'base64'), Buffer.from('abzz', 'hex'), Buffer.alloc(5, 'ab'))",
       "<Buffer 61 06 20> <Buffer ab> <Buffer 61 62 61 62 61>\n"},
      {"log([[0xf0, 0x9f, 0x98, 65], [0xed, 0xa0, 0x80]].map((b) => `${Buffer.from(b)}`.length))",
       "[ 2, 3 ]\n"},
      {"const b = Buffer.alloc(5); log(b.write('é€€'), b.writeIntBE(-2, 0, 3), b, b.indexOf(0xfe))",
       "5 3 <Buffer ff ff fe 82 ac> 2\n"},
      {"const d = new TextDecoder(), e = new TextEncoder().encode('\\ufeffé');"
       "log([...e].map((x) => d.decode(Uint8Array.of(x), { stream: true })))",
       "[ '', '', '', '', 'é' ]\n"},
      {"const d = new (require('string_decoder').StringDecoder)('base64');"
       "log(d.write(Buffer.from('abcd')), d.end())",
       "YWJj ZA==\n"},
      {"const b = Buffer.allocUnsafe(2); b.set([1, 2]); log(b)", "<Buffer 01 02>\n"},
  });
}

TEST(Using, DisposesHoweverItsBlockIsLeft) {
  expect_outputs({
      {"const r = (n) => ({ [Symbol.dispose]: () => log(n) });"
       "a: for (using x of [r(1), r(2)]) { using y = r('y'); continue a; }",
       "y\n1\ny\n2\n"},
      {"for (using x = { [Symbol.dispose]: () => log('disposed') }; ; ) { log('body'); break; }",
       "body\ndisposed\ndisposed\n"},
      {"function* g() { using x = { [Symbol.dispose]: () => log('disposed') }; 1 + (yield); }"
       "const i = g(); i.next(); log(i.return(2))",
       "disposed\n{ value: 2, done: true }\n"},
      {"let using, of = [2]; for (using of of) log(using)", "2\n"},
  });
}

TEST(Classes, HaveStrictKeysInSloppyCode) {
  expect_outputs({
      {"try { class A { [undeclared = 1]() {} } } catch (error) { log(error.name) }",
       "ReferenceError\n"},
  });
}

TEST(Storages, KeepTheirStores) {
  expect_outputs({
      {"const s = new (require('async_hooks').AsyncLocalStorage)({ defaultValue: 0 });"
       "s.run(1, () => log(s.getStore(), s.exit(() => s.getStore()))); log(s.getStore())",
       "1 undefined\n0\n"},
      {"const hooks = require('async_hooks'), s = new hooks.AsyncLocalStorage();"
       "const f = s.run(1, () => hooks.AsyncResource.bind(() => log(s.getStore()))); s.run(2, f)",
       "1\n"},
  });
}

TEST(Files, KeepWhatTheProgramWrites) {
  expect_outputs({
      {"fs.writeFile('a', 'é', () => fs.promises.appendFile('./a', 'b').then(() => {"
       "  log(fs.readFileSync('a'), fs.statSync('a').size);"
       "  fs.unlink('a', () => log(fs.existsSync('a')));"
       "}))",
       "<Buffer c3 a9 62> 3\nfalse\n"},
      {"for (const name of ['statSync', 'readdirSync', 'mkdirSync', 'openSync']) {"
       "  try { fs[name](__filename + '/x') } catch (e) { log(e.code, e.errno, e.syscall) }"
       "}",
       "ENOTDIR -20 stat\nENOTDIR -20 scandir\nENOTDIR -20 mkdir\nENOTDIR -20 open\n"},
  });
}

TEST(Library, NamesWhatItCannotKnow) {
  for (const auto& [host, source] : {
           std::pair{"node", "Buffer.from('a').byteOffset"},
           {"node", "fs.writeFile('a', 'b', log); fs.readFileSync('a')"},
           {"node", "fs.readFile('a', log); fs.unlinkSync('a')"},
           {"node", "fs.writeFileSync(__filename, '')"},
           {"node", "fs.readdirSync(__dirname).length"},
           {"node@22", "new (require('async_hooks').AsyncLocalStorage)().enterWith(1)"},
       }) {
    EXPECT_EQ(run_on(host, source).problem.status, Status::Unsupported) << source;
  }
}

TEST(Library, TakesAnyDigitsForRandomBytes) {
  const Program program("console.log('id', require('crypto').randomBytes(2).toString('hex'))");
  EXPECT_EQ(judge(program, {}, {.text = "id 9f3c\n"}).verdict, Verdict::Permitted);
  EXPECT_EQ(judge(program, {}, {.text = "no 9f3c\n"}).verdict, Verdict::Forbidden);
}

}  // namespace
}  // namespace tickwise
