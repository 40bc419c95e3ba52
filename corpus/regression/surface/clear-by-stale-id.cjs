/*---
format: 1
description: The number of a timer that has fired no longer clears it, even after refresh.
host: node
goal: commonjs
allowed:
  - [fired, fired]
---*/
const t = setTimeout(() => console.log('fired'), 1);
const id = +t;
setTimeout(() => {
  t.refresh();
  clearTimeout(id);
}, 20);
