/*---
description: Microtasks that fan out run level by level.
spec: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
host: es
goal: script
allowed:
  - [n, nl, nr, nll, nlr, nrl, nrr]
forbidden:
  - order: [n, nl, nll, nlr, nr, nrl, nrr]
    because: Depth first is the order of calls, not of a queue.
---*/
function visit(path) {
  console.log(path);
  if (path.length === 3) return;
  queueMicrotask(() => visit(path + "l"));
  queueMicrotask(() => visit(path + "r"));
}
visit("n");
