/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g 0, g 1, k, h 0, h 1, ab 1, ab 2, o undefined false, r, ab 3, ab 4, 'w [object Object]',
    x, ab 5, s 3, ab 6, y 1, ab 7, t 2, ab 8, u, z, aa undefined, p, q 3, 'v [object Object]',
    f, i, j 2, i, j 2]
  - [g 0, g 1, k, h 0, h 1, ab 1, ab 2, o undefined false, r, ab 3, ab 4, 'w [object Object]',
    x, ab 5, s 3, ab 6, y 1, ab 7, t 2, ab 8, u, z, aa undefined, p, q 3, f, i, j 2, i, j 2, 'v
      [object Object]']
  - [g 0, g 1, k, h 0, h 1, ab 1, ab 2, o undefined false, r, ab 3, ab 4, 'w [object Object]',
    x, ab 5, s 3, ab 6, y 1, ab 7, t 2, ab 8, u, z, aa undefined, p, q 3, f, i, j 2, 'v [object
      Object]', i, j 2]
  - [g 0, g 1, k, h 0, h 1, ab 1, ab 2, o undefined false, r, ab 3, ab 4, 'w [object Object]',
    x, ab 5, s 3, ab 6, y 1, ab 7, t 2, ab 8, u, z, aa undefined, p, q 3, f, 'v [object Object]',
    i, j 2, i, j 2]
---*/
let n1 = 0;
const t1 = setTimeout(() => {
  console.log("a");
  queueMicrotask(function step(i = 1) {
    console.log("b", i);
    if (i < 3) queueMicrotask(() => step(i + 1));
  });
  clearTimeout(t1);
  setTimeout(async (v1) => {
    console.log(`c ${v1}`);
    new Promise((resolve1) => setTimeout(resolve1, 5));
    const c1 = new MessageChannel();
    setImmediate(() => c1.port1.close());
    c1.port1.postMessage(4);
    c1.port1.on("message", () => {
      if (n1++ >= 3) return;
      console.log("d");
    });
    c1.port2.postMessage(2);
  }, 0, 1);
  setTimeout(() => console.log("e"), 2);
}, 2);
clearInterval(t1);
setTimeout(() => console.log("f"), 5);
for (var v2 = 0; v2 < 2; v2++) {
  console.log(`g ${v2}`);
  (async () => {
    const v3 = await v2;
    console.log(`h ${v3}`);
  })();
  setTimeout(async () => {
    console.log("i");
    await v2;
    console.log(`j ${v2}`);
  }, 5);
}
const p1 = Promise.allSettled([new Promise((resolve2) => setTimeout(resolve2, 1))]);
Promise.resolve(3);
const ag1 = (async function* () {
  console.log("k");
  const v4 = yield* [undefined, 1, undefined];
  console.log(`l ${v4}`);
  yield undefined;
  console.log(`m ${v4}`);
  setTimeout(() => console.log("n"), 10);
})();
ag1.next().then((step1) => {
  console.log(`o ${step1.value}`, step1.done);
  process.nextTick(async () => {
    console.log("p");
    const v5 = await 3;
    console.log(`q ${v5}`);
  });
  (async () => {
    console.log("r");
    const v6 = await { then: (resolve3) => queueMicrotask(() => resolve3(3)) };
    console.log(`s ${v6}`);
    for await (const v7 of [2]) {
      console.log(`t ${v7}`);
    }
    console.log("u");
  })();
});
p1.then((v8) => console.log(`v ${v8}`));
ag1.next().then((v9) => {
  console.log(`w ${v9}`);
  (async () => {
    console.log("x");
    const v10 = await { then: (resolve4) => resolve4(1) };
    console.log(`y ${v10}`);
    for await (const v11 of [3]) {}
    console.log("z");
  })().then((v12) => console.log(`aa ${v12}`));
});
(async () => {
  for (let i = 1; i <= 8; i++) console.log("ab", await i);
})();
