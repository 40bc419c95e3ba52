/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [h 0, h 1, a 1, i, i, a 2, j undefined, a 3, a 4, a 5, b 1, a 6, c undefined, 'o ', p undefined,
    k, l undefined, m, q, r, d, e, g, f undefined, s]
  - [h 0, h 1, a 1, i, i, a 2, j undefined, a 3, a 4, a 5, b 1, a 6, c undefined, 'o ', p undefined,
    k, l undefined, m, q, r, d, s, e, g, f undefined]
  - [h 0, h 1, a 1, i, i, a 2, j undefined, a 3, a 4, a 5, b 1, a 6, c undefined, 'o ', p undefined,
    k, l undefined, m, d, q, r, e, g, f undefined, s]
  - [h 0, h 1, a 1, i, i, a 2, j undefined, a 3, a 4, a 5, b 1, a 6, c undefined, 'o ', p undefined,
    k, l undefined, m, d, q, r, s, e, g, f undefined]
  - [h 0, h 1, a 1, i, i, a 2, j undefined, a 3, a 4, a 5, b 1, a 6, c undefined, 'o ', p undefined,
    k, l undefined, m, d, e, g, f undefined, q, r, s]
---*/
import events from "node:events";
import fs from "node:fs";
let n1 = 0, n2 = 0;
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
const p1 = Promise.resolve({ then: (resolve1) => queueMicrotask(() => resolve1(Object.assign(Promise.resolve(1), { constructor: undefined }))) }).then((v1) => {
  console.log(`b ${v1}`);
  return Promise.resolve();
});
p1.then((v2) => {
  console.log(`c ${v2}`);
  const i1 = setImmediate(() => {
    console.log("d");
    fs.readFile(import.meta.filename, () => {
      console.log("e");
      p1.then((v3) => {
        console.log(`f ${v3}`);
        clearImmediate(i1);
        Promise.resolve();
      });
      process.nextTick(() => console.log("g"));
    });
  });
  const ee1 = new events.EventEmitter();
  ee1.emit("x", 3);
});
for (var v4 = 0; v4 < 2; v4++) {
  console.log(`h ${v4}`);
  queueMicrotask(() => console.log("i"));
  continue;
}
const p2 = Promise.try(() => {}).then(() => {}).then((v5) => console.log(`j ${v5}`));
process.nextTick(() => {
  console.log("k");
  p2.then((v6) => {
    console.log(`l ${v6}`);
    process.nextTick(() => console.log("m"));
  });
});
const p3 = Promise.all({
  left: 1,
  [Symbol.iterator]() {
    return this;
  },
  next() {
    return { done: this.left-- <= 0, value: p1 };
  },
  return() {
    console.log("n");
    return {};
  },
}).then((v7) => console.log(`o ${v7}`));
p3.then((v8) => console.log(`p ${v8}`));
fs.readFile(import.meta.filename, () => {
  console.log("q");
  queueMicrotask(() => {
    console.log("r");
    const c1 = new MessageChannel();
    process.nextTick(() => c1.port2.close());
    c1.port1.on("message", () => {
      if (n1++ >= 3) return;
      console.log("s");
    });
    c1.port2.postMessage(2);
    c1.port2.onmessage = () => {
      if (n2++ >= 3) return;
      console.log("t");
    };
    c1.port1.postMessage(3);
  });
});
