// Makes dist/tickwise-VERSION.tgz and dist/playground from the module that scripts/build_npm.sh built.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { parse } from "yaml";
import { instantiate } from "./src/instance.js";

const here = import.meta.dirname;
const root = join(here, "../..");
const read = (...path) => readFileSync(join(...path), "utf8");
const wasm = readFileSync(join(root, "build/wasm/packaging/npm/wasm/model.wasm"));
const version = read(root, "CMakeLists.txt").match(/project\(tickwise VERSION ([\d.]+)/)[1];

function examples() {
  return Object.entries(parse(read(here, "playground/examples.yaml"))).map(([title, path]) => {
    const [, frontMatter, body] = read(root, "corpus", path).match(/^\/\*---\n(.*?)---\*\/\n+(.*)/s);
    const { description, host, goal } = parse(frontMatter);
    const comment = description.replace(/(.{1,56})(?: |$)/g, "// $1\n");
    return { title, code: comment + body, host: host === "es" ? "node" : host, goal: goal === "module" ? goal : "" };
  });
}

// What `import value from "built:NAME"` gives. Where NAME is a script, it is that script's bundle as
// a string, so that a worker needs no file of its own.
const VALUES = {
  model: () => deflateRawSync(wasm, { level: 9 }).toString("base64"),
  hosts: () => JSON.parse(instantiate(new WebAssembly.Module(wasm)).ask({ question: "hosts" })),
  examples,
};

// The npm packages that it takes code from are added to `used`.
async function bundle(entry, used, options = {}) {
  const builtValues = {
    name: "built",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^built:/ }, ({ path, resolveDir }) => {
        const name = path.slice("built:".length);
        return { path: name, namespace: "built", pluginData: join(resolveDir, name) };
      });
      onLoad({ filter: /./, namespace: "built" }, async ({ path, pluginData: script }) => {
        const value = VALUES[path]?.() ?? (await bundle(script, used, { minify: true }));
        return { contents: JSON.stringify(value), loader: "json" };
      });
    },
  };
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: here,
    bundle: true,
    write: false,
    metafile: true,
    target: "es2022",
    plugins: [builtValues],
    ...options,
  });
  for (const input of Object.keys(metafile.inputs)) used.add(input.match(/^node_modules\/((?:@.*?\/)?.*?)\//)?.[1]);
  used.delete(undefined);
  return outputFiles[0].text;
}

function licences(packages) {
  const compiledIn = ["boost", "double-conversion", "fmt", "nlohmann-json", "node", "pcre2", "simdutf"];
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  const licenceOf = (folder) => read(folder, readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)));
  return [
    ...compiledIn.map((name) => [name, read(root, "packaging/licenses", `${name}.txt`)]),
    ["Emscripten", licenceOf(emscripten)],
    ["musl", read(emscripten, "system/lib/libc/musl/COPYRIGHT")],
    ["LLVM's libc++, libc++abi, libunwind and compiler-rt", licenceOf(join(emscripten, "system/lib/libcxx"))],
    ...[...packages].sort().map((name) => [name, licenceOf(join(here, "node_modules", name))]),
  ]
    .map(([name, text]) => `======== ${name} ========\n\n${text}`)
    .join("\n");
}

function fillFolder(folder, files, packages) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  writeFileSync(join(folder, "THIRD-PARTY-LICENSES.txt"), licences(packages));
  copyFileSync(join(root, "LICENSE"), join(folder, "LICENSE"));
}

async function makePlayground() {
  const used = new Set();
  const files = {
    "index.html": read(here, "playground/index.html"),
    "playground.js": await bundle("playground/main.js", used, { minify: true }),
    "playground.css": await bundle("playground/playground.css", used),
  };
  fillFolder(join(root, "dist/playground"), files, used);
}

async function makePackage() {
  const manifest = {
    name: "tickwise",
    version,
    description: "In which orders may this JavaScript print? A model of Node's and browsers' event loops.",
    keywords: ["event loop", "microtask", "race", "promise", "testing"],
    license: "MIT",
    type: "module",
    exports: { ".": { types: "./index.d.ts", default: "./index.js" }, "./package.json": "./package.json" },
    main: "./index.js",
    types: "./index.d.ts",
    sideEffects: false,
    engines: { node: ">=20.16" },
  };
  const used = new Set();
  const files = {
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "index.js": await bundle("src/index.js", used, { format: "esm" }),
    "index.d.ts": read(here, "src/index.d.ts"),
    "README.md": read(here, "src/README.md"),
  };
  const folder = join(root, "build/wasm/package");
  fillFolder(folder, files, used);
  execFileSync("npm", ["pack", "--loglevel=error", "--pack-destination", join(root, "dist")], { cwd: folder });
}

await makePlayground();
await makePackage();
console.log(`dist/tickwise-${version}.tgz\ndist/playground`);
