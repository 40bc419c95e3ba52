// Checks what a caller passes, so that a slip is an error and never another question.
import { sourceAmongFiles, sourceOnDisk } from "./files.js";

const LONGEST_DELAY = 2 ** 31 - 1;

function expect(isRight, name, wanted) {
  if (!isRight) throw new TypeError(`${name} must be ${wanted}`);
}

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const text = (value, name) => expect(typeof value === "string", name, "a string");
const truth = (value, name) => expect(typeof value === "boolean", name, "true or false");
const whole =
  (least, most = Number.MAX_SAFE_INTEGER) =>
  (value, name) =>
    expect(Number.isInteger(value) && least <= value && value <= most, name, `a whole number from ${least} to ${most}`);

function texts(value, name) {
  expect(Array.isArray(value) && value.every((each) => typeof each === "string"), name, "an array of strings");
}

// Gives a copy without the fields that are undefined.
function fields(value, name, checks) {
  expect(isObject(value), name, "an object");
  const given = Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [key, field] of given) {
    if (!Object.hasOwn(checks, key)) {
      throw new TypeError(`${name} has no field "${key}"; its fields are ${Object.keys(checks).join(", ")}`);
    }
    checks[key](field, `${name}.${key}`);
  }
  return Object.fromEntries(given);
}

const LIMITS = ["source_bytes", "nesting", "steps", "heap_bytes", "output_bytes", "paths", "clock_reads"];
const OPTIONS = {
  host: text,
  node_flags: texts,
  limits: (value, name) => fields(value, name, Object.fromEntries(LIMITS.map((limit) => [limit, whole(1)]))),
  jitter_ms: (value, name) => value === null || whole(0, LONGEST_DELAY)(value, name),
  exit_code: whole(0, 255),
  order: whole(1),
  first: whole(1),
};

// `names` are the options that this question has, beside those that all have.
export function optionsOf(options, ...names) {
  const checks = ["host", "node_flags", "limits", ...names].map((name) => [name, OPTIONS[name]]);
  return { host: "node", ...fields(options, "options", Object.fromEntries(checks)) };
}

function files(value, name) {
  expect(isObject(value), name, "an object");
  for (const [file, content] of Object.entries(value)) {
    expect(!file.split("/").includes(".."), `each name in ${name}`, "inside the program's folder");
    text(content, `${name}["${file}"]`);
  }
}

export function sourceOf(program) {
  if (program instanceof URL) return sourceOnDisk(program);
  const given = typeof program === "string" ? { text: program } : program;
  expect(typeof given?.text === "string", "the program", "a string, a file's URL, or an object with `text`");
  const source = fields(given, "program", { text, name: text, typescript: truth, module: truth, files });
  return source.files ? sourceAmongFiles(source) : { name: "<source>", typescript: false, ...source };
}

export function linesOf(lines) {
  expect(typeof lines !== "string" && lines?.[Symbol.iterator], "lines", "a list of lines, and not one string");
  const all = [...lines];
  texts(all, "lines");
  return all;
}
