/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [k, l, o, v, m, n 2, f, g 1, g 2, g 3, g 4, i, h, ab, j, p 1, q, r 1, r 2, t 1, s undefined,
    r 3, u, aa, j, w, x 1, x 1, x 3, y, z undefined, a 0, b, c 0, d 3, e]
---*/
let n1 = 0;
process.once("beforeExit", (v1) => {
  console.log(`a ${v1}`);
  queueMicrotask(async () => {
    console.log("b");
    const v2 = await 3;
    console.log(`c ${v1}`);
    await v2;
    console.log(`d ${v2}`);
  });
  setImmediate(() => console.log("e"));
});
setImmediate(() => {
  console.log("f");
  (async () => {
    for (let i = 1; i <= 4; i++) console.log("g", await i);
  })();
});
const et1 = new EventTarget();
et1.addEventListener("x", () => console.log("h"), { once: true });
setImmediate(() => {
  console.log("i");
  et1.addEventListener("x", () => {
    if (n1++ >= 2) return;
    console.log("j");
  });
  et1.dispatchEvent(new Event("x"));
});
queueMicrotask(() => {
  console.log("k");
  try {
    console.log("l");
    class Sub1 extends Promise {
      then(...handlers) {
        console.log("m");
        return super.then(...handlers);
      }
    }
    Promise.resolve(Sub1.resolve(2)).then((v3) => console.log(`n ${v3}`));
  } finally {
    console.log("o");
  }
});
setImmediate(async (v4) => {
  console.log(`p ${v4}`);
  for await (const v5 of (async function* () {
    console.log("q");
    for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("r", i));
    const v6 = yield Promise.resolve();
    console.log(`s ${v6}`);
  })()) {
    console.log(`t ${v4}`);
  }
  console.log("u");
}, 1);
queueMicrotask(() => {
  console.log("v");
  setImmediate(async () => {
    console.log("w");
    for await (const v7 of [1, 1, 3]) {
      console.log(`x ${v7}`);
    }
    console.log("y");
    const v8 = await await new Promise((resolve1) => setTimeout(resolve1, 5));
    console.log(`z ${v8}`);
  });
});
setImmediate(() => console.log("aa"));
et1.addEventListener("x", () => console.log("ab"), { once: true });
setImmediate(() => et1.dispatchEvent(new Event("x")));
