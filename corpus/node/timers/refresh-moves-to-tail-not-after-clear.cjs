/*---
description: >-
  refresh() moves a pending timer to the back of its list and does nothing to a cleared one.
spec: https://nodejs.org/api/timers.html#timeoutrefresh
host: node
goal: commonjs
allowed:
  - [c, a, d]
forbidden:
  - order: [c, a, b, d]
    because: refresh does not undo clearTimeout.
---*/
const a = setTimeout(() => console.log('a'), 5);
const b = setTimeout(() => console.log('b'), 5);
setTimeout(() => console.log('c'), 5);
a.refresh();
clearTimeout(b);
b.refresh();
setTimeout(() => console.log('d'), 5);
