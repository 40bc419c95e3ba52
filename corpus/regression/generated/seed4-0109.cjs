/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [x, g, n, m, o, a 1, u q, v, y undefined, p, a 2, w undefined, a 3, z, h, i 1, i 2, i 3, i
      4, k, l, b, c, f d]
  - [x, g, n, m, o, a 1, u q, v, y undefined, p, a 2, w undefined, a 3, z, h, i 1, i 2, i 3, i
      4, b, c, f d, k, l]
  - [x, g, n, m, o, a 1, u q, v, y undefined, p, a 2, w undefined, a 3, z, b, c, f d, h, i 1,
    i 2, i 3, i 4, k, l]
---*/
let n1 = 0, n2 = 0, n3 = 0;
queueMicrotask(function step(i = 1) {
  console.log("a", i);
  if (i < 3) queueMicrotask(() => step(i + 1));
});
setTimeout(() => {
  console.log("b");
  process.nextTick(() => {
    console.log("c");
    Promise.reject("d").then((v1) => console.log(`e ${v1}`), (e1) => console.log("f", e1.name || e1));
  });
}, 10);
process.nextTick(() => {
  console.log("g");
  setTimeout(() => {
    console.log("h");
    for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("i", i));
    process.on("unhandledRejection", (e2) => {
      if (n1++ >= 4) return;
      console.log("j", e2.name || e2);
    });
  }, 1);
  setTimeout(() => {
    console.log("k");
    process.nextTick(() => console.log("l"));
  }, 5);
  process.nextTick(() => console.log("m"));
});
process.nextTick(() => {
  console.log("n");
  process.nextTick(() => console.log("o"));
  queueMicrotask(() => console.log("p"));
});
Promise.reject("q").then((v2) => {
  console.log(`r ${v2}`);
  const c1 = new MessageChannel();
  queueMicrotask(() => c1.port1.close());
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    console.log("s");
  };
  c1.port1.postMessage(3);
  c1.port2.close();
  c1.port2.onmessage = () => {
    if (n3++ >= 3) return;
    console.log("t");
  };
  c1.port1.postMessage(3);
}, (e3) => {
  console.log("u", e3.name || e3);
  queueMicrotask(() => {});
  console.log("v");
  Promise.resolve().then((v3) => console.log(`w ${v3}`));
});
Promise.try(() => {
  console.log("x");
  return undefined;
}).then((v4) => {
  console.log(`y ${v4}`);
  const k1 = Date.now() + 6;
  while (Date.now() < k1) {}
  process.nextTick(() => console.log("z"));
});
