// A planted fault: queueMicrotask runs its callback one job late.
const queue = queueMicrotask;
globalThis.queueMicrotask = (callback) => queue(() => queue(callback));
