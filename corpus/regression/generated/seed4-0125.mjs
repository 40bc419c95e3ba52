/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [c a, d, f, h, o Error, e 1, i undefined, e 2, e 3, k, q, g, j, p undefined]
  - [c a, d, f, h, o Error, e 1, i undefined, e 2, e 3, k, q, g, p undefined, j]
---*/
Promise.reject("a").then(async (v1) => {
  console.log(`b ${v1}`);
  return await Promise.resolve();
}, (e1) => {
  console.log("c", e1.name || e1);
  Promise.resolve();
  return 1;
});
const ac1 = new AbortController();
queueMicrotask(() => ac1.abort());
ac1.signal.addEventListener("abort", () => {
  console.log("d");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("e", i));
});
ac1.signal.addEventListener("abort", () => {
  console.log("f");
  process.nextTick(() => console.log("g"));
});
ac1.signal.addEventListener("abort", async () => {
  console.log("h");
  const v2 = await undefined;
  console.log(`i ${v2}`);
});
setImmediate(() => {
  console.log("j");
  process.nextTick(() => {});
});
process.nextTick(() => console.log("k"));
Promise.reject(new Error("l")).then((v3) => {
  console.log(`m ${v3}`);
  process.nextTick(() => console.log("n"));
  return v3;
}, async (e2) => {
  console.log("o", e2.name || e2);
  const v4 = await new Promise((resolve1) => setTimeout(resolve1, 2));
  console.log(`p ${v4}`);
});
process.nextTick(() => {
  console.log("q");
  ac1.signal.addEventListener("abort", () => {
    console.log("r");
    return new Promise((resolve2) => setTimeout(resolve2, 2));
  });
});
