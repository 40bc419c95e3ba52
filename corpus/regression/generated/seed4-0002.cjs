/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, l, a 1, c, a 2, a 3, a 4, m, o, n 1, n 2, n 3, n 4, n 5, n 6, n 7, n 8, p undefined]
---*/
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
const ac1 = new AbortController();
process.nextTick(() => ac1.abort());
ac1.signal.addEventListener("abort", () => console.log("b"));
process.nextTick(() => {});
queueMicrotask(() => {
  console.log("c");
  ac1.signal.addEventListener("abort", () => {
    console.log("d");
    const et1 = new EventTarget();
    et1.addEventListener("x", function () {
      console.log("e");
    }, { once: true });
    queueMicrotask(() => et1.dispatchEvent(new Event("x")));
    et1.addEventListener("x", () => console.log("f"), { once: true });
    setImmediate(() => et1.dispatchEvent(new Event("x")));
  });
});
const i1 = setImmediate(() => {
  console.log("g");
  clearImmediate(i1);
  console.log("h");
  ac1.abort();
  clearImmediate(i1);
  ac1.signal.addEventListener("abort", () => console.log("i"));
  setImmediate(() => console.log("j"));
  setTimeout(() => console.log("k"), 10);
});
clearImmediate(i1);
process.nextTick(() => {
  console.log("l");
  setTimeout(() => {
    console.log("m");
    (async () => {
      for (let i = 1; i <= 8; i++) console.log("n", await i);
    })();
    process.nextTick(async () => {
      console.log("o");
      const v1 = await new Promise((resolve1) => setTimeout(resolve1, 2));
      console.log(`p ${v1}`);
    });
  }, 1);
});
