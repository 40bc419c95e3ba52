/*---
format: 1
description: A thenable that resolves with a promise makes an await take the jobs for adopting
  both.
host: node
since: 12
goal: commonjs
allowed:
  - [b 1, b 2, b 3, a]
forbidden:
  - order: [b 1, b 2, a, b 3]
    because: This is the deviation of bun 1.5.0.
---*/
(async () => {
  await { then: (resolve1) => resolve1(Promise.resolve()) };
  console.log("a");
})();
for (let i = 1, p = Promise.resolve(); i <= 3; i++) p = p.then(() => console.log("b", i));
