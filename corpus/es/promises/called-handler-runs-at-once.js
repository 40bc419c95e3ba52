/*---
description: A call written in place of a handler runs at once, and the value passes through.
spec: https://tc39.es/ecma262/#sec-performpromisethen
host: es
goal: script
allowed:
  - [called, main, value]
forbidden:
  - order: [main, called, undefined]
    because: The argument is evaluated before then is called, and is no function.
---*/
Promise.resolve("value").then(console.log("called")).then((value) => console.log(value));
console.log("main");
