/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [b, k, c 1, j TypeError, z 1, c 2, w v, x undefined, z 2, c 3, c 4, x 1, c 5, c 6, x 3, c
      7, c 8, y, a d, a l]
---*/
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  const c1 = new MessageChannel();
  setImmediate(() => c1.port2.close());
  c1.port2.postMessage(4);
});
(async () => {
  console.log("b");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("c", i));
  const v1 = await Promise.reject("d");
  console.log(`e ${v1}`);
  for await (const v2 of [3, 2, 2]) {
    console.log(`f ${v2}`);
  }
  console.log("g");
})();
Promise.reject(new TypeError("h")).then((v3) => console.log(`i ${v3}`), (e2) => console.log("j", e2.name || e2));
(async () => {
  console.log("k");
  const v4 = await Promise.reject("l");
  console.log(`m ${v4}`);
  await Promise.reject("n");
  console.log(`o ${v4}`);
})().then(function (v5) {
  console.log(`p ${v5}`);
  (async () => {
    console.log("q");
    const v6 = await Promise.reject(new TypeError("r"));
    console.log(`s ${v6}`);
    await Promise.reject("t");
    console.log(`u ${v5}`);
  })();
});
const k1 = Promise.reject("v");
Promise.resolve().then(() => k1.catch((e3) => console.log("w", e3.name || e3)));
(async () => {
  for await (const v7 of [undefined, 1, 3]) {
    console.log(`x ${v7}`);
  }
  console.log("y");
})();
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("z", i));
