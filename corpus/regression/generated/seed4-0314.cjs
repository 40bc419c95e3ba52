/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [f, j, i g, o, e undefined, k]
    exit_code: 1
---*/
setImmediate(function turn(i = 1) {
  console.log("a", i);
  if (i < 3) setImmediate(turn, i + 1);
});
const i1 = setImmediate(() => {
  console.log("b");
  setTimeout(() => console.log("c"), 1);
});
const p1 = new Promise((resolve1) => queueMicrotask(() => resolve1(undefined)));
setImmediate(() => setTimeout(() => console.log("d"), 0));
p1.then((v1) => console.log(`e ${v1}`));
try {
  console.log("f");
  Promise.reject("g").then((v2) => console.log(`h ${v2}`), async (e1) => console.log("i", e1.name || e1));
} finally {
  console.log("j");
}
queueMicrotask(() => {
  queueMicrotask(() => {
    console.log("k");
    setTimeout(() => {
      console.log("l");
      p1.then((v3) => console.log(`m ${v3}`));
    }, 1);
    clearImmediate(i1);
  });
  clearImmediate(i1);
});
const c1 = new MessageChannel();
setTimeout(() => c1.port1.close(), 3);
c1.port2.close();
Promise.reject("n");
queueMicrotask(() => {
  console.log("o");
  setImmediate(async () => {
    console.log("p");
    const v4 = await 3;
    console.log(`q ${v4}`);
  });
  setImmediate(() => console.log("r"));
});
