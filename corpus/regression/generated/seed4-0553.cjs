/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, e, u 2, g undefined false, c, i 1, l, k, j, a, d, h, r undefined false, s 1, t 1]
  - [b, e, u 2, g undefined false, c, h, i 1, l, k, j, a, d, r undefined false, s 1, t 1]
---*/
setImmediate(() => console.log("a"));
queueMicrotask(() => {
  console.log("b");
  process.nextTick(() => {
    console.log("c");
    setImmediate(() => console.log("d"));
  });
});
queueMicrotask(() => {
  console.log("e");
  const ag1 = (async function* () {
    const v1 = yield { then: (resolve1) => resolve1({ then: (resolve2) => resolve2(undefined) }) };
    console.log(`f ${v1}`);
  })();
  ag1.next().then((step1) => console.log(`g ${step1.value}`, step1.done));
  setTimeout(() => console.log("h"), 2);
});
const k1 = new MessageChannel();
k1.port1.once("message", (v2) => {
  console.log(`i ${v2}`);
  const et1 = new EventTarget();
  et1.dispatchEvent(new Event("x"));
  et1.dispatchEvent(new Event("x"));
  queueMicrotask(() => queueMicrotask(() => console.log("j")));
  process.nextTick(() => console.log("k"));
  const ag2 = (async function* () {
    console.log("l");
    const v3 = yield new Promise((resolve3) => setTimeout(resolve3, 10));
    console.log(`m ${v3}`);
    const v5 = yield* (async function* () {
      console.log("n");
      const v4 = yield* [undefined, 2];
      console.log(`o ${v4}`);
      yield* [3, 2, 3];
      console.log(`p ${v4}`);
    })();
    console.log(`q ${v5}`);
  })();
  ag2.next().then(async (step2) => {
    console.log(`r ${step2.value}`, step2.done);
    const v6 = await 1;
    console.log(`s ${v6}`);
    await Promise.resolve();
    console.log(`t ${v2}`);
  });
});
k1.port2.postMessage(1);
Promise.resolve(2).then((v7) => {
  console.log(`u ${v7}`);
  return 1;
});
