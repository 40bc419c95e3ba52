/*---
format: 1
description: A page has neither setImmediate nor process.nextTick.
spec: https://html.spec.whatwg.org/#the-window-object
host: browser
goal: script
allowed:
  - [ReferenceError, undefined]
forbidden:
  - order: [undefined, immediate]
    because: setImmediate is Node's alone.
---*/
try {
  setImmediate(() => console.log("immediate"));
} catch (error) {
  console.log(error.name);
}
console.log(typeof process);
