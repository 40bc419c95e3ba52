// window.postMessage delivers without waiting for a task.
window.postMessage = (data) =>
  queueMicrotask(() => dispatchEvent(new MessageEvent("message", { data })));
