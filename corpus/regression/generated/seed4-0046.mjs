/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - order: [a undefined, b undefined, d c, f e, j undefined, l, m, l, m, l, m, k 1, k 1, k 1]
    exit_code: 1
---*/
let n1 = 0;
const v2 = await new Promise((resolve1) => setTimeout(resolve1, 1)).then((v1) => console.log(`a ${v1}`));
console.log(`b ${v2}`);
Promise.reject("c").then(() => {}, (e1) => console.log("d", e1.name || e1));
const p1 = Promise.reject("e");
p1.catch((e2) => console.log("f", e2.name || e2));
p1.then(() => {
  console.log(`g ${v2}`);
  setTimeout(() => {
    console.log("h");
    while (n1++ < 2) {
      console.log("i");
    }
  }, 10);
});
Promise.resolve(1).then((v3) => {
  console.log(`j ${v2}`);
  const f1 = () => {
    Promise.resolve().then(() => {}).then(() => console.log(`k ${v3}`));
    const ac1 = new AbortController();
    process.nextTick(() => ac1.abort());
    ac1.signal.addEventListener("abort", () => console.log("l"));
    ac1.signal.addEventListener("abort", () => console.log("m"));
    ac1.abort();
  };
  f1();
  f1();
  f1();
});
