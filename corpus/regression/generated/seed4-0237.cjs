/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [m, a 1, b, n 1, o 2, a 2, n 2, a 3, a 4, a 5, a 6, f, f, f, p, q, r 2, s 2, g, g, g, i, j
      undefined, k, l undefined]
  - [m, a 1, b, n 1, o 2, a 2, n 2, a 3, a 4, a 5, a 6, i, f, f, f, p, q, r 2, s 2, g, g, g, j
      undefined, k, l undefined]
---*/
let n1 = 0, n2 = 0;
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  const c1 = new MessageChannel();
  setImmediate(() => c1.port1.close());
  c1.port2.onmessage = () => {
    if (n1++ >= 3) return;
    console.log("c");
    (async () => {
      console.log("d");
      const v1 = await 1;
      console.log(`e ${v1}`);
    })();
  };
  c1.port1.postMessage(3);
  c1.port1.postMessage(4);
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    console.log("f");
    setImmediate(() => console.log("g"));
  };
  c1.port1.postMessage(3);
});
process.once("unhandledRejection", (e1) => console.log("h", e1.name || e1));
const t1 = setTimeout(async () => {
  console.log("i");
  const v2 = await { then: (resolve1) => setImmediate(() => resolve1(new Promise((resolve2) => setTimeout(resolve2, 1)))) };
  console.log(`j ${v2}`);
  queueMicrotask(() => {
    console.log("k");
    t1.unref();
  });
  const v3 = await undefined;
  console.log(`l ${v3}`);
}, 1);
Promise.resolve(Promise.resolve());
(async () => {
  console.log("m");
  queueMicrotask(function step(i = 1) {
    console.log("n", i);
    if (i < 2) queueMicrotask(() => step(i + 1));
  });
  const v4 = await 2;
  console.log(`o ${v4}`);
  setImmediate(() => {
    console.log("p");
    (async () => {
      console.log("q");
      const v5 = await { then: (resolve3) => process.nextTick(() => resolve3(v4)) };
      console.log(`r ${v5}`);
      await 3;
      console.log(`s ${v5}`);
    })();
  });
})();
