// The package's interface. index.d.ts describes it.
import { linesOf, optionsOf, sourceOf } from "./arguments.js";
import { ask } from "./model.js";

export { TickwiseError } from "./model.js";

export function run(program, options = {}) {
  return ask({ question: "run", source: sourceOf(program), ...optionsOf(options) });
}

export function orders(program, options = {}) {
  return ask({ question: "orders", source: sourceOf(program), ...optionsOf(options, "jitter_ms") });
}

export function permits(program, lines, options = {}) {
  const checked = optionsOf(options, "exit_code");
  return ask({ question: "permits", source: sourceOf(program), lines: linesOf(lines), ...checked });
}

export function guarantees(program, lines, options = {}) {
  const checked = { jitter_ms: null, ...optionsOf(options, "exit_code", "jitter_ms") };
  return ask({ question: "guarantees", source: sourceOf(program), lines: linesOf(lines), ...checked });
}

export function explain(program, options = {}) {
  const checked = optionsOf(options, "jitter_ms", "order", "first");
  return ask({ question: "explain", source: sourceOf(program), ...checked });
}
