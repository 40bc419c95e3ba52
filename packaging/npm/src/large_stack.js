// The model recurses as deep as a program makes it, which can be more than an engine's usual stack
// holds. The native build then starts over on a thread with a larger one, and so does this.
import workerSource from "built:large_stack_worker.js";

const STACK_MEGABYTES = 256;
const MOST_MILLISECONDS_TO_START = 60_000;

// Gives nothing if there is no such thread, or its stack is too small as well.
export function askOnLargeStack(module, request) {
  // Unlike an import, this means nothing to a bundler that builds for browsers.
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (!threads) return undefined;
  const { MessageChannel, Worker, receiveMessageOnPort } = threads;
  const { port1, port2: port } = new MessageChannel();
  const [started, finished] = [0, 1].map(() => new Int32Array(new SharedArrayBuffer(4)));
  const worker = new Worker(workerSource, {
    eval: true,
    execArgv: [],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    workerData: { module, request, port, started, finished },
    transferList: [port],
  });
  worker.unref();
  try {
    if (Atomics.wait(started, 0, 0, MOST_MILLISECONDS_TO_START) === "timed-out") {
      throw new Error("tickwise could not start a worker thread");
    }
    Atomics.wait(finished, 0, 0);
    return receiveMessageOnPort(port1)?.message;
  } finally {
    port1.close();
    worker.terminate();
  }
}
