/*---
description: >-
  When return is given a rejected promise during a yield*, V8 calls the delegate's next with the
  reason, where the specification calls its throw.
spec: https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption
host: node
goal: commonjs
allowed:
  - [next-undefined, next-reason]
---*/
const delegate = {
  [Symbol.asyncIterator]() { return this; },
  next(value) { console.log("next-" + value); return { done: false }; },
  throw(value) { console.log("throw-" + value); return { done: false }; },
};
const generator = (async function* () { yield* delegate; })();
generator.next();
generator.return(Promise.reject("reason")).catch(() => console.log("rejected"));
