// Draws the steps that the model wrote down, for `explain --html` and for the playground.
// A program's text only ever becomes a text node.
const OUTSIDE_THE_LOOP = new Set(["startup", "before-exit", "exit"]);
const MOST_MARKS = 2000;
const LONGEST_TEXT = 2000;
const CONTROL_PICTURES = 0x2400;

// The controls come first, so that Tab reaches them before a long output.
const FRAME = `
<header>
  <div id="title"><h1 id="file"></h1><span id="found"></span><select id="order" aria-label="Order"></select></div>
  <ol id="phases" aria-label="Phase of the event loop"></ol>
  <div id="clock" title="The clock"></div>
</header>
<footer>
  <button id="back" aria-label="Back one step">←</button>
  <button id="forward" aria-label="Forward one step">→</button>
  <button id="next-race">Race</button>
  <span id="progress"></span>
  <div id="timeline"><div id="marks"></div><input id="slider" type="range" min="1" aria-label="Step"></div>
  <span id="keys"><kbd>←</kbd><kbd>→</kbd> step <kbd>↑</kbd><kbd>↓</kbd> callback <kbd>P</kbd> print <kbd>R</kbd> race</span>
</footer>
<ul id="caveats"></ul>
<section id="caption" aria-live="polite"><h2 id="action"></h2><p id="why"></p></section>
<div id="panes">
  <section id="program">
    <div class="pane" id="listing"><h3 id="listed"></h3><ol id="source"></ol></div>
    <div class="pane" id="race" aria-live="polite"><h3 id="race-title"></h3><p id="reason"></p><div id="branches"></div></div>
  </section>
  <section id="calls" class="pane"><h3>Call stack</h3><ol id="stack"></ol><div id="running"></div></section>
  <section id="queues" aria-label="Queues"></section>
  <section id="results">
    <div class="pane"><h3>Output</h3>
      <div id="printed"><ol id="output"></ol><details id="future" open><summary>Still to come</summary><ol id="later"></ol></details></div>
    </div>
    <div class="pane" id="painting"><h3>On the screen</h3><pre id="screen"></pre></div>
  </section>
</div>`;

const byId = (id) => document.getElementById(id);
const begins = (step) => step.type === "begin";
const prints = (step) => step.type.startsWith("print");

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

// Not too long, with controls as their pictures, and with nothing that turns the text around it.
export function printable(text) {
  const start = text
    .slice(0, LONGEST_TEXT)
    .replace(/[\0-\x08\x0b-\x1f]/g, (control) => String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)))
    .replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, "\ufffd");
  return text.length > LONGEST_TEXT ? `${start}…` : start;
}

const codeIn = (text) => element("code", "", printable(text.replace(/\n$/, "")));

const lineInWords = ({ file, line }) => line && (file ? `${printable(file)}:${line}` : `line ${line}`);

function coloured(node, queue) {
  node.dataset.queue = queue ?? "";
  return node;
}

function markCurrent(node, isCurrent = true) {
  if (node) node.ariaCurrent = isCurrent ? "true" : null;
}

// Unlike scrollIntoView, this leaves the page itself where it is.
function reveal(node, pane) {
  if (!node) return;
  const top = node.offsetTop - pane.scrollTop;
  if (top < 0 || top + node.offsetHeight > pane.clientHeight) {
    pane.scrollTop = node.offsetTop - pane.clientHeight / 3;
  }
}

// The task that a step begins, or puts in or takes out of a queue.
function focusOf(step) {
  return begins(step) ? step.task : step.subject;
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
  byId("panes").append(copy);
  const timing = { duration: 260, easing: "ease-out" };
  const path = [from, to].map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
  moved.animate({ opacity: [0, 0] }, timing);
  copy.animate(path, timing).finished.then(() => copy.remove());
}

// What the steps from `start` to `end` print. Writes share a line until one ends it, and each
// piece leads to its step.
function printedLines(steps, start, end) {
  const lines = [];
  let line;
  for (let index = start; index < end; index++) {
    if (!prints(steps[index])) continue;
    for (const piece of steps[index].code.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      if (!line) lines.push((line = element("li")));
      const link = element("span", steps[index].type, printable(piece.replace(/\r?\n$/, "")));
      Object.assign(link, { role: "link", tabIndex: 0, title: `Go to step ${index + 1}` });
      link.dataset.step = line.dataset.step = index + 1;
      line.append(link);
      if (piece.endsWith("\n")) line = null;
    }
  }
  return lines;
}

// The arguments of one call could not hold a long program's.
function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) parent.append(child);
  return parent;
}

// A page holds one at most.
export class Stepper {
  #root;
  #onShow;
  #onMissingOrder;
  #data;
  #order;
  #listed; // the source on show
  #position; // of the step on show, from 1

