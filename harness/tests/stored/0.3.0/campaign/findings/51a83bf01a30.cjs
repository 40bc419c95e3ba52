queueMicrotask(() => console.log("a"));
Promise.resolve().then(() => console.log("b"));
