/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [j, r, w, x, y, y, k, a 1, b, n undefined, o, q 1, a 2, s undefined, a 3, p undefined, a 4,
    s 3, a 5, a 6, t, l, a 7, a 8, u 3, u 2, u 3, v, f 1, i 1, i 2, i 3, i 4, i 5, i 6, i 7, i
      8, d, e TypeError, m undefined]
---*/
class Sub extends Promise {}
let n1 = 0, n2 = 0, n3 = 0;
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
Promise.allSettled([{ then: (resolve1, reject1) => console.log("b") }, { then: (resolve2, reject2) => reject2(new TypeError("c")) }]);
const t1 = setTimeout(() => {
  console.log("d");
  const k1 = Promise.resolve().then(() => k1);
  k1.catch((e1) => console.log("e", e1.name || e1));
}, null);
const d1 = Promise.withResolvers();
setTimeout(() => d1.resolve(1));
d1.promise.then((v1) => {
  console.log(`f ${v1}`);
  const ag1 = (async function* () {
    const v2 = yield 2;
    console.log(`g ${v2}`);
    yield 3;
    console.log(`h ${v1}`);
  })();
  ag1.next().then(() => {
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("i", i));
  });
});
process.nextTick(() => {
  console.log("j");
  process.nextTick(async () => {
    console.log("k");
    for await (const v3 of [undefined, undefined]) {}
    console.log("l");
    const v4 = await await new Promise((resolve3) => setTimeout(resolve3, 1));
    console.log(`m ${v4}`);
  });
});
new Promise((resolve4) => resolve4(undefined)).then((v5) => {
  console.log(`n ${v5}`);
  return (async () => {
    console.log("o");
    return await undefined;
  })().then(() => console.log(`p ${v5}`));
});
Sub.resolve(1).then((v6) => console.log(`q ${v6}`));
const et1 = new EventTarget();
et1.addEventListener("x", () => {
  console.log("r");
  process.on("uncaughtException", (e2) => {
    if (n1++ >= 4) throw e2;
  });
}, { once: true });
et1.addEventListener("x", async () => {
  for await (const v7 of [undefined, 3]) {
    console.log(`s ${v7}`);
  }
  console.log("t");
  for await (const v8 of [3, 2, 3]) {
    console.log(`u ${v8}`);
  }
  console.log("v");
}, { once: true });
process.nextTick(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  console.log("w");
  return undefined;
}, { once: true });
setTimeout(() => et1.dispatchEvent(new Event("x")));
process.nextTick(() => {
  console.log("x");
  if (n2++ < 2) t1.refresh();
  while (n3++ < 2) {
    console.log("y");
  }
});
