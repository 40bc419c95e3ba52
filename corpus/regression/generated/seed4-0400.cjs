/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, g, c 3, h 1, j 1, d undefined, e 1, e 2, f, a 1, i, a 2]
---*/
const timers = require("timers/promises");
class Sub extends Promise {}
setImmediate(function turn(i = 1) {
  console.log("a", i);
  if (i < 2) setImmediate(turn, i + 1);
});
Promise.all([(async () => {
  console.log("b");
  const v1 = await 3;
  console.log(`c ${v1}`);
})().then(async (v2) => {
  console.log(`d ${v2}`);
  for await (const v3 of [1, 2]) {
    console.log(`e ${v3}`);
  }
  console.log("f");
  return await Promise.resolve();
})]);
timers.setTimeout(2, 1);
(async () => {
  console.log("g");
  const v4 = await 1;
  console.log(`h ${v4}`);
  setImmediate(() => console.log("i"));
  Promise.race([3, v4, undefined]);
})();
Sub.resolve(1).then(async (v5) => console.log(`j ${v5}`));
