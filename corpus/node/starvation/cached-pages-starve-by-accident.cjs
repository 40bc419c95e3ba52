/*---
description: Recursion over promises that are already settled never reaches the loop.
spec: https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
host: node
goal: commonjs
allowed:
  - [page-1, page-2, page-3, done, imm]
forbidden:
  - order: [page-1, imm, page-2, page-3, done]
    because: An await reaches the loop only if the promise needs the loop to settle.
---*/
const fetchPage = async (n) => ({ n, more: n < 3 });
async function loadFrom(n) {
  const page = await fetchPage(n);
  console.log("page-" + page.n);
  if (page.more) return loadFrom(n + 1);
}
setImmediate(() => console.log("imm"));
loadFrom(1).then(() => console.log("done"));
