// Node's internal bindings. Needs --expose-internals.
'use strict';

const { emitWarning } = process;
process.emitWarning = () => {}; // the module warns that it is meant for Node's own tests
module.exports = require('internal/test/binding').internalBinding;
process.emitWarning = emitWarning;
