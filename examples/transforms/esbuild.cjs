// esbuild, lowering to ES2017.
const { transformSync } = require('esbuild');
const supported = { 'import-meta': true };

module.exports = (source) => transformSync(source, { target: 'es2017', supported }).code;
