/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - order: [a 1, a 2, a 3, a 4, b 1, c, b 1, c, e, f 1, u, v 1, w, x]
    exit_code: 1
---*/
import timers from "node:timers/promises";
class Sub extends Promise {}
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
for await (const v1 of timers.setInterval(1, 1)) {
  if (n1++ >= 2) break;
  console.log(`b ${v1}`);
  setTimeout(() => {}, 1).unref();
  Sub.all([3, v1, undefined]);
  try {
    console.log("c");
  } catch (e1) {
    console.log("d", e1.name || e1);
  }
}
console.log("e");
const v2 = await 1;
console.log(`f ${v2}`);
const p1 = Promise.resolve(Promise.reject("g")).then(async (v4) => {
  console.log(`h ${v2}`);
  for await (const v3 of (async function* () {
    console.log("i");
    yield 1;
    console.log(`j ${v4}`);
    yield v4;
    console.log(`k ${v4}`);
  })()) {
    console.log(`l ${v2}`);
  }
  console.log("m");
  for await (const v5 of (async function* () {
    console.log("n");
    yield* (async function* () {
      console.log("o");
      const v6 = yield Promise.resolve();
      console.log(`p ${v4}`);
      yield Promise.resolve();
      console.log(`q ${v6}`);
    })();
    console.log(`r ${v4}`);
  })()) {
    console.log(`s ${v2}`);
  }
  console.log("t");
});
p1;
await {
  then(resolve1) {
    console.log("u");
    resolve1(1);
  },
};
console.log(`v ${v2}`);
const ac1 = new AbortController();
Promise.resolve().then(() => ac1.abort());
ac1.signal.addEventListener("abort", () => {
  console.log("w");
  const f1 = () => {
    console.log("x");
    process.once("exit", () => Promise.resolve(2));
  };
  f1();
});
ac1.abort();
