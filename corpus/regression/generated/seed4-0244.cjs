/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, o, a 1, k, n, a 2, a 3, l 3, a 4, m 3, a 5, a 6, u, v, w, y, x 1, x 2, f, t, c undefined,
    d undefined, e, p undefined, g undefined, h undefined, q undefined, z undefined, i undefined,
    r undefined, aa undefined, s 3, ab undefined, j]
  - [b, o, a 1, k, n, a 2, a 3, l 3, a 4, m 3, a 5, a 6, f, t, u, v, w, y, x 1, x 2, c undefined,
    d undefined, e, p undefined, g undefined, h undefined, q undefined, i undefined, z undefined,
    r undefined, aa undefined, s 3, ab undefined, j]
  - [b, o, a 1, k, n, a 2, a 3, l 3, a 4, m 3, a 5, a 6, f, u, v, w, y, x 1, x 2, t, c undefined,
    d undefined, e, p undefined, g undefined, h undefined, q undefined, i undefined, z undefined,
    r undefined, aa undefined, s 3, ab undefined, j]
  - [b, o, a 1, k, n, a 2, a 3, l 3, a 4, m 3, a 5, a 6, f, t, c undefined, d undefined, e, p
      undefined, g undefined, h undefined, q undefined, i undefined, r undefined, s 3, u, v, w,
    y, x 1, x 2, z undefined, aa undefined, ab undefined, j]
---*/
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
const p1 = (async () => {
  console.log("b");
  const v1 = await { then: (resolve1) => resolve1(new Promise((resolve2) => setTimeout(resolve2, 5))) };
  console.log(`c ${v1}`);
})().then((v2) => {
  console.log(`d ${v2}`);
  queueMicrotask(() => console.log("e"));
});
setTimeout(() => {
  console.log("f");
  p1.then((v3) => console.log(`g ${v3}`));
  setImmediate(() => {}).unref();
  p1.then(async (v4) => {
    console.log(`h ${v4}`);
    const v5 = await v4;
    console.log(`i ${v5}`);
    setImmediate(() => console.log("j"));
  });
}, 0);
const ac1 = new AbortController();
Promise.resolve().then(() => ac1.abort());
ac1.signal.addEventListener("abort", async () => {
  console.log("k");
  const v6 = await { then: (resolve3) => resolve3(3) };
  console.log(`l ${v6}`);
  await 2;
  console.log(`m ${v6}`);
  return 3;
});
ac1.signal.addEventListener("abort", () => {
  console.log("n");
  return 2;
});
(async () => {
  console.log("o");
  const v8 = await p1.then((v7) => console.log(`p ${v7}`));
  console.log(`q ${v8}`);
  await p1;
  console.log(`r ${v8}`);
  const v9 = await 3;
  console.log(`s ${v9}`);
})();
const t1 = setTimeout(function () {
  console.log("t");
}, -1);
setImmediate(() => console.log("u"));
const i1 = setImmediate(() => console.log("v"));
setImmediate(async () => {
  console.log("w");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("x", i));
  const v11 = await (async () => {
    console.log("y");
    return await p1;
  })().then((v10) => console.log(`z ${v10}`));
  console.log(`aa ${v11}`);
  await 3;
  console.log(`ab ${v11}`);
});
t1.unref();
setTimeout(() => i1.unref(), 5);
