// A MutationObserver's callback runs one microtask later than it should.
window.MutationObserver = class extends MutationObserver {
  constructor(callback) {
    super((...values) => queueMicrotask(() => callback(...values)));
  }
};
