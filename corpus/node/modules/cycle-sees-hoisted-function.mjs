/*---
format: 1
description: In a cycle, a function can be called before its module has run, and a `let` cannot
  be read.
host: node
since: '14'
goal: module
allowed:
  - [hoisted, ReferenceError, main late]
---*/
import { early } from "./other.mjs";
export function hoisted() { return "hoisted"; }
export let late = "late";
console.log("main", early());
// tickwise-file: other.mjs
import { hoisted, late } from "./program.mjs";
console.log(hoisted());
try { late; } catch (error) { console.log(error.name); }
export const early = () => late;
