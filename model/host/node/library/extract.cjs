// Run by the build: prints the modules that the model takes from this Node, as rows of a C++ table.
'use strict';

// What internals.js gives them is what this major version's need.
if (!process.versions.node.startsWith('26.')) return;

const WANTED = [
  /^stream(\/(promises|web|consumers))?$/,
  /^internal\/streams\/(?!iter|fast-utf8|lazy_)/,
  /^internal\/webstreams\/(?!compression|transfer)/,
  /^internal\/(validators|fixed_queue|events\/abort_listener)$/,
];

const row = (id, text) => console.log(`{"${id}", R"source(${text})source"},`);

row('version', process.versions.node);
for (const [id, source] of Object.entries(process.binding('natives'))) {
  if (WANTED.some((pattern) => pattern.test(id))) row(id, source);
}
// errors.js stands in for this one until an error is made. Its function E, which is hoisted, defines
// hundreds of classes, so each is put off until it is looked up.
const PUT_OFF = `{
  const define = E, waiting = { __proto__: null };
  const get = (_, code) => waiting[code] && (primordials.ReflectApply(define, undefined, waiting[code]), codes[code]);
  let hasBegun = false;
  E = (...words) => {
    hasBegun ||= primordials.ObjectSetPrototypeOf(codes, new require.globals.Proxy({}, { get }));
    waiting[words[0]] = words;
  };
}`.replaceAll('\n', '');
row('internal/errors in full', PUT_OFF + process.binding('natives')['internal/errors']);
