// Starts a source text as Node starts a main script, through Node's own loaders.
'use strict';

const Module = require('module');
const { ftruncateSync, openSync, realpathSync, writeSync } = require('fs');
const { join } = require('path');
const { pathToFileURL } = require('url');
const clock = require('./clock.cjs');
const { loadsFiles, writeOtherFiles } = require('./other_files.cjs');

const { triggerUncaughtException } = require('./internals.cjs')('errors');

const SCRIPT_PATH = join(__dirname, 'program.cjs');
const MODULE_PATH = join(__dirname, 'program.mjs');
const MODULE_URL = pathToFileURL(MODULE_PATH).href;

function runCommonJs(source) {
  const main = new Module('.', null);
  main.filename = SCRIPT_PATH;
  main.paths = module.paths;
  process.mainModule = main;
  clock.begin();
  main._compile(source, SCRIPT_PATH, 'commonjs');
  main.loaded = true;
}

const loader =
  require('internal/modules/esm/loader').getOrInitializeCascadedLoader?.() ??
  require('internal/process/esm_loader').esmLoader;

// A loader that reads asynchronously must go on reading the file: that decides in which phase of
// the loop the module's body runs.
let moduleSource = '';
let loadedAtOnce = null;
const { load } = loader;
loader.load = function (url, context) {
  if (url !== MODULE_URL) return load.call(this, url, context);
  const withSource = (loaded) => ({ __proto__: null, ...loaded, source: moduleSource });
  const loaded = loadedAtOnce ?? load.call(this, url, context);
  if (loaded.then !== undefined) return loaded.then(withSource);
  loadedAtOnce = loaded;
  return withSource(loaded);
};

function runModule(source) {
  moduleSource = source;
  process.mainModule = undefined;
  Map.prototype.delete.call(loader.loadCache, MODULE_URL);
  clock.beginWithNextModule();
  Module.runMain(MODULE_PATH);
}

// Slower, but it passes every hook that a loader can have.
let files = null;
let folder = null;
let alwaysUsesFiles = false;
function runFromFile(source, isModule) {
  const { path, descriptor } = files[Number(isModule)];
  // Emptying the file first would make ext4 write it to the disk.
  ftruncateSync(descriptor, writeSync(descriptor, source, 0));
  process.mainModule = undefined;
  if (isModule) {
    Map.prototype.delete.call(loader.loadCache, pathToFileURL(path).href);
    clock.beginWithNextModule();
    Module.runMain(path);
  } else {
    delete Module._cache[path];
    clock.begin();
    Module._load(path, null, true);
  }
}

function useFolder(given, always) {
  folder = realpathSync(given);
  alwaysUsesFiles = always;
  const paths = ['program.cjs', 'program.mjs'].map((name) => join(folder, name));
  files = paths.map((path) => ({ path, descriptor: openSync(path, 'w') }));
}

function runMain(source, isModule) {
  try {
    if (loadsFiles(source)) runFromFile(writeOtherFiles(source, folder, loader), isModule);
    else if (alwaysUsesFiles) runFromFile(source, isModule);
    else if (isModule) runModule(source);
    else runCommonJs(source);
  } catch (error) {
    triggerUncaughtException(error, false);
  }
}

module.exports = { runMain, useFolder };
