/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - order: [g, q]
    exit_code: 1
---*/
let n1 = 0, n2 = 0;
process.on("unhandledRejection", (e1) => {
  if (n1++ >= 4) return;
  setImmediate(() => console.log("a"));
});
for (let i = 1, p = Promise.resolve(); i <= 2; i++) p = p.then(() => console.log("b", i));
setImmediate(() => {
  console.log("c");
  process.nextTick(() => {
    console.log("d");
    process.nextTick(function () {
      console.log("e");
    });
  });
  clearImmediate(i1);
  setImmediate(() => console.log("f"));
  setImmediate(function () {});
});
const p1 = Object.assign(Promise.resolve(1), {
  then(...handlers) {
    console.log("g");
    return Promise.prototype.then.apply(this, handlers);
  },
});
p1.then((v1) => console.log(`h ${v1}`));
const i1 = setImmediate(() => {
  console.log("i");
  process.once("unhandledRejection", (reason, promise) => promise.catch((e2) => console.log("j", e2.name || e2)));
});
process.once("rejectionHandled", () => {
  console.log("k");
  process.nextTick(function () {
    console.log("l");
    process.nextTick(() => console.log("m"));
  });
  throw "n";
});
const k1 = Promise.reject("o");
setTimeout(() => k1.catch(() => {}));
Promise.reject("p");
process.nextTick(() => {
  console.log("q");
  const t1 = setTimeout(function () {
    console.log("r");
    process.nextTick(() => {
      console.log("s");
      clearTimeout(t1);
    });
    const t2 = setInterval(() => {
      if (++n2 >= 3) clearInterval(t2);
      setImmediate(() => console.log("t"));
    }, 1);
  }, 10);
  throw new Error("u");
});
