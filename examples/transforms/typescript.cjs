// TypeScript 7, lowering to ES2016.
const api = new (require('typescript/sync').API)();
const [ES2016, PRESERVE] = [3, 200];
const compilerOptions = { target: ES2016, module: PRESERVE };

module.exports = (source, { filename }) =>
  api.transpileModule(source, { compilerOptions, fileName: filename.replace(/js$/, 'ts') }).outputText;
