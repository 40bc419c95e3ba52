/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [j, i, 'a ', 'b ', g undefined, k undefined, h, l, m undefined, n undefined]
  - [j, 'a ', 'b ', g undefined, k undefined, h, l, m undefined, n undefined, i]
---*/
const timers = require("timers/promises");
const p1 = Promise.all([new Promise((resolve1) => setTimeout(resolve1, 10)).then(1)]).then((v1) => {
  console.log(`a ${v1}`);
  Promise.resolve().then(() => console.log(`b ${v1}`));
});
const t1 = setTimeout(() => {
  console.log("c");
  setTimeout(() => console.log("d"), 1);
  setTimeout(() => {
    console.log("e");
    p1.then((v2) => console.log(`f ${v2}`));
  }, 5).unref();
}, 10);
clearTimeout(t1);
p1.then((v3) => {
  console.log(`g ${v3}`);
  timers.setTimeout(3, 1);
  process.nextTick(() => console.log("h"));
});
setTimeout(() => console.log("i"), 3);
process.nextTick(() => {
  console.log("j");
  p1.then((v4) => {
    console.log(`k ${v4}`);
    process.nextTick(async () => {
      console.log("l");
      await Promise.resolve();
      console.log(`m ${v4}`);
      await 2;
      console.log(`n ${v4}`);
    });
  });
});
