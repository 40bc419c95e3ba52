// Loaded before anything else into a Node that has the clock library. It tells the library when the
// program starts, and leads the program's own looks at the time there. From outside they cannot be
// told from Node's: making an Event, for one, reads the clock of performance.now.
'use strict';

// Threads and child processes inherit the command line that loads this file, but not the clock.
if (process.env.TICKWISE_CLOCK === undefined) return;
delete process.env.TICKWISE_CLOCK;

const { readSync } = require('fs');
const { clearImmediate } = require('timers'); // before a preloaded file can fake it
const { ModuleWrap } = require('./internals.cjs')('module_wrap');

// As in interpose.cpp.
const REQUEST_DESCRIPTOR = 0x7ffffff0;
const NOT_RUNNING = -1n;
const [ATTACH, BEGIN, END, PEEK, READ, READ_WALL_CLOCK] = [0n, 1n, 2n, 3n, 4n, 5n];

const MILLISECOND = 1_000_000n;
const SECOND = 1_000_000_000n;

const word = new BigInt64Array(1);
function ask(request) {
  word[0] = request;
  readSync(REQUEST_DESCRIPTOR, word, 0, word.byteLength, null);
  return word[0];
}

const RealDate = Date;
const real = {
  dateNow: Date.now,
  performanceNow: performance.now.bind(performance),
  hrtime: process.hrtime,
  hrtimeBigint: process.hrtime.bigint,
};

// What each clock shows at the first statement.
const origin = { date: 0, performance: 0, hrtime: 0n };
let moduleIsMain = false;

function begin() {
  moduleIsMain = false;
  origin.date = real.dateNow();
  origin.performance = Math.ceil(real.performanceNow());
  origin.hrtime = (real.hrtimeBigint() / MILLISECOND + 1n) * MILLISECOND;
  ask(BEGIN);
}

function dateNow() {
  const time = ask(READ_WALL_CLOCK);
  return time === NOT_RUNNING ? real.dateNow() : origin.date + Number(time / MILLISECOND);
}

function performanceNow() {
  const time = ask(READ);
  if (time === NOT_RUNNING) return real.performanceNow();
  // A binary fraction keeps sums and differences exact. This one still tells nanoseconds apart.
  const fraction = Number(((time % MILLISECOND) << 20n) / MILLISECOND) / 2 ** 20;
  return origin.performance + Number(time / MILLISECOND) + fraction;
}

// Node's own code calls process.hrtime too: console.time does, and before 22 so does every Event.
function isCalledByNode(callee) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_, frames) => frames[0]?.getFileName();
  Error.stackTraceLimit = 1;
  const trace = {};
  Error.captureStackTrace(trace, callee);
  const file = trace.stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return file?.startsWith('node:');
}

function hrtime(since) {
  const realTime = real.hrtime(since); // also checks the argument
  if (ask(PEEK) === NOT_RUNNING) return realTime;
  let time = origin.hrtime + ask(isCalledByNode(hrtime) ? PEEK : READ);
  if (since !== undefined) time -= BigInt(since[0]) * SECOND + BigInt(since[1]);
  return [Number(time / SECOND), Number(time % SECOND)];
}

hrtime.bigint = () => {
  const time = ask(READ);
  return time === NOT_RUNNING ? real.hrtimeBigint() : origin.hrtime + time;
};

ask(ATTACH);
// The library is an addon too, but the permission model allows none.
const addon = { exports: {} };
if (process.permission === undefined) process.dlopen(addon, `${__dirname}/libtickwise_clock.so`);
process.hrtime = hrtime;
for (const [owner, now] of [
  [Object.getPrototypeOf(performance), performanceNow],
  [RealDate, dateNow],
]) {
  Object.defineProperty(now, 'name', { value: 'now' });
  Object.defineProperty(owner, 'now', { value: now });
}
globalThis.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
  apply: () => new RealDate(dateNow()).toString(),
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [dateNow()], newTarget),
});

for (const name of ['evaluate', 'evaluateSync']) {
  const evaluate = ModuleWrap.prototype[name];
  if (evaluate === undefined) continue;
  ModuleWrap.prototype[name] = function (...args) {
    // Built-in modules are evaluated while the main one is linked.
    if (moduleIsMain && !this.url.startsWith('node:')) begin();
    return Reflect.apply(evaluate, this, args);
  };
}

function beginWithNextModule() {
  moduleIsMain = true;
}

module.exports = {
  addon: addon.exports,
  begin,
  beginWithNextModule,
  end: () => ask(END),
  clearImmediate,
};
