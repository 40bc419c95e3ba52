/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: module
allowed:
  - [b 1, c 1, h 1, b 2, b 3, d 1, b 4, e, f 1, g, a i, a Error, a z, w 1, a y, x]
---*/
import events from "node:events";
let n1 = 0, n2 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  console.log("a", e1.name || e1);
  Promise.resolve();
});
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("b", i));
const ee1 = new events.EventEmitter();
ee1.once("x", async (v1) => {
  console.log(`c ${v1}`);
  for await (const v2 of [undefined]) {
    console.log(`d ${v1}`);
  }
  console.log("e");
  for await (const v3 of [v1]) {
    console.log(`f ${v3}`);
  }
  console.log("g");
});
Promise.resolve().then(() => ee1.emit("x", 1));
ee1.once("x", (v4) => {
  console.log(`h ${v4}`);
  Promise.reject("i");
});
Promise.resolve().then(() => ee1.emit("x", 1));
const p1 = Promise.reject(new Error("j")).then((v5) => {
  console.log(`k ${v5}`);
  setImmediate(() => console.log("l"));
  const k1 = new MessageChannel();
  k1.port1.once("message", async (v6) => console.log(`m ${v6}`));
  k1.port2.postMessage(1);
  const c1 = new MessageChannel();
  Promise.resolve().then(() => c1.port1.close());
  c1.port1.once("message", () => console.log(`n ${v5}`));
  c1.port2.postMessage(1);
  c1.port1.on("message", () => {
    if (n2++ >= 3) return;
    console.log("o");
  });
  c1.port2.postMessage(2);
  c1.port2.postMessage(4);
});
p1.then((v7) => {
  console.log(`p ${v7}`);
  ee1.emit("x", 3);
  try {
    console.log("q");
    (async () => {
      console.log("r");
      const v8 = await Promise.reject("s");
      console.log(`t ${v8}`);
      return await { then: (resolve1, reject1) => reject1("u") };
    })();
  } catch (e2) {
    console.log("v", e2.name || e2);
  }
});
const k2 = new MessageChannel();
k2.port1.once("message", (v9) => {
  console.log(`w ${v9}`);
  process.once("rejectionHandled", () => console.log("x"));
  const k3 = Promise.reject("y");
  setImmediate(() => k3.catch(() => {}));
});
k2.port2.postMessage(1);
Promise.resolve({ then: (resolve2, reject2) => reject2("z") }).then((v10) => {
  console.log(`aa ${v10}`);
  setImmediate(() => console.log("ab"));
  const ag1 = (async function* () {
    console.log("ac");
    yield 3;
    console.log(`ad ${v10}`);
    const v11 = yield 3;
    console.log(`ae ${v11}`);
  })();
  ag1.next(1).then((step1) => console.log(`af ${step1.value}`, step1.done));
});
