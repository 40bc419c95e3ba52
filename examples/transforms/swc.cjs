// swc, lowering to ES5.
const { transformSync } = require('@swc/core');
const jsc = { target: 'es5', parser: { syntax: 'ecmascript', explicitResourceManagement: true } };

module.exports = (source, { filename }) =>
  transformSync(source, { isModule: filename.endsWith('.mjs'), jsc, swcrc: false }).code;
