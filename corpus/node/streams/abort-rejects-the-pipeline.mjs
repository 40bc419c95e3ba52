/*---
format: 1
description: An abort destroys every stream of a pipeline, and closes its generator.
host: node
since: '26'
goal: module
allowed:
  - ['1', finally, finished ABORT_ERR, AbortError, '[ 4, 6 ] ab']
---*/
import { pipeline, finished } from "node:stream/promises";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
const controller = new AbortController();
async function* source() { try { yield 1; yield 2; } finally { console.log("finally"); } }
const stream = Readable.from(source());
finished(stream).catch((error) => console.log("finished", error.code));
await pipeline(stream, async (items) => { for await (const item of items) { console.log(item); controller.abort(); } }, { signal: controller.signal }).catch((error) => console.log(error.name));
console.log(await Readable.from([1, 2, 3]).map((x) => x * 2).filter((x) => x > 2).toArray(), await text(Readable.from(["a", "b"])));
