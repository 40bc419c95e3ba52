// The other side of large_stack.js, which waits for this thread and so cannot hear its errors.
import { instantiate, isOverflow } from "./instance.js";

const { module, request, port, started, finished } = process.getBuiltinModule("node:worker_threads").workerData;

function signal(flag) {
  Atomics.store(flag, 0, 1);
  Atomics.notify(flag, 0);
}

signal(started);
try {
  port.postMessage(instantiate(module).ask(request));
} catch (error) {
  if (!isOverflow(error)) port.postMessage(JSON.stringify({ error: `${request.source.name}: ${error}` }));
} finally {
  signal(finished);
}
