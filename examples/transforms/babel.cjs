// Babel, lowering async functions and async generators to generators.
const { transformSync } = require('@babel/core');
const plugins = ['async-generator-functions', 'async-to-generator'].map((name) => `@babel/plugin-transform-${name}`);

module.exports = (source, { filename }) =>
  transformSync(source, {
    plugins,
    sourceType: filename.endsWith('.mjs') ? 'module' : 'script',
    cwd: __dirname,
    configFile: false,
  }).code;
