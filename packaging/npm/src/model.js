// Asks the model. It is compiled on first use, so that importing the package costs little.
import { inflateSync } from "fflate";
import { instantiate, isOverflow } from "./instance.js";
import { askOnLargeStack } from "./large_stack.js";
import packed from "built:model";

// An instance never gives memory back.
const MOST_BYTES_KEPT = 256 << 20;

export class TickwiseError extends Error {
  name = "TickwiseError";
}

let module;
let instance;

function compile() {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new WebAssembly.Module(inflateSync(bytes));
}

function answerTo(request) {
  module ??= compile();
  instance ??= instantiate(module);
  try {
    const answer = instance.ask(request);
    if (instance.memoryBytes() > MOST_BYTES_KEPT) instance = null;
    return answer;
  } catch (cause) {
    instance = null; // It was stopped in the middle of its work.
    if (!isOverflow(cause)) throw cause;
    const answer = askOnLargeStack(module, request);
    if (answer !== undefined) return answer;
    const message = "the program recurses or nests too deeply for the stack that the model has in this engine";
    throw new TickwiseError(`${request.source.name}: ${message}`, { cause });
  }
}

export function ask(request) {
  const answer = JSON.parse(answerTo(request));
  if (answer.error !== undefined) throw new TickwiseError(answer.error);
  return answer;
}
