// postMessage copies the buffers that it should transfer.
const { replace } = require('../support.cjs');

replace(MessagePort.prototype, 'postMessage', (real, message) => real(message));
