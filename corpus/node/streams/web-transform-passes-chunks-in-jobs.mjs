/*---
format: 1
description: Chunks pass through web streams in jobs alone.
host: node
since: '26.10'
until: '26.10'
goal: module
allowed:
  - ['2', '4', 'Invalid state: ReadableStream is locked', tick, immediate]
---*/
setImmediate(() => console.log("immediate"));
const doubled = ReadableStream.from([1, 2]).pipeThrough(new TransformStream({ transform: (x, out) => out.enqueue(x * 2) }));
process.nextTick(() => console.log("tick"));
for await (const item of doubled) console.log(item);
try { doubled.getReader(); doubled.getReader(); } catch (error) { console.log(error.message); }
