/*---
format: 1
description: Resources are disposed of in reverse order, after the result is computed and before
  the caller resumes.
host: node
since: 24
goal: commonjs
allowed:
  - [result, second, first, job, caller]
---*/
const resource = (name) => ({ [Symbol.dispose]: () => console.log(name) });
async function work() {
  using first = resource("first");
  await using second = resource("second");
  return console.log("result");
}
work().then(() => console.log("caller"));
queueMicrotask(() => console.log("job"));
