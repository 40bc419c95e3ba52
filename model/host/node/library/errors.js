// Stands for internal/errors. Evaluating that takes longer than most programs, so it is put off
// until one of its errors is made.
const { ReflectApply, ReflectConstruct, SymbolHasInstance, ObjectDefineProperty } = primordials;

let full;
const inFull = () => (full ??= require('internal/errors in full'));

// `find` gives the real class. Its variants hang from it, by the names of their own base classes.
function lazyClass(find) {
  function NodeError(...args) {
    const error = ReflectConstruct(find(), args);
    const heading = error.toString();
    ObjectDefineProperty(error, 'stack', {
      value: heading + require.frames,
      writable: true,
      configurable: true,
    });
    return error;
  }
  return new require.globals.Proxy(NodeError, {
    get: (_, key) =>
      key === SymbolHasInstance
        ? (value) => full !== undefined && value instanceof find()
        : lazyClass(() => find()[key]),
  });
}

module.exports = {
  codes: new require.globals.Proxy({}, { get: (_, code) => lazyClass(() => inFull().codes[code]) }),
  AbortError: lazyClass(() => inFull().AbortError),
  aggregateTwoErrors: (inner, outer) =>
    inner && outer && inner !== outer ? inFull().aggregateTwoErrors(inner, outer) : inner || outer,
  hideStackFrames(check) {
    const wrapper = (...args) => ReflectApply(check, undefined, args);
    wrapper.withoutStackTrace = check;
    return wrapper;
  },
};
