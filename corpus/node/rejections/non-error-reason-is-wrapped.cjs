/*---
description: A reason that is no error is wrapped before it is raised.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/process/promises.js
host: node
goal: commonjs
allowed:
  - [ERR_UNHANDLED_REJECTION]
forbidden:
  - order: [text]
    because: Only an error is raised as it is.
---*/
process.on("uncaughtException", (error) => console.log(error.code || error));
Promise.reject("text");
