/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [n 1, g 1, g 1, g 1, n 2, n 3, g 3, g 3, g 3, g undefined, g undefined, g undefined, h, h,
    h, i 1, i 1, i 1, j, j, j, a, c, d undefined, k 1, m 1, 'b 3,', l, e undefined, f]
  - [n 1, g 1, g 1, g 1, n 2, n 3, g 3, g 3, g 3, g undefined, g undefined, g undefined, h, h,
    h, i 1, i 1, i 1, j, j, j, a, c, d undefined, k 1, m 1, e undefined, 'b 3,', l, f]
---*/
import timers from "node:timers/promises";
let n1 = 0;
const i1 = setImmediate(() => {
  console.log("a");
  clearImmediate(i1);
  setImmediate(() => Promise.all([3, undefined]).then((v1) => console.log(`b ${v1}`)));
});
setImmediate(() => {
  console.log("c");
  Promise.resolve().then(async (v2) => {
    console.log(`d ${v2}`);
    for await (const v3 of timers.setInterval(1, 1)) {
      if (n1++ >= 1) break;
      console.log(`e ${v2}`);
    }
    console.log("f");
  });
});
async function f1() {
  for await (const v4 of [1, 3, undefined]) {
    console.log(`g ${v4}`);
  }
  console.log("h");
  for await (const v5 of [1]) {
    console.log(`i ${v5}`);
  }
  console.log("j");
}
f1();
f1();
f1();
const d1 = Promise.withResolvers();
setImmediate(() => d1.resolve(1));
d1.promise.then((v6) => {
  console.log(`k ${v6}`);
  setImmediate(() => console.log("l"));
});
d1.promise.then((v7) => {
  console.log(`m ${v7}`);
  Promise.all([v7]).then(() => {});
});
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("n", i));
