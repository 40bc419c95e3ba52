/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [a, s, w 1, d, d, j i, d, b 1, c undefined, e, b 2, d, m 3, b 3, b 4]
    exit_code: 1
---*/
const timers = require("timers/promises");
process.nextTick(async () => {
  console.log("a");
  for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("b", i));
  const v1 = await Promise.resolve();
  console.log(`c ${v1}`);
});
class Sub1 extends Promise {
  then(...handlers) {
    console.log("d");
    return super.then(...handlers);
  }
}
Promise.resolve(Sub1.resolve(Sub1.resolve(new Promise((resolve1) => setTimeout(resolve1, 1))))).then(() => {});
Promise.resolve(Sub1.resolve({ then: (resolve2) => Promise.resolve().then(() => resolve2(Sub1.resolve((async () => {
  console.log("e");
  return await await timers.setTimeout(1, 1);
})()))) })).then((v2) => {
  console.log(`f ${v2}`);
  setTimeout(() => {
    console.log("g");
    setTimeout(async () => console.log("h"), "2");
  }, 5);
});
const p1 = Promise.reject("i");
p1.catch((e1) => {
  console.log("j", e1.name || e1);
  setImmediate(() => console.log("k"));
});
p1.then(() => {});
p1.then((v3) => console.log(`l ${v3}`));
Promise.resolve(Sub1.resolve(3)).then((v4) => {
  console.log(`m ${v4}`);
  return undefined;
});
Sub1.resolve(3);
const i1 = setImmediate(() => {
  console.log("n");
  process.once("beforeExit", (v5) => console.log(`o ${v5}`));
  setTimeout(() => {
    console.log("p");
    class Sub2 extends Promise {
      static get [Symbol.species]() {
        console.log("q");
        return this;
      }
    }
    Promise.resolve(Sub2.resolve(1)).then(async (v6) => console.log(`r ${v6}`));
  }, 0);
});
process.nextTick(() => {
  console.log("s");
  i1.unref();
  new Promise((resolve3) => setTimeout(resolve3, 2)).catch((e2) => {
    console.log("t", e2.name || e2);
    setImmediate(() => console.log("u"));
    setTimeout(async () => console.log("v"), 0);
  });
});
process.nextTick((v7) => console.log(`w ${v7}`), 1);
const c1 = new MessageChannel();
Promise.resolve().then(() => c1.port1.close());
c1.port1.once("message", async (v8) => {
  console.log(`x ${v8}`);
  setImmediate(function turn(i = 1) {
    console.log("y", i);
    if (i < 5) setImmediate(turn, i + 1);
  });
  for await (const v9 of [2, 3]) {
    console.log(`z ${v9}`);
  }
  console.log("aa");
  for await (const v10 of [v8, v8]) {
    console.log(`ab ${v8}`);
  }
  console.log("ac");
});
c1.port2.postMessage(1);
c1.port1.once("message", (v11) => {
  console.log(`ad ${v11}`);
  async function f1() {
    console.log("ae");
    for await (const v12 of [undefined]) {
      console.log(`af ${v12}`);
    }
    console.log("ag");
  }
  f1();
});
c1.port2.postMessage(1);
