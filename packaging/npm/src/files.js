// Programs of several files, which are on the disk or in the caller's `files`.
// The model's paths start with `/` and have it between their parts, on Windows too.
const FOLDER_OF_FILES = "/folder/";

function builtin(name) {
  const found = globalThis.process?.getBuiltinModule?.(`node:${name}`);
  if (!found) throw new TypeError("a program can be a URL only where there is node:fs");
  return found;
}

const isWindows = () => process.platform === "win32";
const toModel = (path) => (isWindows() ? `/${path.replaceAll("\\", "/")}` : path);
const toSystem = (path) => (isWindows() ? path.slice(1) : path);
const readText = (path) => new TextDecoder().decode(builtin("fs").readFileSync(path));
const pathAmongFiles = (name) => FOLDER_OF_FILES + name.replace(/^\.?\//, "");

function entryOnDisk(path) {
  const { existsSync, realpathSync, statSync } = builtin("fs");
  if (!existsSync(toSystem(path))) return null;
  const real = realpathSync(toSystem(path));
  if (statSync(real).isFile()) return { path: toModel(real), text: readText(real) };
  return statSync(real).isDirectory() ? { path: toModel(real) } : null;
}

// `{ path, text }` for a file, `{ path }` for a folder, or null.
export function lookUp({ files }, path) {
  if (!files) return entryOnDisk(path);
  if (Object.hasOwn(files, path)) return { path, text: files[path] };
  return Object.keys(files).some((file) => file.startsWith(`${path}/`)) ? { path } : null;
}

// https://nodejs.org/api/packages.html#determining-module-system
function withFormat(source) {
  const [, kind, language] = source.path.match(/\.([cm]?)([jt])s$/) ?? [];
  const format = { typescript: language === "t" };
  if (kind) return { ...format, module: kind === "m", ...source };
  for (const parts = source.path.split("/"); parts.pop() && parts.at(-1) !== "node_modules"; ) {
    const manifest = lookUp(source, [...parts, "package.json"].join("/"));
    if (manifest?.text === undefined) continue;
    const type = parseManifest(manifest)?.type;
    if (type === "module" || type === "commonjs") format.module = type === "module";
    break;
  }
  return { ...format, ...source };
}

function parseManifest({ path, text }) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SyntaxError(`${path}: invalid JSON: ${cause.message}`, { cause });
  }
}

export function sourceOnDisk(url) {
  const name = builtin("url").fileURLToPath(url);
  return withFormat({ name, text: readText(name), path: toModel(builtin("fs").realpathSync(name)) });
}

export function sourceAmongFiles({ name = "program.js", files, ...source }) {
  const all = [...Object.entries(files), [name, source.text]];
  const byPath = Object.fromEntries(all.map(([file, text]) => [pathAmongFiles(file), text]));
  return withFormat({ ...source, name, path: pathAmongFiles(name), files: byPath });
}
