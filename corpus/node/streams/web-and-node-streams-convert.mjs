/*---
format: 1
description: Node's streams and web streams can be turned into each other, and bytes can be read
  into a buffer.
host: node
since: '26.10'
until: '26.10'
goal: module
allowed:
  - [ab, 'Uint8Array(2) [ 1, 2 ]', '1', close]
---*/
import { Readable } from "node:stream";
for await (const chunk of Readable.toWeb(Readable.from([Buffer.from("ab")], { objectMode: false })).pipeThrough(new TextDecoderStream())) console.log(chunk);
Readable.fromWeb(ReadableStream.from([1]), { objectMode: true }).on("data", console.log).on("close", () => console.log("close"));
const bytes = new ReadableStream({ type: "bytes", start(out) { out.enqueue(new Uint8Array([1, 2, 3])); out.close(); } });
console.log((await bytes.getReader({ mode: "byob" }).read(new Uint8Array(2))).value);
