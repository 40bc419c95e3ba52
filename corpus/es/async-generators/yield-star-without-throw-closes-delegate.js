/*---
description: A throw sent to a delegate that has no throw method closes it and raises a TypeError.
spec: https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
host: es
goal: script
allowed:
  - [closed, TypeError]
forbidden:
  - order: [RangeError]
    because: The delegate broke the protocol, and is given the chance to clean up.
---*/
const delegate = {
  [Symbol.asyncIterator]() { return this; },
  next: () => ({ done: false }),
  return() { console.log("closed"); return {}; },
};
const iterator = (async function* () { yield* delegate; })();
iterator.next();
iterator.throw(new RangeError("x")).catch((error) => console.log(error.name));
