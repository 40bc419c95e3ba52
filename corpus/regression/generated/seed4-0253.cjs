/*---
format: 1
description: A generated program, with every order that Node was made to print.
host: node
goal: commonjs
allowed:
  - [a, a, d 7, c 7, f, l, m, n 2, b, b, e, g, k, h 3, i, j undefined, o, p undefined, q undefined]
---*/
class Sub extends Promise {}
const o1 = {
  count: 0,
  get next() {
    console.log("a");
    setImmediate(() => console.log("b"));
    return ++this.count;
  },
  set next(count) {
    this.count = count;
  },
  reporter() {
    return () => console.log("c", this.count);
  },
};
o1.next += 5;
console.log("d", o1.next);
process.nextTick(o1.reporter());
setImmediate(() => console.log("e"));
process.nextTick(() => console.log("f"));
setImmediate(() => {
  console.log("g");
  const ac1 = new AbortController();
  Promise.resolve().then(() => ac1.abort());
  ac1.signal.addEventListener("abort", async () => {
    for await (const v1 of [3]) {
      console.log(`h ${v1}`);
    }
    console.log("i");
    const v2 = await Promise.resolve();
    console.log(`j ${v2}`);
  });
  queueMicrotask(() => console.log("k"));
});
process.nextTick(() => {
  console.log("l");
  class Sub1 extends Promise {
    then(...handlers) {
      console.log("m");
      return super.then(...handlers);
    }
  }
  Promise.resolve(Sub1.resolve(2)).then((v3) => console.log(`n ${v3}`));
});
setImmediate(() => {
  console.log("o");
  Sub.resolve(Promise.resolve()).then((v4) => console.log(`p ${v4}`)).then((v5) => {
    console.log(`q ${v5}`);
    return undefined;
  });
});
