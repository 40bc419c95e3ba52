/*---
description: A catch handler that returns fulfils the next link.
spec: https://tc39.es/ecma262/#sec-promise.prototype.catch
host: es
goal: script
allowed:
  - [caught, resumed]
forbidden:
  - order: [caught, still-rejected]
    because: Handling a rejection ends it.
---*/
Promise.reject().then(() => console.log("skipped")).catch(() => console.log("caught")).then(() => console.log("resumed"), () => console.log("still-rejected"));