  // `onMissingOrder({ order, step })` is for a page that can load the orders that its data lacks.
  constructor(root, { keysFrom = root, onShow, onMissingOrder }) {
    this.#root = root;
    this.#onShow = onShow;
    this.#onMissingOrder = onMissingOrder;
    root.classList.add("stepper");
    root.tabIndex = -1;
    root.innerHTML = FRAME;
    keysFrom.addEventListener("keydown", (event) => this.#onKey(event));
    byId("forward").addEventListener("click", () => this.#show(this.#position + 1));
    byId("back").addEventListener("click", () => this.#show(this.#position - 1));
    byId("next-race").addEventListener("click", () => this.#showNextRace());
    byId("slider").addEventListener("input", ({ target }) => this.#show(target.valueAsNumber));
    byId("order").addEventListener("change", ({ target }) => {
      this.#visit({ order: Number(target.value), step: 1 });
      root.focus({ preventScroll: true });
    });
    byId("printed").addEventListener("click", ({ target }) => this.#follow(target));
    byId("printed").addEventListener("keydown", ({ key, target }) => key === "Enter" && this.#follow(target));
  }

  // `data` is the model's, with `sources`: the main file and its imports as { file, lines }, where
  // each line is its pieces as [colour, text].
  load(data, place = {}) {
    this.#data = data;
    this.#order = this.#listed = null;
    this.#layOut();
    this.goTo(place);
  }

  goTo({ order, step = 1 }) {
    const wanted = this.#numbered(order) ?? this.#numbered(this.#data.chosen);
    if (wanted !== this.#order) {
      this.#order = wanted;
      this.#drawTimeline();
    }
    this.#show(step);
  }

  #numbered(number) {
    return this.#data.orders.find((order) => order.number === number);
  }

  #canShow(number) {
    return Boolean(this.#numbered(number) ?? this.#onMissingOrder);
  }

  #labelOf(number) {
    return `order ${number}, ${this.#data.stalls_needed[number - 1]}`;
  }

  #visit(place) {
    if (this.#numbered(place.order)) this.goTo(place);
    else this.#onMissingOrder?.(place);
  }

  #show(wanted) {
    this.#position = Math.min(Math.max(wanted, 1), this.#order.steps.length);
    const step = this.#order.steps[this.#position - 1];
    const hadFocus = this.#root.contains(document.activeElement);
    glide(focusOf(step), () => {
      this.#drawCaption(step);
      this.#drawRace();
      this.#drawSource(step);
      this.#drawStack(step);
      this.#drawQueues(step);
      this.#drawResults(step);
      this.#drawProgress(step);
    });
    // What had the focus may be gone or disabled, and the keys must go on working.
    const focused = document.activeElement;
    if (hadFocus && (focused.disabled || !this.#root.contains(focused))) this.#root.focus({ preventScroll: true });
    this.#onShow?.(this.#order.number, this.#position);
  }

  #showNext(isWanted) {
    this.#show(this.#order.steps.findIndex((step, index) => index >= this.#position && isWanted(step)) + 1 || Infinity);
  }

  #showNextRace() {
    const steps = this.#order.races.map(({ after }) => after);
    this.#show(steps.find((step) => step > this.#position) ?? steps[0] ?? this.#position);
  }

  #follow(target) {
    const step = target.closest("[data-step]")?.dataset.step;
    if (!step) return;
    this.#show(Number(step));
    byId("output").querySelector("[aria-current]").focus({ preventScroll: true });
  }

  // A race shows where its branches part, and at the stall that decides it.
  #raceHere() {
    const { races, number } = this.#order;
    const isDecidedHere = ({ order, stall_step }) => order === number && stall_step === this.#position;
    return (
      races.find(({ after }) => after === this.#position) ?? races.find(({ branches }) => branches.some(isDecidedHere))
    );
  }

  #take(branch) {
    if (!branch) return;
    const { order, step, stall_step } = branch;
    const hasSeenStall = order === this.#order.number && stall_step <= this.#position;
    this.#visit({ order, step: hasSeenStall ? Math.max(step, this.#position + 1) : (stall_step ?? step) });
  }

  #onKey(event) {
    const isTheirs = event.target.matches?.(event.key === " " ? "button, select, summary" : "select");
    const action = this.#order && this.#actionOf(event.key);
    if (isTheirs || event.altKey || event.ctrlKey || event.metaKey || !action) return;
    event.preventDefault();
    action();
  }

  #actionOf(key) {
    if (/^[1-9]$/.test(key)) return () => this.#take(this.#raceHere()?.branches[key - 1]);
    const forward = () => this.#show(this.#position + 1);
    const back = () => this.#show(this.#position - 1);
    return new Map([
      ["arrowright", forward],
      ["pagedown", forward], // what a presenter's remote sends
      [" ", forward],
      ["arrowleft", back],
      ["pageup", back],
      ["arrowdown", () => this.#showNext(begins)],
      ["arrowup", () => this.#show(this.#order.steps.slice(0, this.#position - 1).findLastIndex(begins) + 1)],
      ["home", () => this.#show(1)],
      ["end", () => this.#show(Infinity)],
      ["p", () => this.#showNext(prints)],
      ["r", () => this.#showNextRace()],
    ]).get(key.toLowerCase());
  }

  #card(tag, number, queue, focus) {
    const task = this.#order.tasks[number];
    const { title, code, hidden, purpose } = queue === "promises" ? task.while_pending : task;
    const due = queue === "timers" && task.due_ms !== null && ` · due at ${task.due_ms} ms`;
    const remarks = [hidden && "hidden", lineInWords(task)].filter(Boolean);
    const made = element(
      tag,
      "card",
      element("span", "", element("b", "", `#${number} `), title, due),
      code ? codeIn(code) : element("small", "", remarks.join(", ") || "\u00a0"),
    );
    made.classList.toggle("hidden-job", hidden);
    made.classList.toggle("focus", number === focus);
    made.dataset.task = number;
    made.title = [title, code, purpose.replaceAll("`", "")].filter(Boolean).join("\n");
    return coloured(made, queue);
  }

  #drawCaption(step) {
    const { cut, steps, tasks } = this.#order;
    const why = step.why.split("`").map((part, index) => (index % 2 ? codeIn(part) : part));
    const origin = step.origin + (cut && step === steps.at(-1) ? " The run goes on, but this page ends here." : "");
    coloured(byId("caption"), step.type === "stall" ? "stall" : tasks[focusOf(step) ?? step.task]?.queue);
    byId("action").replaceChildren(step.action, codeIn(step.code));
    byId("why").replaceChildren(...why, " ", element("span", "origin", origin));
  }

  #drawRace() {
    const race = this.#raceHere();
    const buttons = (race?.branches ?? []).map((branch, index) => {
      const isHere = this.#canShow(branch.order);
      const button = element(
        "button",
        "",
        element("b", "", index < 9 && element("kbd", "", `${index + 1}`), branch.action),
        codeIn(branch.code),
        element("small", "", this.#labelOf(branch.order)),
        !isHere && element("small", "", `Not in this page. Make one with --order ${branch.order}.`),
      );
      button.disabled = !isHere;
      markCurrent(button, branch.order === this.#order.number);
      button.addEventListener("click", () => this.#take(branch));
      return button;
    });
    byId("race").hidden = !race;
    byId("race-title").textContent =
      race?.after === this.#position ? "A race. What happens next?" : "This stall decides a race";
    byId("reason").textContent = race?.why;
    byId("branches").replaceChildren(...buttons);
  }

  // The main file has no name in the data, and Node's own files have no source.
  #sourceOf({ file = null, line }) {
    return line ? this.#data.sources.find((source) => source.file === file) : undefined;
  }

  #list(source) {
    if (source === this.#listed) return;
    this.#listed = source;
    const piece = ([colour, text]) => (colour ? element("span", colour, printable(text)) : printable(text));
    byId("listed").textContent = printable(source.file ?? "Program");
    fill(byId("source"), source.lines.map((pieces) => fill(element("li"), pieces.map(piece))));
  }

  #drawSource(step) {
    const place = [...step.stack, step].findLast((each) => this.#sourceOf(each));
    this.#list(place ? this.#sourceOf(place) : (this.#listed ?? this.#data.sources[0]));
    const lineOf = (each) => (this.#sourceOf(each) === this.#listed ? byId("source").children[each.line - 1] : undefined);
    for (const line of byId("source").querySelectorAll(".caller, [aria-current], [data-paused]")) {
      line.className = "";
      markCurrent(line, false);
      delete line.dataset.paused;
    }
    for (const frame of step.stack) lineOf(frame)?.classList.add("caller");
    for (const number of Object.values(step.queues).flatMap((queue) => queue.tasks)) {
      const task = this.#order.tasks[number];
      if (task.kind === "await" && !task.hidden && lineOf(task)) lineOf(task).dataset.paused ??= `#${number}`;
    }
    markCurrent(lineOf(step));
    reveal(place && lineOf(place), byId("source"));
  }

  #drawStack(step) {
    const frames = step.stack.map((frame) =>
      element("li", "", codeIn(frame.name), element("small", "", lineInWords(frame) ?? "built-in")),
    );
    const unlisted = step.depth - frames.length;
    if (unlisted > 0) frames.unshift(element("li", "none", `${unlisted} more calls`));
    byId("stack").replaceChildren(...(frames.length ? frames : [element("li", "none", "empty")]));
    byId("stack").scrollTop = -byId("stack").scrollHeight;
    const task = this.#order.tasks[step.task];
    byId("running").replaceChildren(...(task ? [this.#card("div", step.task, task.queue, focusOf(step))] : []));
  }

  #drawQueues(step) {
    for (const lane of byId("queues").children) {
      const name = lane.dataset.queue;
      const { length, tasks } = step.queues[name] ?? { length: 0, tasks: [] };
      const cards = tasks.map((number) => this.#card("li", number, name, focusOf(step)));
      if (length > tasks.length) cards.push(element("li", "none", `${length - tasks.length} more`));
      if (length > 2) lane.firstChild.dataset.length = length;
      else delete lane.firstChild.dataset.length;
      lane.lastChild.replaceChildren(...cards);
    }
  }

  #drawResults(step) {
    const { steps } = this.#order;
    fill(byId("output"), printedLines(steps, 0, this.#position));
    fill(byId("later"), printedLines(steps, this.#position, steps.length));
    byId("future").hidden = !byId("later").firstChild;
    for (const piece of byId("output").querySelectorAll(`span[data-step="${this.#position}"]`)) markCurrent(piece);
    reveal(byId("output").lastChild ?? byId("output"), byId("printed"));
    const paint = steps.slice(0, this.#position).findLast(({ type }) => type === "paint");
    byId("screen").replaceChildren(paint ? codeIn(paint.code) : element("span", "none", "no paint yet"));
    markCurrent(byId("screen"), paint === step);
  }

  #drawProgress(step) {
    const { length } = this.#order.steps;
    for (const phase of byId("phases").querySelectorAll("[data-phase]")) {
      markCurrent(phase, phase.dataset.phase === step.phase);
    }
    byId("clock").textContent = `${step.clock_ms} ms`;
    byId("progress").textContent = `step ${this.#position} of ${length}`;
    byId("slider").value = this.#position;
    byId("back").disabled = this.#position === 1;
    byId("forward").disabled = this.#position === length;
    markCurrent(byId("marks").querySelector("[aria-current]"), false);
    markCurrent(this.#markOf(this.#position));
  }

  #stepsPerMark() {
    return Math.ceil(this.#order.steps.length / MOST_MARKS);
  }

  #markOf(position) {
    return byId("marks").children[Math.floor((position - 1) / this.#stepsPerMark())];
  }

  #drawTimeline() {
    const { steps, tasks, races, number } = this.#order;
    const marks = steps
      .filter((_, index) => index % this.#stepsPerMark() === 0)
      .map((step) => {
        const mark = coloured(element("i"), step.type === "stall" ? "stall" : tasks[step.task]?.queue);
        mark.classList.toggle("between", step.task === null && step.type !== "stall");
        mark.classList.toggle("begins", begins(step) && steps.length < 200);
        return mark;
      });
    byId("marks").replaceChildren(...marks);
    for (const { after } of races) this.#markOf(after).classList.add("forks");
    byId("slider").max = steps.length;
    byId("order").value = number;
    byId("next-race").hidden = races.length === 0;
  }

  #layOutPhases() {
    const loop = element("ol");
    byId("phases").replaceChildren();
    for (const phase of this.#data.orders[0].phases) {
      const item = element("li", "", phase);
      item.dataset.phase = phase;
      if (!OUTSIDE_THE_LOOP.has(phase) && !loop.isConnected) byId("phases").append(element("li", "", loop));
      (OUTSIDE_THE_LOOP.has(phase) ? byId("phases") : loop).append(item);
    }
  }

  #layOut() {
    const { file, found, host, orders, stalls_needed, caveats } = this.#data;
    byId("file").textContent = printable(file);
    byId("found").textContent = `${found} on ${host}`;
    this.#layOutPhases();
    const lanes = this.#data.lanes
      .filter(({ name }) => orders.some(({ queues }) => queues.includes(name)))
      .map(({ name, title }) => coloured(element("div", "queue", element("h3", "", title), element("ol")), name));
    byId("queues").replaceChildren(...lanes);
    const numbers = stalls_needed.map((_, index) => index + 1).filter((number) => this.#canShow(number));
    fill(byId("order"), numbers.map((number) => new Option(this.#labelOf(number), number)));
    byId("order").hidden = numbers.length === 1;
    const shortage =
      numbers.length < stalls_needed.length &&
      `This page holds ${numbers.length} of the orders. --order N makes a page around any other.`;
    const notes = [shortage, ...caveats].filter(Boolean).map((note) => element("li", "", printable(note)));
    byId("caveats").replaceChildren(...notes);
    byId("painting").hidden = !orders.some(({ steps }) => steps.some(({ type }) => type === "paint"));
  }
}
