/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [j, k, a 1, b, m, a 2, n 2, a 3, o undefined, a 4, p, a 5, a 6, a 7, a 8, e, f 3, h false,
    i true, l 1, q, r, c, d, s]
---*/
class Sub extends Promise {}
for (let i = 1, p = Promise.resolve(); i <= 8; i++) p = p.then(() => console.log("a", i));
queueMicrotask(() => {
  console.log("b");
  setImmediate(() => console.log("c"));
  const et1 = new EventTarget();
  et1.addEventListener("x", () => console.log("d"), { once: true });
  setImmediate(() => et1.dispatchEvent(new Event("x")));
});
setImmediate(function () {
  console.log("e");
  Sub.resolve(3).then((v1) => {
    console.log(`f ${v1}`);
    const g1 = (function* () {
      const v2 = yield 3;
      console.log(`g ${v2}`);
    })();
    console.log("h", g1.next().done);
    console.log("i", g1.return(2).done);
  });
});
setImmediate(() => {});
try {
  console.log("j");
} finally {
  console.log("k");
  setImmediate((v3) => console.log(`l ${v3}`), 1);
}
Promise.resolve({
  then(resolve1) {
    console.log("m");
    resolve1(2);
  },
}).then((v4) => console.log(`n ${v4}`)).then((v5) => {
  console.log(`o ${v5}`);
  queueMicrotask(() => console.log("p"));
});
setImmediate(() => {
  console.log("q");
  process.nextTick(() => {
    console.log("r");
    setImmediate(() => console.log("s"));
  });
});
