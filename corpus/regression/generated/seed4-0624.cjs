/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [c, c, g, c, c, u, c, a 1, b undefined, a 2, a 3, j undefined, a 4, a 5, a 6, k 1, i h, l,
    p, m 1, n undefined, q 3, m 2, m 3, m 4, r, s 1, t 1, v 1, v 2, w, x undefined, o, y]
  - [c, c, g, c, c, u, c, a 1, b undefined, a 2, a 3, j undefined, a 4, a 5, a 6, k 1, i h, l,
    p, m 1, n undefined, q 3, m 2, m 3, m 4, r, s 1, t 1, v 1, v 2, w, x undefined, y, o]
---*/
const events = require("events");
for (let i = 1, p = Promise.resolve(); i <= 6; i++) p = p.then(() => console.log("a", i));
const p2 = Promise.resolve(undefined).then((v1) => {
  console.log(`b ${v1}`);
  return Promise.resolve();
});
const f1 = () => {
  console.log("c");
  try {
    const ee1 = new events.EventEmitter();
    ee1.emit("x", 3);
    return 2;
  } catch (e1) {
    console.log("d", e1.name || e1);
    try {
      process.nextTick(() => console.log("e"));
    } catch (e2) {
      console.log("f", e2.name || e2);
    }
  }
};
f1();
f1();
new Promise((resolve1, reject1) => {
  console.log("g");
  setTimeout(() => reject1("h"));
}).then(f1, (e3) => console.log("i", e3.name || e3));
const p1 = new Promise((resolve2) => resolve2(Promise.resolve())).then(function (v2) {
  console.log(`j ${v2}`);
  process.nextTick((v3) => console.log(`k ${v3}`), 1);
});
setTimeout(() => {
  console.log("l");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("m", i));
  p1.then(function (v4) {
    console.log(`n ${v4}`);
    setTimeout(() => {
      console.log("o");
      clearInterval(t1);
    }, 5);
  });
  (async () => {
    console.log("p");
    const v5 = await 3;
    console.log(`q ${v5}`);
  })();
}, 1.9);
f1();
const t1 = setTimeout(async () => {
  console.log("r");
  const v6 = await 1;
  console.log(`s ${v6}`);
  clearTimeout(t1);
  p2.then(() => {
    console.log(`t ${v6}`);
    return 2;
  });
}, 1);
f1();
process.nextTick(() => {
  console.log("u");
  setTimeout(() => {
    for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("v", i));
  }, 1, 1);
  f1();
  setTimeout(async () => {
    console.log("w");
    const v7 = await Promise.resolve();
    console.log(`x ${v7}`);
    setTimeout(() => console.log("y"), 1);
  }, 5).unref();
});
