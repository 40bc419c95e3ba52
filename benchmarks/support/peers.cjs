// Times one of the model's peers, from source text to output. peers.py starts it, and gives it the
// programs on standard input, with some to warm it up.
'use strict';

const { readFileSync } = require('fs');
const { format } = require('util');

const peers = {
  'fake-timers'() {
    const { createClock } = require('@sinonjs/fake-timers');
    const faked = ['Timeout', 'Interval', 'Immediate'].flatMap((kind) => [`set${kind}`, `clear${kind}`]);
    return async (source, print) => {
      const clock = createClock();
      const console = { log: (...values) => print(format(...values)) };
      new Function('console', ...faked, source)(console, ...faked.map((name) => clock[name]));
      await clock.runAllAsync();
    };
  },

  engine262() {
    const engine = require('@engine262/engine262');
    engine.setSurroundingAgent(new engine.Agent({}));
    // One realm serves all programs, so that making it does not count against the peer.
    const realm = new engine.ManagedRealm({});
    let printLine;
    realm.scope(() => {
      const printer = engine.CreateBuiltinFunction(([line]) => {
        printLine(line.stringValue());
        return engine.Value.undefined;
      }, 1, engine.Value('print'), []);
      engine.CreateDataProperty(realm.GlobalObject, engine.Value('print'), printer);
    });
    realm.evaluateScript(`
      var console = { log: (...values) => print(values.map(String).join(' ')) };
      var queueMicrotask = (job) => { Promise.resolve().then(() => { job(); }); };`);
    return (source, print) => {
      printLine = print;
      realm.evaluateScript(`(function () {${source}})()`);
    };
  },
};

async function runAll(run, sources) {
  const outputs = [];
  for (const source of sources) {
    const lines = [];
    try {
      await run(source, (line) => lines.push(`${line}\n`));
    } catch {
      // What it printed until then is its output.
    }
    outputs.push(lines.join(''));
  }
  return outputs;
}

async function main() {
  for (const event of ['uncaughtException', 'unhandledRejection', 'rejectionHandled']) {
    process.on(event, () => {});
  }
  const run = peers[process.argv[2]]();
  const { warm_up: warmUp, timed } = JSON.parse(readFileSync(0, 'utf8'));
  await runAll(run, warmUp);
  const start = process.cpuUsage();
  const outputs = await runAll(run, timed);
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify({ seconds: (user + system) / 1e6, outputs }));
}

main();
