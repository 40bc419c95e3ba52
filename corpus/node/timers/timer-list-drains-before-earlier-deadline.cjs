/*---
description: >-
  An overdue duration list is emptied in one go, even past another list's earlier deadline.
spec: https://github.com/nodejs/node/blob/v26.x/lib/internal/timers.js
host: node
goal: commonjs
allowed:
  - [long-1, long-2, short]
forbidden:
  - order: [long-1, short, long-2]
    because: Lists are ordered by deadline; timers are not.
---*/
const spin = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
setTimeout(() => console.log('long-1'), 10);
spin(9);
setTimeout(() => console.log('short'), 4);
setTimeout(() => console.log('long-2'), 10);
spin(13);
