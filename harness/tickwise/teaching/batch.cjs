// Runs many snippets that need only the language, each in a realm of its own: starting Node takes
// fifty times as long. `probe`, `programs`, `timeout` and `mostBytes` are declared above.
const { Console } = require("node:console");
const { Script, createContext, runInContext } = require("node:vm");

const probing = new Script(probe);
for (const program of programs) {
  let text = "";
  const write = (more) => {
    if (text.length > mostBytes) throw new RangeError("too much output");
    text += more;
  };
  const console = new Console({ stdout: { write }, stderr: { write() {} }, ignoreErrors: false });
  const realm = createContext({ console });
  try {
    probing.runInContext(realm);
    runInContext(program, realm, { timeout });
  } catch {
    text = null;
  }
  process.stdout.write(`${JSON.stringify(text?.toWellFormed() ?? null)}\n`);
}
