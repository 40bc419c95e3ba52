/*---
format: 1
description: Given an aborted signal, readFile calls back inside the call, and its promise form
  rejects at once.
host: node
since: 18
goal: commonjs
allowed:
  - [callback AbortError, returned, promise AbortError]
---*/
const fs = require("node:fs");
const signal = AbortSignal.abort();
fs.promises.readFile(__filename, { signal }).catch((error) => console.log("promise", error.name));
fs.readFile(__filename, { signal }, (error) => console.log("callback", error.name));
console.log("returned");
