/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [a, m 2, o 2, o 3, b 1, n 3, b 2, c 2, q, b 3, c undefined, r 2, t, v 1, d, r undefined, v
      2, v 3, 'e ', r 1, v 4, s, p undefined, p undefined, f, h, g 1, g 2, g 3, g 4, g 5, g 6,
    g 7, g 8, i, u, j, k undefined, l, j, k undefined, l]
  - [a, m 2, o 2, o 3, b 1, n 3, b 2, c 2, q, b 3, c undefined, r 2, t, v 1, d, r undefined, v
      2, v 3, 'e ', r 1, v 4, s, p undefined, p undefined, f, h, g 1, g 2, g 3, g 4, g 5, g 6,
    g 7, g 8, u, i, j, k undefined, l, j, k undefined, l]
---*/
import events from "node:events";
let n1 = 0, n2 = 0, n3 = 0;
const p1 = Promise.all([(async () => {
  console.log("a");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("b", i));
  for await (const v1 of [2, undefined]) {
    console.log(`c ${v1}`);
  }
  console.log("d");
})()]).then(async (v2) => console.log(`e ${v2}`));
process.nextTick(() => {
  console.log("f");
  for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("g", i));
  process.nextTick(() => console.log("h"));
  const t1 = setInterval(() => {
    if (++n1 >= 1) clearInterval(t1);
    console.log("i");
  }, 3);
});
process.on("beforeExit", () => {
  if (n2++ >= 2) return;
  console.log("j");
  p1.then((v3) => console.log(`k ${v3}`));
  setTimeout(() => console.log("l"), 2);
});
const ee1 = new events.EventEmitter();
ee1.once("x", async (v4) => {
  console.log(`m ${v4}`);
  const v5 = await 3;
  console.log(`n ${v5}`);
});
Promise.resolve().then(() => ee1.emit("x", 1));
ee1.on("x", (v6) => {
  if (n3++ >= 2) return;
  console.log(`o ${v6}`);
  p1.then((v7) => console.log(`p ${v7}`));
});
ee1.emit("x", 2);
ee1.emit("x", 3);
for await (const v8 of [1]) {
  (async () => {
    console.log("q");
    for await (const v9 of [2, undefined, v8]) {
      console.log(`r ${v9}`);
    }
    console.log("s");
  })();
}
console.log("t");
setTimeout(() => console.log("u"), 5);
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("v", i));
