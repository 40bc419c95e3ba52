/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, b, b, b, a, b, b, b, d, g, i 2, m, o n, c undefined, c undefined, c undefined, c undefined,
    c undefined, c undefined, j 1, p 1, e 3, k undefined, q undefined, l undefined, r undefined,
    r 1, s, t undefined]
---*/
"use strict";
try {
  f1();
  function f1() {
    console.log("a");
    const f2 = () => {
      console.log("b");
      Promise.resolve().then((v1) => console.log(`c ${v1}`));
    };
    f2();
    f2();
    f2();
  }
  f1();
} finally {
  console.log("d");
  Promise.resolve().then(() => x1).then((v2) => console.log(`e ${v2}`), (e1) => console.log("f", e1.name || e1));
  var x1 = 1;
  if (x1++ > 0) {
    console.log("g");
  } else {
    console.log("h");
  }
  console.log("i", x1++);
}
Object.assign(Promise.resolve(1), { constructor: Object }).then((v3) => console.log(`j ${v3}`)).then((v4) => console.log(`k ${v4}`)).then((v5) => console.log(`l ${v5}`));
try {
  console.log("m");
  throw "n";
} catch (e2) {
  console.log("o", e2.name || e2);
  Promise.resolve(1).then((v6) => console.log(`p ${v6}`)).then(async (v7) => {
    console.log(`q ${v7}`);
    for await (const v8 of [v7, 1]) {
      console.log(`r ${v8}`);
    }
    console.log("s");
    await Promise.resolve();
    console.log(`t ${v7}`);
  });
}
