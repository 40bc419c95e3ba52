/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [g, h undefined, m Error, i undefined, n, o undefined]
    exit_code: 1
---*/
const i3 = setImmediate(() => {
  console.log("a");
  for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("b", i));
  Promise.resolve((async () => {
    console.log("c");
    return await Promise.reject("d");
  })());
});
const i1 = setImmediate(() => {
  console.log("e");
  i1.unref();
  i2.ref();
});
const i2 = setImmediate(() => {
  console.log("f");
  i2.unref();
  i1.ref();
  i3.unref();
});
const p2 = (async () => {
  console.log("g");
  const v1 = await undefined;
  console.log(`h ${v1}`);
})().then((v2) => console.log(`i ${v2}`)).finally(() => {});
const p1 = Promise.reject("j");
p1.catch(() => {
  p2;
});
p1.then((v3) => {
  console.log(`k ${v3}`);
  return 3;
});
Promise.reject(new Error("l")).catch((e1) => {
  console.log("m", e1.name || e1);
  queueMicrotask(() => console.log("n"));
}).then((v4) => {
  console.log(`o ${v4}`);
  setImmediate(async () => {
    console.log("p");
    const v5 = await 3;
    console.log(`q ${v4}`);
    await 2;
    console.log(`r ${v5}`);
  });
}, async (e2) => console.log("s", e2.name || e2));
setImmediate(() => {
  console.log("t");
  Promise.resolve();
  i3.ref();
  setImmediate(async () => console.log("u"));
});
