/*---
format: 1
description: yield* passes on the very object that the delegate's return gives, if that is not
  done.
host: node
goal: commonjs
allowed:
  - [a false, b undefined]
forbidden:
  - order: [a false, b false]
    because: This is the deviation of bun 1.5.0.
---*/
const g1 = (function* () {
  yield* {
    left: 1,
    [Symbol.iterator]() {
      return this;
    },
    next() {
      return { done: this.left-- <= 0, value: 1 };
    },
    return() {
      return {};
    },
  };
})();
console.log("a", g1.next().done);
console.log("b", g1.return(2).done);
