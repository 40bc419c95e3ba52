/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e, k, b, a 1, f 1, m TypeError, a 2, f 2, n undefined, a 3, f 3, a 4, f 4, a 5, f 5, a 6,
    f 6, f 7, f 8, d, d, c, o, q, p, r 1, s 1 false, w undefined true, t 1, u, v 1, z AbortError,
    af AbortError, aa 1, ab, ac 1, g]
  - [e, k, b, a 1, f 1, m TypeError, a 2, f 2, n undefined, a 3, f 3, a 4, f 4, a 5, f 5, a 6,
    f 6, f 7, f 8, g, d, d, c, o, q, p, r 1, s 1 false, w undefined true, t 1, u, v 1, z AbortError,
    af AbortError, aa 1, ab, ac 1]
  - [e, k, b, a 1, f 1, m TypeError, a 2, f 2, n undefined, a 3, f 3, a 4, f 4, a 5, f 5, a 6,
    f 6, f 7, f 8, g, d, d, o, q, p, r 1, s 1 false, w undefined true, t 1, u, v 1, z AbortError,
    af AbortError, aa 1, ab, ac 1]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
process.nextTick(() => {
  console.log("b");
  const c1 = new MessageChannel();
  setTimeout(() => c1.port2.close(), 12);
  c1.port2.onmessage = () => {
    if (n1++ >= 3) return;
    console.log("c");
  };
  c1.port1.postMessage(3);
  c1.port1.addEventListener("message", () => {
    if (n2++ >= 3) return;
    console.log("d");
  });
  c1.port2.postMessage(2);
  c1.port2.postMessage(4);
});
try {
  console.log("e");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("f", i));
  setTimeout(() => console.log("g"), 5);
} catch (e1) {
  console.log("h", e1.name || e1);
  for (let v1 = 0; v1 < 2; v1++) {
    console.log(`i ${v1}`);
    process.nextTick(() => console.log("j"));
  }
} finally {
  console.log("k");
  Promise.reject(new TypeError("l")).catch((e2) => console.log("m", e2.name || e2)).then((v2) => console.log(`n ${v2}`));
}
const i1 = setImmediate(() => {
  console.log("o");
  process.nextTick(() => {
    console.log("p");
    clearImmediate(i1);
    clearImmediate(i1);
  });
  clearImmediate(i1);
  clearImmediate(i1);
  clearImmediate(i1);
  const ag1 = (async function* () {
    console.log("q");
    const v3 = yield 1;
    console.log(`r ${v3}`);
  })();
  ag1.next(1).then(async (step1) => {
    console.log(`s ${step1.value}`, step1.done);
    for await (const v4 of [1]) {
      console.log(`t ${v4}`);
    }
    console.log("u");
    const v5 = await 1;
    console.log(`v ${v5}`);
  });
  ag1.next(1).then((step2) => console.log(`w ${step2.value}`, step2.done));
});
queueMicrotask(() => {
  const ac1 = new AbortController();
  setImmediate(() => ac1.abort());
  timers.setImmediate(1, { signal: ac1.signal }).then(() => {
    console.log("x");
    for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("y", i));
    return 3;
  }, async (e3) => {
    console.log("z", e3.name || e3);
    for await (const v6 of [1]) {
      console.log(`aa ${v6}`);
    }
    console.log("ab");
    const v7 = await 1;
    console.log(`ac ${v7}`);
  });
  timers.setImmediate(1, { signal: ac1.signal }).then(() => {
    console.log("ad");
    process.nextTick(() => console.log("ae"));
  }, (e4) => console.log("af", e4.name || e4));
});
