// No microtask runs between two callbacks of one frame.
const request = requestAnimationFrame;
const waiting = new Map();
let lastHandle = 0;

function runFrame(time) {
  for (const [handle, callback] of [...waiting]) {
    try {
      if (waiting.delete(handle)) callback(time);
    } catch (error) {
      reportError(error);
    }
  }
}

window.requestAnimationFrame = (callback) => {
  if (waiting.size === 0) request(runFrame);
  waiting.set(++lastHandle, callback);
  return lastHandle;
};
window.cancelAnimationFrame = (handle) => void waiting.delete(handle);
