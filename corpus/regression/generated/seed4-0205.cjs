/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [h, i undefined, g 1, g 2, j, k undefined, l 3, m undefined, p n, a, b 1, c, c, f, d 3, e
      3]
  - [h, i undefined, g 1, g 2, j, k undefined, l 3, a, m undefined, p n, b 1, c, c, f, d 3, e
      3]
  - [h, i undefined, g 1, g 2, j, k undefined, l 3, a, b 1, c, c, f, d 3, e 3, m undefined, p
      n]
  - [h, i undefined, a, g 1, g 2, j, k undefined, l 3, b 1, c, c, f, d 3, e 3, m undefined, p
      n]
---*/
const timers = require("timers/promises");
let n1 = 0;
const t1 = setTimeout(async () => {
  console.log("a");
  const v1 = await timers.setTimeout(1, 1);
  console.log(`b ${v1}`);
  const et1 = new EventTarget();
  et1.addEventListener("x", () => {
    if (n1++ >= 2) return;
    console.log("c");
  });
  et1.dispatchEvent(new Event("x"));
  et1.addEventListener("x", async () => {
    const v2 = await 3;
    console.log(`d ${v2}`);
    await 2;
    console.log(`e ${v2}`);
  }, { once: true });
  et1.addEventListener("x", () => console.log("f"), { once: true });
  process.nextTick(() => et1.dispatchEvent(new Event("x")));
}, 10);
t1.refresh();
setImmediate(() => {
  (async () => {
    for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("g", i));
    return await Promise.resolve();
  })();
});
const p1 = Promise.resolve().finally(() => console.log("h")).then((v3) => console.log(`i ${v3}`));
setImmediate(() => {
  console.log("j");
  p1.then(async (v4) => {
    console.log(`k ${v4}`);
    const v5 = await 3;
    console.log(`l ${v5}`);
    await new Promise((resolve1) => setTimeout(resolve1, 3));
    console.log(`m ${v4}`);
    Promise.reject("n").then((v6) => console.log(`o ${v6}`), (e1) => console.log("p", e1.name || e1));
  });
});
