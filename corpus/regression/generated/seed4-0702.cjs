/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [k 2, l 2, m, l 1, w, ab 1, b 3, d, f false, e 1, g true, q 1 false, v Error, ab 2, y undefined,
    i undefined, j 2, ab 3, r, h, c 1, aa, x 0]
  - [k 2, l 2, m, l 1, w, ab 1, b 3, d, f false, e 1, g true, q 1 false, v Error, ab 2, y undefined,
    i undefined, j 2, ab 3, r, h, aa, c 1, x 0]
---*/
const events = require("events");
let n1 = 0, n2 = 0;
const t1 = setTimeout(() => {
  console.log("a");
  process.nextTick(() => {});
}, 0);
clearInterval(t1);
const p1 = Promise.any([3]).then((v1) => {
  console.log(`b ${v1}`);
  const ee1 = new events.EventEmitter();
  ee1.once("x", (v2) => console.log(`c ${v2}`));
  setTimeout(() => ee1.emit("x", 1));
  const g1 = (function* () {
    console.log("d");
    const v3 = yield 2;
    console.log(`e ${v3}`);
  })();
  console.log("f", g1.next().done);
  console.log("g", g1.next(1).done);
});
new Promise((resolve1) => setTimeout(resolve1, 1)).finally(() => console.log("h"));
queueMicrotask(() => {
  clearTimeout(t1);
  p1;
  p1.then((v4) => console.log(`i ${v4}`));
});
const ee2 = new events.EventEmitter();
events.once(ee2, "x").then((v5) => console.log(`j ${v5}`));
setTimeout(() => ee2.emit("x", 4));
ee2.once("x", async (v6) => console.log(`k ${v6}`));
process.nextTick(() => ee2.emit("x", 1));
ee2.on("x", (v7) => {
  if (n1++ >= 2) return;
  console.log(`l ${v7}`);
  clearInterval(t1);
});
ee2.emit("x", 2);
const ag1 = (async function* () {
  console.log("m");
  const v8 = yield Object.assign(Promise.resolve(1), {
    then(...handlers) {
      console.log("n");
      return Promise.prototype.then.apply(this, handlers);
    },
  });
  console.log(`o ${v8}`);
  yield* [undefined];
  console.log(`p ${v8}`);
  return 1;
})();
ag1.next(1).then(function (step1) {
  console.log(`q ${step1.value}`, step1.done);
  process.nextTick(() => console.log("r"));
});
ag1.throw(new Error("s")).then(async (step2) => {
  console.log(`t ${step2.value}`, step2.done);
  const v9 = await 3;
  console.log(`u ${v9}`);
}, (e1) => console.log("v", e1.name || e1));
ag1.next();
process.nextTick(() => {
  console.log("w");
  process.once("beforeExit", (v10) => console.log(`x ${v10}`));
  clearInterval(t1);
  p1.then(function (v11) {
    console.log(`y ${v11}`);
  });
});
const i1 = setImmediate(() => console.log("z"));
clearImmediate(i1);
const t2 = setInterval(() => {
  if (++n2 >= 3) clearInterval(t2);
  console.log("aa");
  clearTimeout(t2);
  const c1 = new MessageChannel();
  setTimeout(() => c1.port1.close(), 12);
  c1.port1.postMessage(4);
}, 5);
queueMicrotask(function step(i = 1) {
  console.log("ab", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
