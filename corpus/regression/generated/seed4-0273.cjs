/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, b 1, c undefined, h, j 1, n, y 1, b 2, i, k, k, k, o 1, y 2, g undefined false, o 2, r
      1, y 3, l 1, m 1, o 3, y 4, o 4, y 5, o 5, y 6, o 6, y 7, o 7, y 8, o 8, e undefined, f,
    p 1]
  - [a, b 1, c undefined, h, j 1, n, y 1, b 2, i, k, k, k, o 1, y 2, g undefined false, o 2, r
      1, y 3, l 1, m 1, o 3, y 4, o 4, y 5, o 5, y 6, o 6, y 7, o 7, y 8, o 8, p 1, e undefined,
    f]
---*/
const events = require("events");
const timers = require("timers/promises");
const ag1 = (async function* () {
  console.log("a");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("b", i));
  const v1 = yield Promise.resolve();
  console.log(`c ${v1}`);
  yield Promise.resolve();
  console.log(`d ${v1}`);
})();
ag1.next(1).then(async () => {
  const v2 = await await new Promise((resolve1) => setTimeout(resolve1, 3));
  console.log(`e ${v2}`);
  for await (const v3 of [1]) {}
  console.log("f");
});
ag1.next().then((step1) => console.log(`g ${step1.value}`, step1.done));
queueMicrotask(() => {
  console.log("h");
  queueMicrotask(() => console.log("i"));
});
const ee1 = new events.EventEmitter();
ee1.once("x", (v4) => {
  console.log(`j ${v4}`);
  class Sub1 extends Promise {
    static get [Symbol.species]() {
      console.log("k");
      return Promise;
    }
  }
  Promise.resolve(Sub1.resolve(v4)).then(() => console.log(`l ${v4}`));
  Promise.resolve(Sub1.resolve(undefined)).then(() => {});
  Promise.resolve(Sub1.resolve(v4)).then((v5) => console.log(`m ${v5}`));
});
queueMicrotask(() => ee1.emit("x", 1));
queueMicrotask(() => {
  console.log("n");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("o", i));
  timers.setTimeout(5, 1).then((v6) => console.log(`p ${v6}`), (e1) => console.log("q", e1.name || e1));
});
const p1 = Promise.resolve(events.once(ee1, "x"));
p1.then((v7) => {
  console.log(`r ${v7}`);
  process.once("uncaughtException", function (e2) {
    console.log("s", e2.name || e2);
    const ee2 = new events.EventEmitter();
    ee1.removeAllListeners("x");
    ee1.once("x", () => {
      const ag2 = (async function* () {
        console.log("t");
        yield* [1, 2];
        console.log(`u ${v7}`);
        const v8 = yield { then: (resolve2) => resolve2(undefined) };
        console.log(`v ${v8}`);
      })();
      ag1.next(1).then((step2) => console.log(`w ${step2.value}`, step2.done));
      ag2.next().then((step3) => console.log(`x ${step3.value}`, step3.done));
    });
    queueMicrotask(() => ee1.emit("x", 1));
  });
});
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("y", i));
