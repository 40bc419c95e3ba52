// fs.stat calls back from a tick, and not from the poll phase.
const fs = require('node:fs');
const { replace } = require('../support.cjs');

replace(fs, 'stat', (real, path, callback) => {
  try {
    process.nextTick(callback, null, fs.statSync(path));
  } catch (error) {
    process.nextTick(callback, error);
  }
});
