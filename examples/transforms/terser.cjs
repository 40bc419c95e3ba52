// A minifier. Generated programs print the names of some functions and classes.
const { minify } = require('terser');

module.exports = async (source, { filename }) =>
  (await minify(source, { module: filename.endsWith('.mjs'), keep_fnames: true, keep_classnames: true })).code;
