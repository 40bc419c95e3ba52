/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [h 0, h 1, i, l, q 1, j 1, k 1, q 2, m 3, n, q 3, q 4, p 1 false, q 5, q 6]
---*/
const events = require("events");
const timers = require("timers/promises");
let n1 = 0;
const i1 = setImmediate(() => {
  console.log("a");
  class Sub1 extends Promise {
    then(...handlers) {
      console.log("b");
      return super.then(...handlers);
    }
  }
  Promise.resolve(Sub1.resolve(3)).then((v1) => console.log(`c ${v1}`));
  Promise.resolve(Sub1.resolve(2)).then((v2) => console.log(`d ${v2}`));
  const ee1 = new events.EventEmitter();
  ee1.on("x", (v3) => {
    if (n1++ >= 2) return;
    console.log(`e ${v3}`);
  });
  ee1.emit("x", 2);
  ee1.once("x", (v4) => console.log(`f ${v4}`));
  process.nextTick(() => ee1.emit("x", 1));
  ee1.once("x", (v5) => console.log(`g ${v5}`));
  process.nextTick(() => ee1.emit("x", 1));
});
clearImmediate(i1);
for (var v6 = 0; v6 < 2; v6++) {
  console.log(`h ${v6}`);
  timers.setImmediate(3);
  for (var v7 = 0; v7 < 2; v7++) {
    process.nextTick(() => {});
  }
}
clearImmediate(i1);
process.nextTick(() => {
  console.log("i");
  const ee2 = new events.EventEmitter();
  ee2.once("x", (v8) => console.log(`j ${v8}`));
  Promise.resolve().then(() => ee2.emit("x", 1));
  ee2.once("x", (v9) => console.log(`k ${v9}`));
  setImmediate(() => ee2.emit("x", 1));
});
Promise.all([{
  then(resolve1) {
    console.log("l");
    resolve1(3);
  },
}]).then((v10) => {
  console.log(`m ${v10}`);
  const ag1 = (async function* () {
    console.log("n");
    yield 1;
    console.log(`o ${v10}`);
  })();
  ag1.next().then((step1) => console.log(`p ${step1.value}`, step1.done));
});
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("q", i));
