/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [b, d, k, l, e, a 1, p, f, a 2, ab undefined true, a 3, a 4, c undefined, g, ac, m 1, n undefined
      true, o undefined]
  - [b, d, k, l, e, a 1, p, f, a 2, ab undefined true, a 3, a 4, m 1, n undefined true, c undefined,
    g, ac, o undefined]
---*/
const events = require("events");
const timers = require("timers/promises");
for (let i = 1, p = Promise.resolve(); i <= 4; i++) p = p.then(() => console.log("a", i));
(async () => {
  console.log("b");
  const v1 = await timers.setImmediate(Promise.resolve());
  console.log(`c ${v1}`);
})();
process.nextTick(() => {
  console.log("d");
  process.nextTick(() => {
    console.log("e");
    queueMicrotask(() => console.log("f"));
  });
  setImmediate(() => {
    console.log("g");
    clearImmediate(i1);
  });
});
const i1 = setImmediate(() => {
  console.log("h");
  const ee1 = new events.EventEmitter();
  ee1.once("x", (v2) => console.log(`i ${v2}`));
  setImmediate(() => ee1.emit("x", 1));
  ee1.removeAllListeners("x");
  const d1 = Promise.withResolvers();
  queueMicrotask(() => d1.resolve(1));
  d1.promise.then((v3) => console.log(`j ${v3}`));
});
clearImmediate(i1);
process.nextTick(() => {
  console.log("k");
  const ag1 = (async function* () {
    console.log("l");
    const v4 = yield timers.setTimeout(2, 1);
    console.log(`m ${v4}`);
  })();
  ag1.next().then(() => {});
  ag1.next(1).then(async (step1) => {
    console.log(`n ${step1.value}`, step1.done);
    const v5 = await timers.scheduler.yield();
    console.log(`o ${v5}`);
  });
});
const et1 = new EventTarget();
et1.dispatchEvent(new Event("x"));
et1.addEventListener("x", () => {
  console.log("p");
  return 2;
}, { once: true });
Promise.resolve().then(() => et1.dispatchEvent(new Event("x")));
const ag2 = (async function* () {
  console.log("q");
  const v6 = yield 1;
  console.log(`r ${v6}`);
  const v8 = yield* [undefined, 1, undefined];
  console.log(`s ${v6}`);
  (async () => {
    console.log("t");
    return await Promise.resolve();
  })();
  const ag3 = (async function* () {
    console.log("u");
    const v7 = yield 2;
    console.log(`v ${v7}`);
  })();
  ag3.next().then((step2) => console.log(`w ${step2.value}`, step2.done));
  ag3.next(1).then(async () => {
    await Promise.resolve();
    console.log(`x ${v8}`);
  });
  ag3.next().then((step3) => console.log(`y ${step3.value}`, step3.done));
})();
ag2.return(Promise.reject("z")).then((step4) => console.log(`aa ${step4.value}`, step4.done), () => timers.scheduler.yield());
ag2.next(1).then((step5) => {
  console.log(`ab ${step5.value}`, step5.done);
  et1.addEventListener("x", () => console.log("ac"), { once: true });
  setImmediate(() => et1.dispatchEvent(new Event("x")));
});
