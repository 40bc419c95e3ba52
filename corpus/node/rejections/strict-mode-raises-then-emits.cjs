/*---
description: In the strict mode a rejection is raised first, and its event is emitted afterwards.
spec: https://nodejs.org/api/cli.html#--unhandled-rejectionsmode
host: node
goal: commonjs
flags: [--unhandled-rejections=strict]
allowed:
  - [exception, rejection]
forbidden:
  - order: [rejection]
    because: In this mode the listener does not prevent the exception.
---*/
process.on("uncaughtException", () => console.log("exception"));
process.on("unhandledRejection", () => console.log("rejection"));
Promise.reject(new Error("x"));
