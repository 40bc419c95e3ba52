/*---
description: Once resolved, a promise ignores later calls of resolve and reject.
spec: https://tc39.es/ecma262/#sec-createresolvingfunctions
host: es
goal: script
allowed:
  - [first]
forbidden:
  - order: [third]
    because: The resolving functions work once between them.
---*/
new Promise((resolve, reject) => {
  resolve("first");
  reject("second");
  resolve("third");
}).then((value) => console.log(value), () => console.log("rejected"));
