/*---
description: When every input rejects, Promise.any lists the reasons in input order.
spec: https://tc39.es/ecma262/#sec-performpromiseany
host: es
goal: script
allowed:
  - [AggregateError, sf]
forbidden:
  - order: [AggregateError, fs]
    because: Each reason is stored at its input's index.
---*/
const slow = Promise.resolve().then(() => { throw "s"; });
Promise.any([slow, Promise.reject("f")]).catch((error) => {
  console.log(error.name);
  console.log(error.errors.join(""));
});
