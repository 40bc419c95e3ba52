// Prints a line for each component of the runtime: its name, a space, its version.
'use strict';

for (const [name, version] of Object.entries(process.versions)) console.log(`${name} ${version}`);
