/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [f, g, m, n, a 1, b, a 2, c, a 3]
---*/
let n1 = 0, n2 = 0, n3 = 0;
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  Promise.resolve();
  queueMicrotask(() => {
    console.log("c");
    process.once("uncaughtException", (e1) => {
      console.log("d", e1.name || e1);
      process.nextTick(() => console.log("e"));
    });
  });
});
process.nextTick(() => console.log("f"));
process.nextTick(() => console.log("g"));
const c1 = new MessageChannel();
process.nextTick(() => c1.port1.close());
c1.port1.addEventListener("message", () => {
  if (n1++ >= 3) return;
  console.log("h");
});
c1.port2.postMessage(2);
process.nextTick(() => {
  c1.port1.addEventListener("message", () => {
    if (n2++ >= 3) return;
    console.log("i");
    process.nextTick(() => {
      console.log("j");
      queueMicrotask(() => {
        c1.port2.postMessage(4);
        c1.port2.postMessage(4);
        Promise.resolve();
      });
    });
    process.nextTick(() => {
      console.log("k");
      process.nextTick((v1) => console.log(`l ${v1}`), 1);
    });
  });
  c1.port2.postMessage(2);
});
process.nextTick(() => {
  console.log("m");
  process.nextTick(() => {
    console.log("n");
    c1.port1.on("message", () => {
      if (n3++ >= 3) return;
      console.log("o");
      queueMicrotask(() => console.log("p"));
    });
    c1.port2.postMessage(2);
  });
});
