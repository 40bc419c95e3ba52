/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [l, g, h, o, ab 1, p 1, ab 2, i undefined, q undefined, ab 3, j undefined true, k undefined
        true, ab 4, a m, c, e]
    exit_code: 1
  - order: [l, g, h, o, ab 1, p 1, ab 2, i undefined, q undefined, ab 3, j undefined true, k undefined
        true, ab 4, a m, y, c, e]
    exit_code: 1
---*/
let n1 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  setImmediate(function turn(i = 1) {
    console.log("b", i);
    if (i < 2) setImmediate(turn, i + 1);
  });
});
const i1 = setImmediate(() => {
  console.log("c");
  setImmediate(() => console.log("d"));
  i1.unref();
});
i1.unref();
Promise.resolve({ then: (resolve1) => resolve1(1) });
setImmediate(() => {
  console.log("e");
  throw "f";
});
process.nextTick(() => {
  console.log("g");
  const ag1 = (async function* () {
    console.log("h");
    const v1 = yield* [];
    console.log(`i ${v1}`);
  })();
  ag1.next().then(() => {});
  ag1.next(1).then((step1) => console.log(`j ${step1.value}`, step1.done));
  ag1.next().then((step2) => console.log(`k ${step2.value}`, step2.done));
});
const p1 = new Promise(() => {
  console.log("l");
  throw "m";
}).then((v2) => {
  console.log(`n ${v2}`);
  return 3;
});
queueMicrotask(() => {
  console.log("o");
  Promise.resolve(1).then((v3) => console.log(`p ${v3}`)).then((v4) => console.log(`q ${v4}`));
});
setImmediate(() => {
  console.log("r");
  throw "s";
});
p1.then((v5) => {
  console.log(`t ${v5}`);
  setImmediate(() => {
    console.log("u");
    process.nextTick(() => {
      console.log("v");
      setTimeout(() => console.log("w"), 10);
    });
  });
});
setImmediate((v6) => console.log(`x ${v6}`), 1);
setTimeout(() => {
  console.log("y");
  setImmediate(() => {
    console.log("z");
    throw "aa";
  });
}, 1);
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("ab", i));
