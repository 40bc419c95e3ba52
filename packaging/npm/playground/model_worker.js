// The model in a worker, so that the page stays alive and a long search can be stopped.
import source from "built:worker.js";

// From a blob, as a page that is opened from a file may not load a worker from another.
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

export class ModelWorker {
  #worker;
  #waiting = []; // in the order of asking

  // Gives `{ answer }` or `{ error }`, or nothing if it is stopped first.
  ask(request) {
    this.#worker ??= this.#start();
    this.#worker.postMessage(request);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  get isBusy() {
    return this.#waiting.length > 0;
  }

  stop(reply) {
    if (!this.isBusy) return;
    this.#worker.terminate();
    this.#worker.onmessage = null;
    this.#worker = null;
    for (const resolve of this.#waiting.splice(0)) resolve(reply);
  }

  #start() {
    const worker = new Worker(address);
    worker.onmessage = ({ data }) => this.#waiting.shift()(data);
    worker.onerror = ({ message }) => this.stop({ error: message ?? "the model could not start" });
    return worker;
  }
}
