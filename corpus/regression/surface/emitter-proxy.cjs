/*---
format: 1
description: A proxy sees an emitter read its own state.
host: node
goal: commonjs
allowed:
  - [get on, get _events, get _eventsCount, get emit, get _events]
---*/
const E = require('events');
const p = new Proxy(new E(), {
  get(t, k, r) {
    if (typeof k === 'string') console.log('get', k);
    return Reflect.get(t, k, r);
  }
});
p.on('a', () => {});
p.emit('a');
