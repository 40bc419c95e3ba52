/*---
format: 1
description: disposeAsync makes its first disposal inside the call, and awaits each before the
  next.
host: node
since: 24
goal: commonjs
allowed:
  - [first disposal, returned, second disposal, job 1, job 2, disposed, job 3]
---*/
const stack = new AsyncDisposableStack();
stack.defer(() => console.log("second disposal"));
stack.defer(() => console.log("first disposal"));
stack.disposeAsync().then(() => console.log("disposed"));
console.log("returned");
Promise.resolve().then(() => console.log("job 1")).then(() => console.log("job 2")).then(() => console.log("job 3"));
