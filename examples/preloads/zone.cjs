// zone.js, which replaces Promise and wraps the timers.
require('zone.js/node');
