// Gives a program of several files its files, and makes Node forget those of the one before.
'use strict';

const Module = require('module');
const { mkdirSync, writeFileSync } = require('fs');
const { dirname, join } = require('path');
const { pathToFileURL } = require('url');

// As in model/contract/bundle.h.
const MARKER = /^\/\/ tickwise-file: (?!.*\.\.)([\w@.-][\w@./-]*(?:js|\.json|ts))\r?\n/m;

// Only such a program can tell what earlier ones have left in the loaders.
const loadsFiles = (source) => source.includes('// tickwise-file: ') || source.includes('import(');

// Gives the main file's text.
function writeOtherFiles(source, folder, loader) {
  const folderUrl = pathToFileURL(folder).href;
  for (const url of Map.prototype.keys.call(loader.loadCache)) {
    if (url.startsWith('node:') || url.startsWith(folderUrl)) Map.prototype.delete.call(loader.loadCache, url);
  }
  for (const path of Object.keys(Module._cache)) {
    if (path.startsWith(folder)) delete Module._cache[path];
  }
  const [main, ...others] = source.split(MARKER);
  for (let i = 0; i < others.length; i += 2) {
    const path = join(folder, others[i]);
    if (others[i].includes('/')) mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, others[i + 1]);
  }
  return main;
}

module.exports = { loadsFiles, writeOtherFiles };
