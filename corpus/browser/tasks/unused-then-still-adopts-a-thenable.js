/*---
format: 1
description: A thenable that a handler returns is called, even if nothing uses the promise that
  then gave.
spec: https://tc39.es/ecma262/#sec-promise-resolve-functions
host: browser
goal: script
allowed:
  - [handler, then]
forbidden:
  - order: [handler]
    because: The promise is resolved whether or not anything looks at it.
---*/
Promise.resolve().then(() => {
  console.log("handler");
  return { then: () => console.log("then") };
});
