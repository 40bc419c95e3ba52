/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [c 1, g, c 2, h, d, f, k, l, r, s, i, j 1, e, m 1, n, p, p, q 1, o]
  - [c 1, g, c 2, h, d, f, k, l, r, s, i, j 1, m 1, e, n, p, p, q 1, o]
  - [c 1, g, c 2, h, d, f, k, l, r, s, i, j 1, e, m 1, n, p, p, o, q 1]
  - [c 1, g, c 2, h, d, f, k, l, r, s, i, j 1, m 1, e, n, p, p, o, q 1]
---*/
let n1 = 0, n2 = 0;
process.on("uncaughtException", (e1) => {
  if (n1++ >= 8) throw e1;
  console.log("a", e1.name || e1);
  setImmediate((v1) => console.log(`b ${v1}`), 1);
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("c", i));
setImmediate(() => {
  console.log("d");
  setImmediate(() => console.log("e"));
});
setImmediate(() => console.log("f"));
queueMicrotask(() => {
  console.log("g");
  queueMicrotask(() => {
    console.log("h");
    setImmediate(() => console.log("i"));
    queueMicrotask(() => setImmediate((v2) => console.log(`j ${v2}`), 1));
  });
});
setImmediate(() => console.log("k"));
setImmediate(() => {
  console.log("l");
  setTimeout((v3) => {
    console.log(`m ${v3}`);
    setImmediate(() => {
      console.log("n");
      setTimeout(() => console.log("o"), 5);
      while (n2++ < 2) {
        console.log("p");
      }
      new Promise((resolve1) => setTimeout(resolve1, 1)).then(() => console.log(`q ${v3}`));
    });
  }, 0, 1);
});
setImmediate(() => {
  console.log("r");
  queueMicrotask(() => console.log("s"));
});
