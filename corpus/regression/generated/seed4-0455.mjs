/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a, c, d, t, v, u undefined, y w, ac 1, e 2, ac 2, r RangeError, ac 3, e 2, ac 4, f, z w,
    ab w, s 1, g, h, i, j]
  - [a, c, d, t, v, u undefined, y w, ac 1, e 2, ac 2, r RangeError, ac 3, e 2, ac 4, f, z w,
    ab w, g, s 1, h, i, j]
---*/
import timers from "node:timers/promises";
const f1 = () => {};
f1();
f1();
f1();
try {
  console.log("a");
  f1();
  throw "b";
} catch (e1) {
  (async () => {
    console.log("c");
    return await timers.setTimeout(0, 1);
  })();
  const t1 = setTimeout(() => f1(), 2).unref();
  t1.ref();
  (async () => {
    console.log("d");
    for await (const v1 of [2, 2]) {
      console.log(`e ${v1}`);
    }
    console.log("f");
  })();
}
setTimeout(() => {
  console.log("g");
  setTimeout(() => {
    console.log("h");
    try {
      console.log("i");
    } finally {
      console.log("j");
    }
  }, 3);
}, 5);
const ag1 = (async function* () {
  console.log("k");
  const v2 = yield Promise.resolve();
  console.log(`l ${v2}`);
  yield* (async function* () {
    console.log("m");
    const v3 = yield Promise.resolve();
    console.log(`n ${v3}`);
  })();
  console.log(`o ${v2}`);
})();
ag1.return({ then: (resolve1, reject1) => reject1(new RangeError("p")) }).then((step1) => {
  console.log(`q ${step1.value}`, step1.done);
  return 2;
}, (e2) => {
  console.log("r", e2.name || e2);
  timers.setTimeout(1, 1).then((v4) => console.log(`s ${v4}`));
});
(async () => {
  console.log("t");
  const v5 = await Promise.resolve();
  console.log(`u ${v5}`);
})();
timers.setImmediate(new Promise((resolve2, reject2) => {
  console.log("v");
  throw "w";
  queueMicrotask(() => reject2(new TypeError("x")));
}).catch((e3) => {
  console.log("y", e3.name || e3);
  const ac1 = new AbortController();
  queueMicrotask(() => ac1.abort());
  timers.setImmediate(1, { signal: ac1.signal }).then(f1, () => console.log("z", e3.name || e3));
  timers.setTimeout(1, 1, { signal: ac1.signal }).then(() => console.log("aa"), () => console.log("ab", e3.name || e3));
}));
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("ac", i));
