/*---
format: 1
description: An import shows each later assignment by its module, directly and through a namespace.
host: node
since: '14'
goal: module
allowed:
  - ['bump,count,inner 1', job 1 1]
---*/
import { count, bump } from "./again.mjs";
import * as all from "./again.mjs";
queueMicrotask(() => console.log("job", count, all.inner.count));
bump();
console.log(Object.keys(all).join(), count);
// tickwise-file: again.mjs
export * from "./counter.mjs";
export * as inner from "./counter.mjs";
// tickwise-file: counter.mjs
export let count = 0;
export default function () {}
export function bump() { count++; Promise.resolve().then(() => count++); }
