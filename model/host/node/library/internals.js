// What Node's stream modules require of the rest of Node, on top of the model's own built-ins.
// Any name that is not given here is a function that ends the run as unsupported.
const { ObjectDefineProperty, ObjectFreeze, ReflectApply, Symbol, SymbolFor } = primordials;
const { absent, globals } = require;

const nothing = () => {};
const never = () => false;
const record = (properties) => ObjectFreeze({ __proto__: null, ...properties });
const typedArrayName = (value) => primordials.TypedArrayPrototypeGetSymbolToStringTag(value);

function isArrayBuffer(value) {
  try {
    return primordials.ArrayBufferPrototypeGetByteLength(value) >= 0;
  } catch {
    return false;
  }
}

function once(callback) {
  let wasCalled = false;
  return function (...args) {
    if (wasCalled) return undefined;
    wasCalled = true;
    return ReflectApply(callback, this, args);
  };
}

function copyArrayBuffer(target, targetStart, source, sourceStart, length) {
  const { Uint8Array } = primordials;
  new Uint8Array(target).set(new Uint8Array(source, sourceStart, length), targetStart);
}

const MODULES = {
  __proto__: null,
  'binding:buffer': () => ({ copyArrayBuffer }),
  'binding:constants': () => ({ os: {}, zlib: {} }),
  'binding:messaging': () => ({ DOMException: globals.DOMException }),
  'binding:util': () => ({
    constants: { kPending: 0 },
    privateSymbols: {},
    getPromiseDetails: (promise) => [require.isPending(promise) ? 0 : 1],
  }),
  'internal/abort_controller': () => globals,
  'internal/assert': () => (truth) => truth || absent("a failed assertion in Node's library")(),
  'internal/async_context_frame': () => ({ current: require.hasContext }),
  'internal/async_hooks': () => ({ enabledHooksExist: never }),
  'internal/blob': () => ({ isBlob: never }),
  'internal/buffer': () => ({ FastBuffer: require('buffer').Buffer[Symbol.species] }),
  'internal/encoding': () => globals,
  'internal/errors': () => require('tickwise:errors'),
  'internal/event_target': () => ({
    kWeakHandler: Symbol('kWeak'),
    kResistStopPropagation: require.resistsStop,
  }),
  'internal/options': () => ({ getOptionValue: never }),
  'internal/process/task_queues': () => globals,
  'internal/util': () => ({
    assignFunctionName: (name, target) =>
      ObjectDefineProperty(target, 'name', {
        value: typeof name === 'symbol' ? `[${name.description}]` : name,
      }),
    customInspectSymbol: SymbolFor('nodejs.util.inspect.custom'),
    getDeprecationWarningEmitter: () => absent('a deprecated option of a stream'),
    kEmptyObject: record(),
    kEnumerableProperty: record({ enumerable: true }),
    normalizeEncoding: (name) =>
      name === 'utf8' || name === 'utf-8' ? 'utf8' : absent(`the encoding ${name} here`)(),
    once,
    promisify: { custom: SymbolFor('nodejs.util.promisify.custom') },
    setOwnProperty: (target, key, value) =>
      ObjectDefineProperty(target, key, { value, writable: true, enumerable: true, configurable: true }),
    // It only takes frames out of a stack, and those vary anyway.
    SideEffectFreeRegExpPrototypeSymbolReplace: (_, stack) => stack,
  }),
  'internal/util/debuglog': () => ({ debuglog: () => nothing }),
  'internal/util/inspect': () => ({ format: require('util').format, inspect: require('util').inspect }),
  'internal/util/types': () => ({
    isAnyArrayBuffer: isArrayBuffer,
    isArrayBufferView: primordials.ArrayBufferIsView,
    isDataView: (value) => primordials.ArrayBufferIsView(value) && typedArrayName(value) === undefined,
    isSharedArrayBuffer: never,
    isUint8Array: (value) => typedArrayName(value) === 'Uint8Array',
  }),
  'internal/v8/startup_snapshot': () => ({ namespace: { isBuildingSnapshot: never } }),
  'internal/worker/js_transferable': () => ({
    kDeserialize: Symbol('messaging_deserialize_symbol'),
    kTransfer: Symbol('messaging_transfer_symbol'),
    kTransferList: Symbol('messaging_transfer_list_symbol'),
    markTransferMode: nothing,
    structuredClone: globals.structuredClone,
  }),
};

module.exports = (id) => {
  const given = MODULES[id]?.() ?? {};
  if (typeof given === 'function') return given;
  return new globals.Proxy({}, { get: (_, name) => given[name] ?? absent(`${name}, of Node's ${id}`) });
};
