// queueMicrotask waits for a task, as some polyfills do.
window.queueMicrotask = (callback) => void setTimeout(callback);
