/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - order: [f, ac, r g, u, ag 1, w v, ag 2]
    exit_code: 1
---*/
import timers from "node:timers/promises";
let n1 = 0, n2 = 0, n3 = 0;
const k1 = new MessageChannel();
k1.port1.once("message", (v1) => {
  console.log(`a ${v1}`);
  (async () => {
    console.log("b");
    for await (const v2 of timers.setInterval(3, 1)) {
      if (n1++ >= 1) break;
      console.log(`c ${v1}`);
    }
    console.log("d");
  })();
});
k1.port2.postMessage(1);
const t1 = setTimeout(() => console.log("e"), 1);
console.log("f");
if (n2++ < 2) t1.refresh();
Promise.reject("g").then((v3) => {
  console.log(`h ${v3}`);
  const ag1 = (async function* () {
    const v5 = yield* (async function* () {
      console.log("i");
      const v4 = yield* [v3, undefined];
      console.log(`j ${v3}`);
      yield new Promise((resolve1) => setTimeout(resolve1, 3));
      console.log(`k ${v4}`);
    })();
    console.log(`l ${v5}`);
  })();
  ag1.next().then(async (step1) => {
    console.log(`m ${step1.value}`, step1.done);
    for await (const v6 of timers.setInterval(1, 1)) {
      if (n3++ >= 2) break;
      console.log(`n ${v3}`);
    }
    console.log("o");
  });
  ag1.next(1).then((step2) => console.log(`p ${step2.value}`, step2.done));
  ag1.next(1).then(async (step3) => {
    console.log(`q ${step3.value}`, step3.done);
    return await undefined;
  });
}, (e1) => console.log("r", e1.name || e1));
process.once("beforeExit", (v7) => {
  console.log(`s ${v7}`);
  setTimeout(async () => console.log("t"), 1);
});
queueMicrotask(() => {
  console.log("u");
  clearInterval(t2);
  const p1 = Promise.reject("v");
  p1.catch((e2) => console.log("w", e2.name || e2));
  p1.then((v8) => console.log(`x ${v8}`));
  p1.then(async (v9) => {
    console.log(`y ${v9}`);
    const v10 = await v9;
    console.log(`z ${v10}`);
    for await (const v11 of [3, 3, v9]) {
      console.log(`aa ${v9}`);
    }
    console.log("ab");
  });
});
clearTimeout(t1);
console.log("ac");
const t2 = setTimeout(() => console.log("ad"), 1);
const k2 = Date.now() + 2;
while (Date.now() < k2) {}
const c1 = new MessageChannel();
Promise.resolve().then(() => c1.port1.close());
c1.port1.once("message", (v12) => console.log(`ae ${v12}`));
c1.port2.postMessage(1);
c1.port1.once("message", (v13) => console.log(`af ${v13}`));
c1.port2.postMessage(1);
(async () => {
  for (let i = 1; i <= 2; i++) console.log("ag", await i);
})();
