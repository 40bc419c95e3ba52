/*---
format: 1
description: A store that a module enters before its top-level await does not reach its importer.
host: node
since: 24
goal: module
allowed:
  - [dependency entered, importer undefined]
---*/
import { storage } from "./dependency.mjs";
console.log("importer", storage.getStore());
// tickwise-file: dependency.mjs
import { AsyncLocalStorage } from "node:async_hooks";
export const storage = new AsyncLocalStorage();
storage.enterWith("entered");
await 0;
console.log("dependency", storage.getStore());
