/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [l 2, r, a 1, a 2, w undefined false, s undefined, a 3, u 3, a 4, v, a 5, t undefined, a 6,
    e 1, f, g, h, i, n 1, m 2, b 1, y, z undefined, j 1, k 1, d 0]
  - [l 2, r, a 1, a 2, w undefined false, s undefined, a 3, u 3, a 4, v, a 5, t undefined, a 6,
    b 1, y, z undefined, e 1, f, g, h, i, n 1, m 2, j 1, k 1, d 0]
  - [l 2, r, a 1, a 2, w undefined false, s undefined, a 3, u 3, a 4, v, a 5, t undefined, a 6,
    b 1, e 1, f, g, h, i, n 1, m 2, y, z undefined, j 1, k 1, d 0]
---*/
const events = require("events");
const timers = require("timers/promises");
let n1 = 0;
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
timers.setTimeout(0, 1).then((v1) => {
  console.log(`b ${v1}`);
  return v1;
}, (e1) => console.log("c", e1.name || e1));
process.once("exit", (v2) => console.log(`d ${v2}`));
const k1 = new MessageChannel();
k1.port1.once("message", (v3) => {
  console.log(`e ${v3}`);
  queueMicrotask(() => {
    console.log("f");
    queueMicrotask(() => {
      console.log("g");
      queueMicrotask(() => {
        console.log("h");
        queueMicrotask(async () => {
          console.log("i");
          await timers.scheduler.wait(1);
          console.log(`j ${v3}`);
          await 2;
          console.log(`k ${v3}`);
        });
      });
    });
  });
});
k1.port2.postMessage(1);
const ee1 = new events.EventEmitter();
ee1.on("x", (v4) => {
  if (n1++ >= 2) return;
  console.log(`l ${v4}`);
  timers.scheduler.yield().then(function () {
    console.log(`m ${v4}`);
  });
});
ee1.emit("x", 2);
const k2 = new MessageChannel();
k2.port1.once("message", (v5) => {
  console.log(`n ${v5}`);
  timers.setImmediate(events.once(ee1, "x")).then((v6) => {
    console.log(`o ${v6}`);
    for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("p", i));
    ee1.once("x", () => console.log(`q ${v5}`));
    queueMicrotask(() => ee1.emit("x", 1));
  });
});
k2.port2.postMessage(1);
const ag1 = (async function* () {
  console.log("r");
  const v7 = yield Promise.resolve();
  console.log(`s ${v7}`);
  queueMicrotask(async () => {
    await { then: (resolve1) => resolve1(undefined) };
    console.log(`t ${v7}`);
  });
  const v8 = await 3;
  console.log(`u ${v8}`);
  queueMicrotask(async () => console.log("v"));
})();
ag1.next(1).then((step1) => {
  console.log(`w ${step1.value}`, step1.done);
  queueMicrotask(() => {});
  ag1.next().then(() => {}, (e2) => console.log("x", e2.name || e2));
  setTimeout(async () => {
    console.log("y");
    const v9 = await Promise.resolve();
    console.log(`z ${v9}`);
  }, 1);
});
