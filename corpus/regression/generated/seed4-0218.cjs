/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a 0, b 0, c, a 1, b 1, c, p, w, g, q 2, s, x 2, z 1, h undefined, d 0, d 1, r undefined,
    z 2, i 2, v undefined, t undefined, z 3, j undefined, d 0, d 1, u undefined, d 0, d 1, e,
    e, y, f, f, f, k 0, l 0, o]
---*/
let n1 = 0;
for (let v1 = 0; v1 < 2; v1++) {
  console.log(`a ${v1}`);
  for (const v2 of [1]) {
    console.log(`b ${v1}`);
  }
  (async () => {
    console.log("c");
    for await (const v3 of [v1, 2, v1]) {
      console.log(`d ${v1}`);
    }
    console.log("e");
    return await undefined;
  })();
  const c1 = new MessageChannel();
  queueMicrotask(() => c1.port1.close());
  c1.port1.postMessage(4);
  c1.port2.onmessage = () => {
    if (n1++ >= 3) return;
    console.log("f");
  };
  c1.port1.postMessage(3);
}
process.nextTick(async () => {
  console.log("g");
  const v4 = await Promise.resolve();
  console.log(`h ${v4}`);
  const v5 = await 2;
  console.log(`i ${v5}`);
  const v6 = await undefined;
  console.log(`j ${v6}`);
});
process.once("exit", (v7) => {
  console.log(`k ${v7}`);
  Promise.resolve().then(() => console.log(`l ${v7}`));
  const c2 = new MessageChannel();
  queueMicrotask(() => c2.port2.close());
  c2.port1.once("message", () => console.log(`m ${v7}`));
  c2.port2.postMessage(1);
  c2.port1.once("message", (v8) => console.log(`n ${v8}`));
  c2.port2.postMessage(1);
  queueMicrotask(() => {});
  queueMicrotask(() => console.log("o"));
});
const p1 = (async () => {
  console.log("p");
  const v9 = await 2;
  console.log(`q ${v9}`);
  const v10 = await Promise.resolve();
  console.log(`r ${v10}`);
})();
queueMicrotask(async () => {
  console.log("s");
  Promise.resolve(p1).then((v11) => console.log(`t ${v11}`)).then((v12) => {
    console.log(`u ${v12}`);
    return 2;
  });
});
p1.then((v13) => console.log(`v ${v13}`));
(async () => {
  console.log("w");
  const v14 = await Promise.resolve(new Promise((resolve1) => resolve1(2)));
  console.log(`x ${v14}`);
  process.nextTick(() => console.log("y"));
})();
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("z", i));
