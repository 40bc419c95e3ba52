/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [a, g, l, s, x 1, t, x 2, x 3, x 4]
    exit_code: 1
---*/
queueMicrotask(() => {
  console.log("a");
  setTimeout(() => {
    console.log("b");
    setTimeout((v1) => {
      console.log(`c ${v1}`);
      Promise.resolve(v1);
    }, 10, 1);
  }, 0);
  t1.unref();
  t1.unref();
});
const t1 = setTimeout(() => console.log("d"), 2);
const t2 = setTimeout(() => {
  console.log("e");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("f", i));
}, 10);
queueMicrotask(() => console.log("g"));
t1.unref();
t2.unref();
t1.unref();
setTimeout(() => {
  console.log("h");
  queueMicrotask(() => {
    console.log("i");
    t1.unref();
    queueMicrotask(() => console.log("j"));
  });
  t1.ref();
  queueMicrotask(() => console.log("k"));
  new Promise((resolve1) => setTimeout(resolve1, 5));
}, 10);
t2.unref();
queueMicrotask(() => {
  console.log("l");
  setTimeout(() => console.log("m"), 2);
  setTimeout(() => {}, 1).unref();
});
setTimeout((v2) => {
  console.log(`n ${v2}`);
  queueMicrotask(() => {
    console.log("o");
    queueMicrotask(() => console.log("p"));
  });
}, 0, 1);
const p1 = Promise.any([]).then((v3) => console.log(`q ${v3}`));
p1.then((v4) => {
  console.log(`r ${v4}`);
  Promise.resolve();
});
queueMicrotask(() => {
  console.log("s");
  queueMicrotask(() => {
    console.log("t");
    new Promise((resolve2) => setTimeout(resolve2, 5)).then((v5) => console.log(`u ${v5}`));
  });
  process.once("beforeExit", (v6) => {
    console.log(`v ${v6}`);
    setTimeout(() => console.log("w"), "2");
  });
  t2.unref();
});
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("x", i));
