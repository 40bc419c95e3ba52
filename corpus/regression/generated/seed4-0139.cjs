/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [o, g, h, n undefined, p 1, w 1, u undefined, r 2 false, w 2, s 3 false, v, a, 'e [object
        Promise]', c]
    exit_code: 1
  - order: [o, g, h, n undefined, p 1, w 1, u undefined, r 2 false, w 2, s 3 false, v, t undefined,
      a, 'e [object Promise]', c]
    exit_code: 1
---*/
const timers = require("timers/promises");
let n1 = 0;
const i1 = setImmediate(async () => {
  console.log("a");
  const v1 = await new Promise((resolve1) => setTimeout(resolve1, 0.5));
  console.log(`b ${v1}`);
});
setImmediate(() => {
  for (const v2 of {
    left: 1,
    [Symbol.iterator]() {
      return this;
    },
    next() {
      return { done: this.left-- <= 0, value: new Promise((resolve2) => resolve2(2)) };
    },
    return() {
      console.log("c");
      throw new RangeError("d");
      return {};
    },
  }) {
    console.log(`e ${v2}`);
    break;
  }
  queueMicrotask(() => console.log("f"));
});
const t1 = setInterval(() => {
  if (++n1 >= 3) clearInterval(t1);
  i1.unref();
}, 5);
process.nextTick(() => console.log("g"));
queueMicrotask(() => {
  console.log("h");
  setImmediate(async (v3) => {
    console.log(`i ${v3}`);
    await timers.setTimeout(1, 1);
    console.log(`j ${v3}`);
    const ac1 = new AbortController();
    setTimeout(() => ac1.abort());
    ac1.signal.addEventListener("abort", () => console.log("k"));
    timers.setImmediate(1, { signal: ac1.signal }).then(() => console.log("l"), (e1) => console.log("m", e1.name || e1));
  }, 1);
});
const p1 = Promise.resolve().then((v4) => console.log(`n ${v4}`));
const ag1 = (async function* () {
  console.log("o");
  const v5 = yield 2;
  console.log(`p ${v5}`);
  const v6 = yield 3;
  console.log(`q ${v6}`);
})();
ag1.next().then((step1) => console.log(`r ${step1.value}`, step1.done));
ag1.next(1).then(async (step2) => {
  console.log(`s ${step2.value}`, step2.done);
  const v7 = await new Promise((resolve3) => setTimeout(resolve3, 5));
  console.log(`t ${v7}`);
});
p1.then((v8) => {
  console.log(`u ${v8}`);
  process.nextTick(() => console.log("v"));
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("w", i));
