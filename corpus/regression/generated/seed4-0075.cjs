/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [e b, f, g, r, s 1, s 2, s 3, l, h]
    exit_code: 1
  - order: [e b, f, g, r, s 1, s 2, s 3, l, m, a Error, h]
    exit_code: 1
  - order: [e b, f, g, m, a Error, r, s 1, s 2, s 3, l, h]
    exit_code: 1
  - order: [e b, f, g, m, a Error, r, s 1, s 2, s 3, l, m, a Error, h]
    exit_code: 1
---*/
let n1 = 0, n2 = 0, n3 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  setImmediate(async () => {});
});
Promise.reject("b").then((v1) => {
  console.log(`c ${v1}`);
  setTimeout(() => console.log("d"), 1);
}, (e2) => console.log("e", e2.name || e2));
queueMicrotask(() => {
  console.log("f");
  try {
    console.log("g");
    process.on("beforeExit", () => {
      if (n2++ >= 2) return;
      console.log("h");
      throw "i";
    });
  } catch (e3) {
    console.log("j", e3.name || e3);
    for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("k", i));
    throw e3;
  }
  setImmediate(() => console.log("l"));
});
const t1 = setTimeout(async () => {
  console.log("m");
  const v2 = await Promise.reject(new Error("n"));
  console.log(`o ${v2}`);
  for await (const v3 of [undefined]) {
    console.log(`p ${v2}`);
  }
  console.log("q");
}, 2);
const i1 = setImmediate(() => {
  console.log("r");
  for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("s", i));
  t1.unref();
  if (n3++ < 1) t1.refresh();
  i1.unref();
});
