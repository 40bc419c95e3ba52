/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [h, i, c 1, d, a e, f, a TypeError, j, m, a n, o, p, r, q, l AbortError, s, c 2, t, 'z [object
      Object] true']
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 4) throw e1;
  console.log("a", e1.name || e1);
  const c1 = new MessageChannel();
  process.nextTick(() => c1.port2.close());
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    console.log("b");
  };
  c1.port1.postMessage(3);
  c1.port1.once("message", () => {});
  c1.port2.postMessage(1);
});
setImmediate(function turn(i = 1) {
  console.log("c", i);
  if (i < 2) setImmediate(turn, i + 1);
});
const i1 = setImmediate(() => {
  console.log("d");
  throw "e";
});
i1.unref();
setImmediate(() => {
  console.log("f");
  i2.unref();
  i3.unref();
  i1.unref();
  throw new TypeError("g");
});
process.nextTick(() => {
  console.log("h");
  process.nextTick(() => console.log("i"));
});
const i2 = setImmediate(() => console.log("j"));
const ac1 = new AbortController();
setImmediate(() => ac1.abort());
timers.setImmediate(1, { signal: ac1.signal }).then(() => {
  setImmediate(function turn(i = 1) {
    console.log("k", i);
    if (i < 5) setImmediate(turn, i + 1);
  });
}, (e2) => console.log("l", e2.name || e2));
ac1.signal.addEventListener("abort", () => {
  console.log("m");
  throw "n";
});
const i3 = setImmediate(() => {
  console.log("o");
  process.nextTick(() => {
    console.log("p");
    process.nextTick(() => console.log("q"));
  });
  process.nextTick(() => console.log("r"));
});
setImmediate(() => {
  console.log("s");
  setImmediate(() => {
    console.log("t");
    const ag1 = (async function* () {
      console.log("u");
      const v2 = yield* (async function* () {
        console.log("v");
        const v1 = yield timers.setTimeout(3, 1, { signal: AbortSignal.timeout(2) });
        console.log(`w ${v1}`);
      })();
      console.log(`x ${v2}`);
      yield* [1, undefined];
      console.log(`y ${v2}`);
    })();
    ag1.return(ag1.return()).then((step1) => console.log(`z ${step1.value}`, step1.done), (e3) => console.log("aa", e3.name || e3));
  });
});
