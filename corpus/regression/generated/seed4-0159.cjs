/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 1, a 2, a 3, g e, a 4, h, a 5, j 1, n 1, l, m, l, m, b, c, d undefined, o, p]
  - [a 1, a 2, a 3, g e, a 4, h, a 5, j 1, n 1, b, c, d undefined, o, p]
  - [a 1, a 2, a 3, g e, a 4, h, a 5, j 1, n 1, l, m, l, m, b, c, d undefined, p, o]
  - [a 1, a 2, a 3, g e, a 4, h, a 5, j 1, p, n 1, b, c, d undefined, o]
---*/
const timers = require("timers/promises");
let n1 = 0, n2 = 0;
queueMicrotask(function step(i = 1) {
  console.log("a", i);
  if (i < 5) queueMicrotask(() => step(i + 1));
});
setImmediate(() => {
  console.log("b");
  (async () => {
    console.log("c");
    const v1 = await Promise.resolve();
    console.log(`d ${v1}`);
  })();
});
new Promise((resolve1) => queueMicrotask(() => resolve1({ then: (resolve2, reject1) => reject1("e") }))).then((v2) => console.log(`f ${v2}`), (e1) => {
  console.log("g", e1.name || e1);
  queueMicrotask(async () => {
    console.log("h");
    const v3 = await await Object.assign(Promise.resolve(1), {
      then(...handlers) {
        console.log("i");
        return Promise.prototype.then.apply(this, handlers);
      },
    });
    console.log(`j ${v3}`);
  });
  return timers.setTimeout(0, 1);
});
const c1 = new MessageChannel();
setTimeout(() => c1.port2.close());
c1.port2.onmessage = () => {
  if (n1++ >= 3) return;
  console.log("k");
  return new Promise((resolve3) => setTimeout(resolve3, 5));
};
c1.port1.postMessage(3);
c1.port2.onmessage = () => {
  if (n2++ >= 3) return;
  console.log("l");
  process.nextTick(() => console.log("m"));
};
c1.port1.postMessage(3);
c1.port1.once("message", (v4) => {
  console.log(`n ${v4}`);
  c1.port2.once("close", () => console.log("o"));
});
c1.port2.postMessage(1);
setTimeout(() => console.log("p"), 3);
