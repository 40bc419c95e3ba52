// Preloaded to learn whether programs run in optimised code: in place of each line, it prints which
// of V8's compilers made the function that logs it. A strict function cannot be asked, and prints nothing.
// This file is not strict either, or `log` would not know its caller.
require('v8').setFlagsFromString('--allow-natives-syntax');

const tierOf = new Function(
  'f',
  'return %ActiveTierIsTurbofan(f) ? "turbofan" : %ActiveTierIsMaglev(f) ? "maglev" : "cold"',
);
const print = console.log;
console.log = function log() {
  if (log.caller) print(tierOf(log.caller));
};
