/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [g, p, t 1, q 1, r 1, s 1, t 2, t 3, i 1, j 1, n, 'c [object Object],[object Object],[object
      Object]', d 1, f 2, h 2, d 2, d 3, d 4, e]
  - [g, p, t 1, q 1, r 1, s 1, t 2, t 3, i 1, j 1, 'c [object Object],[object Object],[object
      Object]', d 1, f 2, h 2, d 2, d 3, d 4, n, e]
  - [g, p, t 1, q 1, r 1, s 1, t 2, t 3, 'c [object Object],[object Object],[object Object]',
    d 1, f 2, h 2, d 2, d 3, d 4, i 1, j 1, n, e]
---*/
const events = require("events");
const timers = require("timers/promises");
const p1 = Promise.allSettled([timers.setTimeout(2, 1, { signal: AbortSignal.timeout(2) }), Promise.reject("a"), Promise.resolve(Promise.reject("b"))]);
const p2 = p1.then((v1) => {
  console.log(`c ${v1}`);
  (async () => {
    for (let i = 1; i <= 4; i++) console.log("d", await i);
  })();
  setImmediate(() => console.log("e"));
  return 2;
});
p2.then((v2) => console.log(`f ${v2}`));
queueMicrotask(() => {
  console.log("g");
  p2.then((v3) => console.log(`h ${v3}`));
  const ee1 = new events.EventEmitter();
  ee1.once("x", function () {});
  setImmediate(() => ee1.emit("x", 1));
  ee1.once("x", async (v4) => {
    console.log(`i ${v4}`);
    const v5 = await v4;
    console.log(`j ${v5}`);
  });
  setTimeout(() => ee1.emit("x", 1));
});
const ag1 = (async function* () {
  const v6 = yield 3;
  console.log(`k ${v6}`);
  const v7 = yield* (async function* () {
    yield undefined;
    console.log(`l ${v6}`);
  })();
  console.log(`m ${v7}`);
})();
ag1.return(1).then(() => {
  setImmediate(() => console.log("n"));
}, async (e1) => console.log("o", e1.name || e1));
queueMicrotask(() => {
  console.log("p");
  const ee2 = new events.EventEmitter();
  ee2.once("x", (v8) => console.log(`q ${v8}`));
  setImmediate(() => ee2.emit("x", 1));
  ee2.once("x", (v9) => console.log(`r ${v9}`));
  Promise.resolve().then(() => ee2.emit("x", 1));
  ee2.once("x", (v10) => console.log(`s ${v10}`));
  setImmediate(() => ee2.emit("x", 1));
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("t", i));
