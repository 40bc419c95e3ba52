/*---
format: 1
description: A function of the window throws when it is called as a method of something else.
spec: https://webidl.spec.whatwg.org/#dfn-create-operation-function
host: browser
goal: script
allowed:
  - [queueMicrotask TypeError, requestAnimationFrame TypeError, setTimeout TypeError]
---*/
const clock = { queueMicrotask, requestAnimationFrame, setTimeout };
for (const name in clock) {
  try {
    clock[name](() => console.log("called"));
  } catch (error) {
    console.log(name, error.name);
  }
}
