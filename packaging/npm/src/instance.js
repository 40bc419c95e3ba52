// One instance of the WebAssembly module. wasm/entry.cpp is its other side.
import { lookUp } from "./files.js";

const NOT_SUPPORTED = 52; // WASI's ENOSYS

// UTF-8 has no form for half a surrogate pair.
const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value);

// Of the engine's stack. Firefox has an error of its own for it.
export const isOverflow = (error) => error instanceof RangeError || error.name === "InternalError";

export function instantiate(module) {
  let source;
  // The model does no I/O, but its C library imports some all the same.
  const imports = {};
  for (const { module: space, name } of WebAssembly.Module.imports(module)) {
    (imports[space] ??= {})[name] = () => NOT_SUPPORTED;
  }
  imports.env.look_up = (address, size) => send(lookUp(source, textAt(address, size)));
  const { exports } = new WebAssembly.Instance(module, imports);
  exports._initialize();

  // Addresses come as signed numbers, and memory may have grown since the last call.
  const bytesAt = (address, size) => new Uint8Array(exports.memory.buffer, address >>> 0, size >>> 0);
  const textAt = (address, size) => new TextDecoder().decode(bytesAt(address, size));

  function send(message) {
    const bytes = new TextEncoder().encode(JSON.stringify(message, wellFormed));
    bytesAt(exports.make_room(bytes.length), bytes.length).set(bytes);
  }

  return {
    // Gives the text of the answer's JSON.
    ask(request) {
      source = request.source;
      send(request);
      return textAt(exports.answer(), exports.answer_size());
    },
    memoryBytes: () => exports.memory.buffer.byteLength,
  };
}
