/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
until: '26.13'
goal: module
allowed:
  - [a, h, m, n undefined, v 1, 'g ', i undefined, v 2, v 3, j, v 4, l, m, o, n undefined, p undefined,
    u, b, e d, f undefined, c, q, r undefined, s, t undefined, b, e d, f undefined, s, t undefined,
    c, b, e d, f undefined, c]
  - [a, h, m, n undefined, v 1, 'g ', i undefined, v 2, v 3, j, v 4, l, m, o, n undefined, p undefined,
    b, e d, f undefined, c, q, r undefined, u, b, e d, f undefined, s, t undefined, c, b, e d,
    f undefined, s, t undefined, c]
  - [a, h, m, n undefined, v 1, 'g ', i undefined, v 2, v 3, j, v 4, l, m, o, n undefined, p undefined,
    b, e d, f undefined, c, u, q, r undefined, b, e d, f undefined, s, t undefined, c, b, e d,
    f undefined, s, t undefined, c]
  - [a, h, m, n undefined, v 1, 'g ', i undefined, v 2, v 3, j, v 4, l, m, o, n undefined, p undefined,
    b, e d, f undefined, u, c, q, r undefined, b, e d, f undefined, s, t undefined, c, b, e d,
    f undefined, s, t undefined, c]
---*/
let n1 = 0, n2 = 0, n3 = 0;
const et1 = new EventTarget();
et1.dispatchEvent(new Event("x"));
et1.addEventListener("x", () => console.log("a"), { once: true });
process.nextTick(() => et1.dispatchEvent(new Event("x")));
const t1 = setTimeout(() => {
  console.log("b");
  et1.addEventListener("x", () => {
    console.log("c");
    return 1;
  }, { once: true });
  setTimeout(() => et1.dispatchEvent(new Event("x")));
  if (n1++ < 2) t1.refresh();
  Promise.reject("d").catch((e1) => console.log("e", e1.name || e1)).then((v1) => {
    console.log(`f ${v1}`);
    return undefined;
  });
}, 0);
const p1 = Promise.all([undefined]).then((v2) => console.log(`g ${v2}`));
const et2 = new EventTarget();
et1.addEventListener("x", async () => {
  console.log("h");
  for await (const v3 of [undefined]) {
    console.log(`i ${v3}`);
  }
  console.log("j");
  for await (const v4 of []) {
    console.log(`k ${v4}`);
  }
  console.log("l");
}, { once: true });
setTimeout(() => et1.dispatchEvent(new Event("x")));
et1.addEventListener("x", () => {
  if (n2++ >= 2) return;
  console.log("m");
  return Promise.resolve(undefined).then((v5) => console.log(`n ${v5}`));
});
et1.dispatchEvent(new Event("x"));
process.nextTick(() => {
  console.log("o");
  p1.then((v6) => console.log(`p ${v6}`));
});
const et3 = new EventTarget();
et3.dispatchEvent(new Event("x"));
setTimeout(() => {
  console.log("q");
  p1.then((v7) => console.log(`r ${v7}`));
}, 1);
const k1 = new MessageChannel();
k1.port1.once("message", () => {
  const t2 = setTimeout(function () {
    console.log("s");
    if (n3++ < 1) t2.refresh();
    p1.then((v8) => console.log(`t ${v8}`));
  }, 0);
  process.nextTick(() => console.log("u"));
});
k1.port2.postMessage(1);
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("v", i));
