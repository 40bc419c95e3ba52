/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 2, r 1, r 2, r 3, r 4, r 5, r 6, r 7, r 8, l 1, f, a 1, g 1, m 1, c Error, h, i 1, j, k,
    d 0, e 0]
  - [a 2, r 1, r 2, r 3, r 4, r 5, r 6, r 7, r 8, l 1, f, a 1, g 1, h, i 1, j, k, m 1, c Error,
    d 0, e 0]
  - [a 2, r 1, r 2, r 3, r 4, r 5, r 6, r 7, r 8, f, l 1, a 1, g 1, m 1, c Error, h, i 1, j, k,
    d 0, e 0]
  - [a 2, r 1, r 2, r 3, r 4, r 5, r 6, r 7, r 8, f, l 1, a 1, g 1, h, i 1, j, k, m 1, c Error,
    d 0, e 0]
---*/
const events = require("events");
let n1 = 0, n2 = 0, n3 = 0, n4 = 0, n5 = 0;
const ee1 = new events.EventEmitter();
ee1.removeAllListeners("x");
ee1.on("x", (v1) => {
  if (n1++ >= 2) return;
  console.log(`a ${v1}`);
});
ee1.emit("x", 2);
const t1 = setInterval(() => {
  if (++n2 >= 3) clearInterval(t1);
  console.log("b");
  clearInterval(t2);
}, 3);
process.on("unhandledRejection", (e1) => {
  if (n3++ >= 4) return;
  console.log("c", e1.name || e1);
  return 3;
});
clearTimeout(t1);
process.once("beforeExit", (v2) => {
  console.log(`d ${v2}`);
  new Promise((resolve1) => setImmediate(() => resolve1(v2)));
  ee1.once("x", () => console.log(`e ${v2}`));
  setImmediate(() => ee1.emit("x", 1));
});
const t2 = setTimeout(() => console.log("f"), 1);
setImmediate(() => {
  ee1.once("x", (v3) => {
    console.log(`g ${v3}`);
    setImmediate(async () => {
      console.log("h");
      for await (const v4 of [undefined]) {
        console.log(`i ${v3}`);
      }
      console.log("j");
      for await (const v5 of [2, 1, 2]) {}
      console.log("k");
    });
  });
  setTimeout(() => ee1.emit("x", 1));
}, 1);
setImmediate((v6) => {
  console.log(`l ${v6}`);
  new Promise((resolve2) => setTimeout(resolve2, 1)).then(() => {
    console.log(`m ${v6}`);
    ee1.emit("error", "n");
    const c1 = new MessageChannel();
    setTimeout(() => c1.port1.close());
    c1.port1.addEventListener("message", () => {
      if (n4++ >= 3) return;
      console.log("o");
    });
    c1.port2.postMessage(2);
    c1.port2.onmessage = () => {
      if (n5++ >= 3) return;
      console.log("p");
    };
    c1.port1.postMessage(3);
    c1.port1.postMessage(4);
    setTimeout(() => console.log("q"), 3);
  });
}, 1);
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("r", i));
