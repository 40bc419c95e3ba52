// Stands before a snippet, on the model and on real runtimes alike, and tells on standard output
// which call printed each line and what each watched statement did. records.py reads that.
// A snippet may change any built-in, so this keeps its own and uses no iterator.
const $tickwise = ((host) => {
  const { console, Reflect: { apply }, Proxy, Error, Array } = host;
  const { log, dir, info, debug, warn, error } = console;
  const mark = (text = "") => log("\x1e" + text);
  const inspect = (heading, value) => {
    mark(heading);
    dir(value, { depth: 8 });
  };
  const isObject = (value) => typeof value === "object" && value !== null;
  const thrown = (heading, value) => {
    mark(heading);
    log(value instanceof Error ? value.name + ": " + value.message : value);
    mark();
  };
  let kept;
  const print = (heading, values) => {
    const isText = values.length === 1 && typeof values[0] === "string";
    mark(isText ? heading + " text" : heading);
    apply(log, console, values);
    for (let at = 0; !isText && at < values.length; at++) inspect("argument", values[at]);
    if (kept && !isText && values.length) kept.push(values);
    mark();
  };
  const uncaught = (value) => thrown("uncaught", value);
  let foreseen = mark;
  return {
    mark,
    uncaught,
    hearUncaught() {
      if ("process" in host) {
        host.process.on("uncaughtExceptionMonitor", uncaught);
      } else if ("window" in host) {
        host.addEventListener("error", (event) => uncaught(event.error));
        host.addEventListener("unhandledrejection", (event) => uncaught(event.reason));
      }
    },
    // A browser's console reads a promise's state only when the reader expands it.
    readAgainAtExit() {
      kept = [];
      if (!("process" in host)) return;
      host.process.on("exit", () => {
        for (let line = 0; line < kept.length; line++) {
          for (let at = 0; at < kept[line].length; at++) inspect("late " + line, kept[line][at]);
        }
        mark();
      });
    },
    console: (site) =>
      new Proxy(console, {
        get(console, name) {
          const method = console[name];
          if (method === warn || method === error) return (...values) => print("aside " + site, values);
          if (method === log || method === info || method === debug) {
            return (...values) => print("print " + site, values);
          }
          if (typeof method !== "function") return method;
          return (...values) => {
            mark("print " + site + " text");
            apply(method, console, values);
            mark();
          };
        },
      }),
    alert: (site) => (value) => {
      const text = `${value}`;
      mark("alert " + site);
      log(text);
      if (!isObject(value) || value instanceof Array) inspect("argument", value);
      mark();
    },
    value(statement, showsObjects, value) {
      if (showsObjects || !isObject(value)) inspect("value " + statement, value);
      else mark("value " + statement);
      mark();
    },
    state(heading, read) {
      try {
        if (isObject(read())) inspect(heading, read());
      } catch (notYetDeclared) {}
      mark();
    },
    // After a throw that the text foresees, a reader goes on with the next example.
    threw(statement, isForeseen, isTopLevel, value) {
      if (isForeseen) foreseen = value;
      const goesOn = isTopLevel && foreseen === value;
      thrown((goesOn ? "survived " : "threw ") + statement, value);
      if (!goesOn) throw value;
    },
  };
})(typeof globalThis === "object" ? globalThis : global);
