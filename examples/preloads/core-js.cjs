// The Promise of core-js, in the place of the engine's.
require('core-js/configurator')({ usePolyfill: ['Promise'] });
require('core-js/stable/promise');
