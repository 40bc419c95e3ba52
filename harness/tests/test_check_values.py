"""Claims beside a statement, compared as values. No runtime is started here."""

import pytest

import tickwise

HOLDS = [
    "'a' + 1; // \"a1\"",
    "2 ** 20; // 1_048_576",
    "Math.PI; // 3.14159...",
    "Math.sin(1); // 0.8414709848078965",
    "[1, [2]].concat('a'); // (3) [1, [2], \"a\"]",
    "console.log({ b: 1, a: [] }); // Object { a: Array [], b: 1 }",
    "new Map([[{ a: 1 }, 2]]); // Map {Object {a: 1} => 2}",
    "[1, 2, 3, 4].slice(); // [1, ..., 4]",
    "Array(2).concat(1); // [empty x 2, 1]",
    "'ab'.match(/b/); // ['b']",
    "const list = [1];\nlist.push(2); // [1, 2]",
    "const n = 2 * 3; // 6",
    "for (const n of [1, 2]) console.log(n); // 1, 2",
    "Promise.resolve(1).then(console.log); // 1",
    "console.log('sum:', 1 + 2); // 3",
    "alert([1, 2]); // 1,2",
    "console.log('a' + ' b'); // a b",
    "[1].length // 1\n[1, 2].length // 2",
    "[1].length // 1\n;[1, 2].length // 2",
    "let a = 1;\nlet a = 2; // SyntaxError\na; // 1",
    "const a = null.b; // TypeError: a is null",
    "> 1 + 1\n2\n> console.log('a')\na\nundefined",
    "var a;\n\n// true\n1 < 2;\n// false\n1 < 0;",
    "console.log('a' + 1); // 打印结果: a1",
    "let a = 1, b = 2;\nlet a = b;\na; // 2\nlet b = 3;\nb; // 3",
    "let x = x; // ReferenceError",
    "Array.isArray([]); // is true",
    "for (const n of [0, 1]) console.log('n:', n); // Logs `0, 1`",
    "const a = [];\n// true, as it is one\na instanceof Array;\n// false\na instanceof Map;",
]
WRONG = [
    "1 - 2; // 1",
    "Math.cos(1); // -0.5403023058681398",
    "0 * -1; // 0",
    "'5' + 2; // 52.5",
    "[1].map(String); // [1]",
    "({ a: { b: 1 } }).a; // { b: 1, c: 2 }",
    "Object.assign({ a: 1 }, { b: 2 }); // { a: 1 }",
    "'a-b'.toUpperCase(); // 'A B'",
    "[].at(0); // null",
    "const list = [1];\nlist.push(2); // [2, 1]",
    "console.log('hello' + ' world'); // hello wrold",
    "null.a; // RangeError",
    "console.log(-1); // -1\nconsole.log(1); // -1",
    "> 1 + 1\n3",
    "console.log(1, 2); // 1 3",
    "const it = [1, 2].values();\nit.next().value; // 1\n// Once more.\nit.next().value; // 3",
    "const a = [1];\na.pop(); // 1\na.length; // 1",
    "function f() {\n  // ...\n  return 1;\n}\nf(); // 2",
]
NOT_ACCUSED = [
    "-5 >> 2; // 11111111111111111111111111111110",
    "1e-3 === 1 / 1000; // 0.001",
    "console.log(1 > 2); // falso",
    "console.log('12'.split('')); // 1, 2",
    "Math.random(); // 0.25",
    "// ES5\nvar f = function () {};\nf.name; // ''",
    "try { null.a; } catch (e) {\n  console.log(e.message); // 'null has no properties'\n}",
    "console.log('e\\u0301'); // 'é'",
    "/* 1 */ [1].push(2);\n/* 2 */ [1].pop();",
    "function f() {\n  // ...\n}\nf(); // 2",
    "function f() { return 1; }\nf(); // 1\nfunction f() { return 2; }",
    "const a = {};\na.b = 1; // { value: 1, writable: true }",
    "{} + {} // '[object Object][object Object]'",
    "var a = 1, b = 2;\nb = a + b; // 1  3",
    "console.log(new Error().lineNumber); // 1",
    "console.log(1 + 1); // '2'",
    "console.table([1]); // [1]",
    "!false; // returns 'true'",
    "console.log([][0]); // Outputs 'undefined' since it is empty",
    "Object.getOwnPropertyNames(Date); // ['parse', 'now']",
    "// nothing is printed yet, it does not run\nconsole.log(1);",
    "typeof Point; // 'function'",
    "console.log(2 + 2); // e.g. 5",
    "console.log(2 + 3); // 1 1 2 3 5",
    "const total = 3;\nconsole.log({ total }); // 3",
    "console.log({ mean: 19 / 2 }); // { mean: 9,5 }",
    "Array(2); // []",
    "1100 | 11; // 1111",
    "var a;\na; // 'undefined'",
    "const a = [];\na.push(1);\n// Or:\na[a.length] = 1;\na; // [1]",
    "console.log(1);\nconst f = () => console.log(2);\n// f();\n// Output: 2",
    "console.log(1);\nfunction f() { console.log(2); }\n// Output:\n// 2\n// 3",
]
# The last claim is false of the snippet as one program, and may be true as the author means it.
SEVERAL_EXAMPLES = [
    "const a = [1, 2];\n// Take all.\na.splice(0); // [1, 2]\n// Or copy.\na.slice(); // [1, 2]",
    "const o = { n: 1 };\no.n; // 1\n// The user adds one.\no.n; // 2",
]


def claims(folder, code):
    (folder / "a.md").write_text(f"```js\n{code}\n```")
    return tickwise.check(folder, runtime=None).claims


@pytest.mark.parametrize("code", HOLDS)
def test_holds(tmp_path, code):
    assert {claim.verdict for claim in claims(tmp_path, code)} == {"holds"}


@pytest.mark.parametrize("code", WRONG)
def test_is_wrong(tmp_path, code):
    assert claims(tmp_path, code)[-1].fails


@pytest.mark.parametrize("code", NOT_ACCUSED)
def test_neither_holds_nor_fails(tmp_path, code):
    assert {claim.verdict for claim in claims(tmp_path, code)} <= {"unchecked"}


@pytest.mark.parametrize("code", SEVERAL_EXAMPLES)
def test_one_example_is_not_accused_because_of_another(tmp_path, code):
    assert [claim.verdict for claim in claims(tmp_path, code)] == ["holds", "unchecked"]
