/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [h, g 1, i 2, g 2, a Error, c 4, b 4, d 4, e undefined, f 4, m, n 1, a RangeError, c 4, b
      4, d 4, e undefined, f 4, p, q 2, r 2]
---*/
const events = require("events");
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  const ee1 = new events.EventEmitter();
  events.once(ee1, "x").then((v1) => console.log(`b ${v1}`));
  Promise.resolve().then(() => ee1.emit("x", 4));
  ee1.once("x", (v2) => console.log(`c ${v2}`));
  setTimeout(() => ee1.emit("x", 1));
  events.once(ee1, "x").then(async (v3) => {
    console.log(`d ${v3}`);
    const v4 = await Promise.resolve();
    console.log(`e ${v4}`);
    await 3;
    console.log(`f ${v3}`);
  });
  setTimeout(() => ee1.emit("x", 4));
});
(async () => {
  for (let i = 1; i <= 2; i++) console.log("g", await i);
})();
const p1 = (async () => {
  console.log("h");
  const v5 = await 2;
  console.log(`i ${v5}`);
  await await Promise.reject(new Error("j"));
  console.log(`k ${v5}`);
})();
p1.then((v6) => console.log(`l ${v6}`));
setTimeout(() => {
  console.log("m");
  new Promise((resolve1) => setTimeout(() => resolve1(1))).then(async (v7) => {
    console.log(`n ${v7}`);
    return await Promise.reject(new RangeError("o"));
  });
  setTimeout(async () => {
    console.log("p");
    const v8 = await 2;
    console.log(`q ${v8}`);
    await 1;
    console.log(`r ${v8}`);
  }, 3);
}, 1);
