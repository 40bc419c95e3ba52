// Calls the installed npm package for test_npm.py. The file that is named lists calls as
// [function, ...arguments], and each gets a line with its result or its error.
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import * as tickwise from "tickwise";

const calls = JSON.parse(readFileSync(process.argv[2], "utf8"), (_, value) => (value?.url ? new URL(value.url) : value));
const results = calls.map(([name, ...values]) => {
  try {
    return JSON.stringify(tickwise[name](...values));
  } catch (error) {
    return JSON.stringify(`${error.name}: ${error.message}`);
  }
});
writeFileSync(process.argv[3], results.join("\n"));
