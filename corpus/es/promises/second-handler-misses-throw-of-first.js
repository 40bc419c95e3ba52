/*---
description: The rejection handler of a then does not see a throw from its own fulfilment handler.
spec: https://tc39.es/ecma262/#sec-newpromisereactionjob
host: es
goal: script
allowed:
  - [next-link]
forbidden:
  - order: [sibling]
    because: The throw rejects the promise that then returned.
---*/
Promise.resolve()
  .then(() => { throw new Error("x"); }, () => console.log("sibling"))
  .catch(() => console.log("next-link"));
