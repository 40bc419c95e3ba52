// Prints the process's id and the modules that a wrapper has had it load, and then stays, so that
// its libraries can be read off.
'use strict';

console.log([process.pid, ...Object.keys(require.cache), '', ''].join('\n'));
setInterval(() => {}, 1000);
