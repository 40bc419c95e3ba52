/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [b, h, j, k, l, m, a 1, c undefined, s, a 2, d undefined, e undefined, i undefined, v 1, x
      1, w 1, y 1, y 1, y 1, z, aa undefined, t, l, m, u, f, p undefined, n undefined, p 2, o
      undefined, q, r, p undefined, n undefined, p 2, o undefined, q, r, g]
  - [b, h, j, k, l, m, a 1, c undefined, s, a 2, d undefined, e undefined, i undefined, v 1, x
      1, w 1, y 1, y 1, y 1, z, aa undefined, t, l, m, u, f, p undefined, n undefined, p 2, o
      undefined, q, r, g, p undefined, n undefined, p 2, o undefined, q, r]
  - [b, h, j, k, l, m, a 1, c undefined, s, a 2, d undefined, e undefined, i undefined, v 1, x
      1, w 1, y 1, y 1, y 1, z, aa undefined, p undefined, n undefined, p 2, o undefined, q, r,
    t, l, m, u, f, g, p undefined, n undefined, p 2, o undefined, q, r]
  - [b, h, j, k, l, m, a 1, c undefined, s, a 2, d undefined, e undefined, i undefined, v 1, x
      1, w 1, y 1, y 1, y 1, z, aa undefined, p undefined, n undefined, p 2, o undefined, q, r,
    t, l, m, u, f, p undefined, n undefined, p 2, o undefined, q, r, g]
  - [b, h, j, k, l, m, a 1, c undefined, s, a 2, d undefined, e undefined, i undefined, v 1, x
      1, w 1, y 1, y 1, y 1, z, aa undefined, p undefined, n undefined, p 2, o undefined, q, r,
    g, t, l, m, u, f, p undefined, n undefined, p 2, o undefined, q, r]
---*/
import events from "node:events";
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("a", i));
const p1 = (async () => {
  console.log("b");
  const v1 = await undefined;
  console.log(`c ${v1}`);
})().then((v2) => console.log(`d ${v2}`)).then((v3) => console.log(`e ${v3}`));
const d1 = Promise.withResolvers();
queueMicrotask(() => d1.resolve(1));
d1.promise.then(() => {
  setImmediate(async () => console.log("f"));
  setTimeout(() => console.log("g"), "2");
});
try {
  console.log("h");
  try {
    p1.then((v4) => console.log(`i ${v4}`));
  } finally {
    console.log("j");
  }
} finally {
  console.log("k");
}
async function f1() {
  console.log("l");
  for await (const v5 of (function* () {
    console.log("m");
    const v6 = yield new Promise((resolve1) => setTimeout(resolve1, 1));
    console.log(`n ${v6}`);
    const v7 = yield* [2];
    console.log(`o ${v7}`);
  })()) {
    console.log(`p ${v5}`);
  }
  console.log("q");
  queueMicrotask(() => console.log("r"));
}
f1();
p1;
setImmediate(() => {});
queueMicrotask(() => {
  console.log("s");
  setImmediate(() => {
    console.log("t");
    f1();
    (async () => {
      console.log("u");
      return await new Promise((resolve2) => setTimeout(resolve2, 0));
    })();
    queueMicrotask(() => {
      const ee1 = new events.EventEmitter();
      ee1.once("x", () => {});
      process.nextTick(() => ee1.emit("x", 1));
    });
  });
  const ee2 = new events.EventEmitter();
  ee2.once("x", (v8) => console.log(`v ${v8}`));
  process.nextTick(() => ee2.emit("x", 1));
  events.once(ee2, "x").then((v9) => console.log(`w ${v9}`));
  setImmediate(() => ee2.emit("x", 4));
  ee2.once("x", async (v10) => {
    console.log(`x ${v10}`);
    for await (const v11 of [v10, v10, 3]) {
      console.log(`y ${v10}`);
    }
    console.log("z");
    const v12 = await Promise.resolve();
    console.log(`aa ${v12}`);
  });
  process.nextTick(() => ee2.emit("x", 1));
});
