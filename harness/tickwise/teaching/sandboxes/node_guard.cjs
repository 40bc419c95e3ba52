// Loaded before an article's code, into a Node whose permission model already denies files, the
// network, child processes, threads and addons. It closes what that model leaves open, and reports
// each denial, which the code could otherwise catch and hide.
'use strict';

const { writeSync } = require('fs');
const { subscribe } = require('diagnostics_channel');

function report() {
  writeSync(2, 'tickwise: denied\n');
}

for (const scope of ['fs', 'net', 'child', 'worker', 'inspector', 'wasi', 'addon', 'ffi']) {
  subscribe(`node:permission-model:${scope}`, report);
}

for (const name of ['kill', '_kill', '_debugProcess']) {
  process[name] = () => {
    report();
    throw new Error(`process.${name} is denied`);
  };
}

// The controlled clock needs Node's internals, through which all the rest could be had. From here on
// only the modules that the model knows can be loaded; node:sqlite, for one, opens any file.
if (process.execArgv.includes('--expose-internals')) {
  const BuiltinModule = require('internal/modules/helpers').loadBuiltinModule('fs').constructor;
  BuiltinModule.setRealmAllowRequireByUsers([
    'console', 'events', 'fs', 'fs/promises', 'perf_hooks', 'process', 'timers', 'timers/promises',
    'util', 'worker_threads',
  ]);
}
const Module = module.constructor;
for (const cache of [Module._cache, Module._pathCache]) {
  for (const key of Object.keys(cache)) delete cache[key];
}
