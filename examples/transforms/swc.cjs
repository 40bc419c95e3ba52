// swc, lowering to ES5.
const { transformSync } = require('@swc/core');

module.exports = (source, { filename }) =>
  transformSync(source, { isModule: filename.endsWith('.mjs'), jsc: { target: 'es5' }, swcrc: false }).code;
