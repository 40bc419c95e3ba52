/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [e 1, m, n, o, q, s, r, a, f, h, p, d, g, b TypeError, i undefined, j undefined false, k undefined
      true, l undefined true, c]
---*/
let n1 = 0, n2 = 0;
process.exitCode = 0;
queueMicrotask(() => {
  console.log("a");
  const k1 = Promise.resolve().then(() => k1);
  k1.catch((e1) => {
    console.log("b", e1.name || e1);
    process.nextTick(() => {
      process.on("beforeExit", () => {
        if (n1++ >= 2) return;
        console.log("c");
      });
    });
    return 2;
  });
  queueMicrotask(() => console.log("d"));
});
process.nextTick((v1) => console.log(`e ${v1}`), 1);
queueMicrotask(() => {
  console.log("f");
  queueMicrotask(() => {
    console.log("g");
    process.nextTick(() => {});
  });
  const ag1 = (async function* () {
    console.log("h");
    const v2 = yield await Promise.resolve();
    console.log(`i ${v2}`);
  })();
  ag1.next(1).then((step1) => console.log(`j ${step1.value}`, step1.done));
  ag1.next().then((step2) => console.log(`k ${step2.value}`, step2.done));
  ag1.next().then((step3) => console.log(`l ${step3.value}`, step3.done));
});
process.nextTick(() => {
  console.log("m");
  try {
    console.log("n");
    Promise.all([1]);
  } finally {
    console.log("o");
  }
});
queueMicrotask(() => console.log("p"));
process.nextTick(() => {
  console.log("q");
  process.nextTick(() => console.log("r"));
});
process.nextTick(() => {
  console.log("s");
  const c1 = new MessageChannel();
  process.nextTick(() => c1.port2.close());
  c1.port1.once("close", () => console.log("t"));
  c1.port2.onmessage = () => {
    if (n2++ >= 3) return;
    process.nextTick(() => console.log("u"));
  };
  c1.port1.postMessage(3);
});
