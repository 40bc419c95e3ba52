/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [f, f, f, f, f, f, a 1, b, g, g, g, i, a 2, a 3, a 4, j 2, f, k 2, l 3, a 5, h 3, a 6, a 7,
    a 8, e 1, c, d undefined]
---*/
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  const c1 = new MessageChannel();
  setTimeout(() => c1.port2.close(), 12);
  c1.port2.once("close", async () => {
    console.log("c");
    const v1 = await Promise.resolve();
    console.log(`d ${v1}`);
  });
  c1.port1.postMessage(4);
  c1.port1.once("message", (v2) => console.log(`e ${v2}`));
  c1.port2.postMessage(1);
});
f1();
function f1() {
  console.log("f");
  return Promise.resolve(3);
}
f1();
f1();
f1();
const p1 = Promise.resolve(2);
class Sub1 extends Promise {
  then(...handlers) {
    console.log("g");
    return super.then(...handlers);
  }
}
Promise.resolve(Sub1.resolve(Promise.try(f1))).then((v3) => {
  console.log(`h ${v3}`);
  return v3;
});
class Sub2 extends Promise {
  then(...handlers) {
    console.log("i");
    return super.then(...handlers);
  }
}
Promise.resolve(Sub1.resolve(p1)).then((v4) => {
  console.log(`j ${v4}`);
  f1();
});
Promise.resolve(Sub1.resolve(Promise.resolve(2))).then((v5) => console.log(`k ${v5}`));
Promise.resolve(Sub2.resolve(f1())).then((v6) => {
  console.log(`l ${v6}`);
  process.nextTick(() => {});
});
