// Turns a page's calls of `console` into the text that Node would print for them, as the model does.
import { Console } from "node:console";

class Unprintable extends Error {}

const WRITES_ERRORS = ["warn", "error", "trace", "assert"];

// The inverse of `encode` in page/console.js.
function decode(value) {
  if (!Array.isArray(value)) return value;
  const [type, contents, name] = value;
  const pairs = () => contents.map((pair) => pair.map(decode));
  switch (type) {
    case "undefined":
      return undefined;
    case "number":
      return Number(contents);
    case "bigint":
      return BigInt(contents);
    case "symbol":
      return Symbol(contents);
    case "Array":
      return contents.map(decode);
    case "Set":
      return new Set(contents.map(decode));
    case "Map":
      return new Map(pairs());
    case "Object":
      return Object.assign(new { [name]: class {} }[name](), Object.fromEntries(pairs()));
    default:
      throw new Unprintable(`the program prints ${contents}, which cannot be read from a page`);
  }
}

export function transcribe(calls) {
  const written = { text: "", errors: "" };
  const stream = (key) => ({ write: (text) => void (written[key] += text) });
  const console = new Console({
    stdout: stream("text"),
    stderr: stream("errors"),
    ignoreErrors: false,
    colorMode: false,
  });
  // Unlike a line of the console, it is in no group.
  console.alert = (message) => (written.text += `${message}\n`);
  for (const [method, ...values] of calls) {
    try {
      console[method](...values.map(decode));
    } catch (error) {
      if (!(error instanceof Unprintable)) throw error;
      if (WRITES_ERRORS.includes(method)) written.hasAllErrors = false;
      else written.obstacle ??= error.message;
    }
  }
  return { ...written, text: written.text.toWellFormed(), errors: written.errors.toWellFormed() };
}
