// Loaded after a preloaded file that exports hooks, into a process that runs one program.
'use strict';

require('./preload_hooks.cjs').begin();
