/*---
format: 1
description: A disposal that fails suppresses the earlier failure, and the other resources are
  still disposed of.
host: node
since: 24
goal: commonjs
allowed:
  - [still disposed, SuppressedError disposal body]
---*/
(async () => {
  using last = { [Symbol.dispose]: () => console.log("still disposed") };
  await using failing = { [Symbol.asyncDispose]: () => Promise.reject("disposal") };
  throw "body";
})().catch((error) => console.log(error.name, error.error, error.suppressed));
