// Draws the steps that the model wrote down. A program's text only ever becomes a text node.
const byId = (id) => document.getElementById(id);
const { lines, queueTitles, chosen, orders } = JSON.parse(byId("data").textContent);
const OUTSIDE_THE_LOOP = new Set(["startup", "before-exit", "exit"]);
const MOST_MARKS = 2000;

let order;
let position; // of the step on show, from 1

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function coloured(node, queue) {
  node.dataset.queue = queue ?? "";
  return node;
}

function markCurrent(node, isCurrent = true) {
  if (node) node.ariaCurrent = isCurrent ? "true" : null;
}

// Unlike scrollIntoView, this leaves the page itself where it is.
function reveal(node) {
  if (!node) return;
  const pane = node.parentElement;
  const top = node.offsetTop - pane.scrollTop;
  if (top < 0 || top + node.offsetHeight > pane.clientHeight) {
    pane.scrollTop = node.offsetTop - pane.clientHeight / 3;
  }
}

// The task that a step begins, or puts in or takes out of a queue.
function focusOf(step) {
  return step.type === "begin" ? step.task : step.subject;
}

function card(tag, number, queue, focus) {
  const task = order.tasks[number];
  const { title, code, hidden, purpose } = queue === "promises" ? task.while_pending : task;
  const due = queue === "timers" && task.due_ms !== null && ` · due at ${task.due_ms} ms`;
  const remarks = [hidden && "hidden", task.line && `line ${task.line}`].filter(Boolean);
  const made = element(
    tag,
    "card",
    element("span", "", element("b", "", `#${number} `), title, due),
    code ? element("code", "", code) : element("small", "", remarks.join(", ") || "\u00a0"),
  );
  made.classList.toggle("hidden-job", hidden);
  made.classList.toggle("focus", number === focus);
  made.dataset.task = number;
  made.title = [title, code, purpose.replaceAll("`", "")].filter(Boolean).join("\n");
  return coloured(made, queue);
}

function drawCaption(step) {
  const why = step.why.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
  const isCut = order.cut && position === order.steps.length;
  const origin = step.origin + (isCut ? " The run goes on, but this page ends here." : "");
  coloured(byId("caption"), order.tasks[focusOf(step) ?? step.task]?.queue);
  byId("action").replaceChildren(step.action, element("code", "", step.code));
  byId("why").replaceChildren(...why, " ", element("span", "origin", origin));
}

function branchesHere() {
  return order.races[position] ?? [];
}

function drawRace() {
  const buttons = branchesHere().map((branch, index) => {
    const { price, steps } = orderNumbered(branch.order);
    const stalls = steps.flatMap(({ type }, at) => (type === "stall" ? [at + 1] : []));
    const where = stalls.length > 0 ? ` (step\u00a0${stalls.join(", ")})` : "";
    const button = element(
      "button",
      "",
      element("b", "", index < 9 && element("kbd", "", `${index + 1}`), branch.action),
      element("code", "", branch.code),
      element("small", "", `order ${branch.order}, ${price}${where}`),
    );
    markCurrent(button, branch.order === order.number);
    button.addEventListener("click", () => take(branch));
    return button;
  });
  byId("race").hidden = buttons.length === 0;
  byId("branches").replaceChildren(...buttons);
}

function drawSource(step) {
  const lineNumbered = (number) => byId("source").children[number - 1];
  for (const line of byId("source").querySelectorAll(".caller, [aria-current], [data-paused]")) {
    line.className = "";
    markCurrent(line, false);
    delete line.dataset.paused;
  }
  for (const frame of step.stack) lineNumbered(frame.line)?.classList.add("caller");
  for (const number of Object.values(step.queues).flatMap((queue) => queue.tasks)) {
    const { kind, line, hidden } = order.tasks[number];
    if (kind === "await" && !hidden && lineNumbered(line)) lineNumbered(line).dataset.paused ??= `#${number}`;
  }
  markCurrent(lineNumbered(step.line));
  reveal(lineNumbered(step.line));
}

function drawStack(step) {
  const frames = step.stack.map(({ name, line }) =>
    element("li", "", element("code", "", name), element("small", "", line ? `line ${line}` : "built-in")),
  );
  const unlisted = step.depth - frames.length;
  if (unlisted > 0) frames.unshift(element("li", "none", `${unlisted} more calls`));
  byId("stack").replaceChildren(...(frames.length ? frames : [element("li", "none", "empty")]));
  byId("stack").scrollTop = -byId("stack").scrollHeight;
  const running = step.task === null ? [] : [card("div", step.task, order.tasks[step.task].queue, focusOf(step))];
  byId("running").replaceChildren(...running);
}

function drawQueues(step) {
  for (const lane of byId("queues").children) {
    const name = lane.dataset.queue;
    const { length, tasks } = step.queues[name] ?? { length: 0, tasks: [] };
    const cards = tasks.map((number) => card("li", number, name, focusOf(step)));
    if (length > tasks.length) cards.push(element("li", "none", `${length - tasks.length} more`));
    if (length > 2) lane.firstChild.dataset.length = length;
    else delete lane.firstChild.dataset.length;
    lane.lastChild.replaceChildren(...cards);
  }
}

function drawResults(step) {
  const past = order.steps.slice(0, position);
  const printed = past.filter(({ type }) => type.startsWith("print"));
  byId("output").replaceChildren(...printed.map(({ type, code }) => element("li", type, code)));
  markCurrent(byId("output").lastChild, printed.at(-1) === step);
  reveal(byId("output").lastChild);
  const paint = past.findLast(({ type }) => type === "paint");
  byId("screen").replaceChildren(paint?.code ?? element("span", "none", "no paint yet"));
  markCurrent(byId("screen"), paint === step);
}

