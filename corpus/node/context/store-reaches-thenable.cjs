/*---
format: 1
description: A thenable is asked in the store of the code that awaits it, and that code resumes
  in it.
host: node
since: 18
goal: commonjs
allowed:
  - [then in a, then in b, resumed in a, resumed in b]
---*/
const scope = new (require('node:async_hooks').AsyncLocalStorage)();
const lazy = { then(settle) { console.log('then in', scope.getStore()); setImmediate(settle); } };
for (const name of ['a', 'b']) scope.run(name, async () => { await lazy; console.log('resumed in', scope.getStore()); });
