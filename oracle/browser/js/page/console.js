// Hands each call of `console` and `alert` to `record`, with its values as they are at the time.
function captureConsole(record) {
  const { getPrototypeOf, getOwnPropertyDescriptors, entries, is } = Object;

  function encode(value, outer = []) {
    const type = typeof value;
    if (value === null || type === "string" || type === "boolean") return value;
    if (type === "undefined") return [type];
    if (type === "number") return [type, is(value, -0) ? "-0" : `${value}`];
    if (type === "bigint") return [type, `${value}`];
    if (type === "symbol") return [type, value.description];
    if (outer.includes(value)) return ["other", "a cycle"];

    const inner = (item) => encode(item, [...outer, value]);
    const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
    const name = getPrototypeOf(value)?.constructor.name;
    if (tag === name && (tag === "Array" || tag === "Set")) return [tag, Array.from(value, inner)];
    if (tag === name && tag === "Map") return [tag, Array.from(value, (pair) => pair.map(inner))];
    if (tag !== "Object" || !name) return ["other", `an object of the class ${tag}`];
    const shown = entries(getOwnPropertyDescriptors(value)).filter(([, it]) => it.enumerable);
    if (shown.some(([, it]) => !("value" in it))) return ["other", "a getter"];
    return [tag, shown.map(([key, it]) => [key, inner(it.value)]), name];
  }

  const methods = `log info debug warn error dir dirxml table trace assert count countReset
    group groupCollapsed groupEnd time timeLog timeEnd`;
  for (const method of methods.split(/\s+/)) {
    console[method] = (...values) => record([method, ...values.map((value) => encode(value))]);
  }
  window.alert = (message = "") => record(["alert", `${message}`]);
}