function drawProgress(step) {
  for (const phase of document.querySelectorAll("[data-phase]")) {
    markCurrent(phase, phase.dataset.phase === step.phase);
  }
  byId("clock").textContent = `${step.clock_ms} ms`;
  byId("progress").textContent = `step ${position} of ${order.steps.length}`;
  byId("slider").value = position;
  byId("back").disabled = position === 1;
  byId("forward").disabled = position === order.steps.length;
  markCurrent(byId("marks").querySelector("[aria-current]"), false);
  markCurrent(byId("marks").children[Math.floor((position - 1) / stepsPerMark())]);
}

function stepsPerMark() {
  return Math.ceil(order.steps.length / MOST_MARKS);
}

function drawTimeline() {
  const marks = order.steps.map((step, index) => {
    const mark = coloured(element("i"), order.tasks[step.task]?.queue);
    mark.classList.toggle("between", step.task === null);
    mark.classList.toggle("begins", step.type === "begin" && order.steps.length < 200);
    mark.classList.toggle("forks", index + 1 in order.races);
    return mark;
  });
  byId("marks").replaceChildren(...marks.filter((_, index) => index % stepsPerMark() === 0));
  byId("slider").max = order.steps.length;
  byId("order").value = order.number;
}

// Lets the card that a step is about glide from where it was. A copy travels, as lanes clip.
function glide(number, redraw) {
  const find = () => document.querySelector(`[data-task="${number}"]`);
  const from = (find() ?? byId("stack")).getBoundingClientRect();
  redraw();
  const moved = find();
  if (!moved) return;
  moved.parentElement.scrollLeft = moved.offsetLeft + moved.offsetWidth - moved.parentElement.clientWidth + 8;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const to = moved.getBoundingClientRect();
  const copy = moved.cloneNode(true);
  copy.classList.add("travelling");
  copy.style.width = `${to.width}px`;
  delete copy.dataset.task;
  document.body.append(copy);
  const timing = { duration: 260, easing: "ease-out" };
  const path = [from, to].map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
  moved.animate({ opacity: [0, 0] }, timing);
  copy.animate(path, timing).finished.then(() => copy.remove());
}

function show(wanted, wantedOrder = order) {
  if (wantedOrder !== order) {
    order = wantedOrder;
    drawTimeline();
  }
  position = Math.min(Math.max(wanted, 1), order.steps.length);
  const step = order.steps[position - 1];
  glide(focusOf(step), () => {
    for (const draw of [drawCaption, drawRace, drawSource, drawStack, drawQueues, drawResults, drawProgress]) {
      draw(step);
    }
  });
  history.replaceState(null, "", `#order=${order.number}&step=${position}`);
}

function orderNumbered(number) {
  return orders.find((candidate) => candidate.number === number);
}

function take(branch) {
  if (branch) show(branch.step, orderNumbered(branch.order));
}

function showAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const wanted = orderNumbered(Number(address.get("order"))) ?? orderNumbered(chosen);
  show(Number.parseInt(address.get("step"), 10) || 1, wanted);
}

function showNextRace() {
  const races = Object.keys(order.races).map(Number);
  show(races.find((step) => step > position) ?? races[0] ?? position);
}

const begins = (step) => step.type === "begin";
const forward = () => show(position + 1);
const back = () => show(position - 1);
const KEYS = new Map([
  ["ArrowRight", forward],
  ["PageDown", forward], // what a presenter's remote sends
  [" ", forward],
  ["ArrowLeft", back],
  ["PageUp", back],
  ["ArrowDown", () => show(order.steps.findIndex((step, index) => index >= position && begins(step)) + 1 || Infinity)],
  ["ArrowUp", () => show(order.steps.slice(0, position - 1).findLastIndex(begins) + 1)],
  ["Home", () => show(1)],
  ["End", () => show(Infinity)],
  ["r", showNextRace],
  ["R", showNextRace],
  ...[..."123456789"].map((key, index) => [key, () => take(branchesHere()[index])]),
]);

function onKey(event) {
  const isTheirs = event.target.matches?.(event.key === " " ? "button, select" : "select");
  if (isTheirs || event.altKey || event.ctrlKey || event.metaKey || !KEYS.has(event.key)) return;
  event.preventDefault();
  KEYS.get(event.key)();
}

function layOutPhases() {
  const loop = element("ol");
  for (const phase of orders[0].phases) {
    const item = element("li", "", phase);
    item.dataset.phase = phase;
    if (!OUTSIDE_THE_LOOP.has(phase) && !loop.isConnected) byId("phases").append(element("li", "", loop));
    (OUTSIDE_THE_LOOP.has(phase) ? byId("phases") : loop).append(item);
  }
}

function layOut() {
  for (const pieces of lines) {
    const line = element("li");
    for (const [colour, text] of pieces) line.append(colour ? element("span", colour, text) : text);
    byId("source").append(line);
  }
  layOutPhases();
  for (const [name, title] of queueTitles) {
    if (!orders.some(({ queues }) => queues.includes(name))) continue;
    byId("queues").append(coloured(element("div", "queue", element("h3", "", title), element("ol")), name));
  }
  byId("order").append(...orders.map(({ number, price }) => new Option(`order ${number}, ${price}`, number)));
  byId("order").hidden = orders.length === 1;
  byId("painting").hidden = !orders.some(({ steps }) => steps.some(({ type }) => type === "paint"));
}

layOut();
showAddress();
addEventListener("hashchange", showAddress);
addEventListener("keydown", onKey);
byId("forward").addEventListener("click", forward);
byId("back").addEventListener("click", back);
byId("slider").addEventListener("input", ({ target }) => show(target.valueAsNumber));
byId("order").addEventListener("change", ({ target }) => {
  show(1, orderNumbered(Number(target.value)));
  target.blur();
});
