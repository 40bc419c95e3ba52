// The playground. The address holds the program and its settings, and the model does the rest.
import examples from "built:examples";
import hosts from "built:hosts";
import { Stepper } from "../../../harness/tickwise/templates/stepper.js";
import { Editor, highlighted } from "./editor.js";
import { ModelWorker } from "./model_worker.js";
import { drawOrders } from "./orders_view.js";

const PAUSE_IN_TYPING_MS = 200;

const byId = (id) => document.getElementById(id);
const form = byId("settings");
const model = new ModelWorker();
const editor = new Editor(byId("editor"), () => {
  clearTimeout(pause);
  pause = setTimeout(refresh, PAUSE_IN_TYPING_MS);
});
const stepper = new Stepper(byId("stepper"), {
  onShow: (order, step) => Object.assign(stepping, { order, step }),
  onMissingOrder: (place) => stepThrough(stepping.request, place),
});
let pause;
let stepping; // the request whose steps are on show, and the place in them

function requestFor(host) {
  const { goal, jitter, typescript } = form.elements;
  const source = { text: editor.text, name: "program", typescript: typescript.checked };
  if (goal.value) source.module = goal.value === "module";
  return { source, host, jitter_ms: jitter.value === "any" ? null : Number(jitter.value) };
}

function showState(status, { isBusy = false, isStopped = false } = {}) {
  byId("status").textContent = status;
  byId("hosts").ariaBusy = isBusy || isStopped;
  byId("stop").hidden = !isBusy;
  byId("retry").hidden = !isStopped;
}

// Gives nothing if they were stopped.
async function askAll(requests) {
  showState("Working…", { isBusy: true });
  const replies = await Promise.all(requests.map((request) => model.ask(request)));
  if (replies.includes(undefined)) return undefined;
  if (!model.isBusy) showState("");
  return replies;
}

async function stepThrough(request, place) {
  const [reply] = (await askAll([{ ...request, question: "stepper", order: place.order }])) ?? [];
  if (!reply) return;
  if (reply.error) return showState(reply.error);
  stepping = { request };
  byId("stepper").hidden = false;
  const { text, typescript } = request.source;
  const texts = [{ file: null, text }, ...reply.answer.imports];
  const sources = texts.map((each) => ({ file: each.file, lines: highlighted(each.text, typescript) }));
  stepper.load({ ...reply.answer, sources }, place);
}

async function openStepper(request, order) {
  await stepThrough(request, { order });
  byId("stepper").scrollIntoView();
  byId("stepper").focus({ preventScroll: true });
}

function writeAddress() {
  const settings = [...new FormData(form)].filter(([, value]) => value);
  history.replaceState(null, "", `#${new URLSearchParams([...settings, ["code", editor.text]])}`);
}

async function refresh() {
  clearTimeout(pause);
  model.stop();
  writeAddress();
  byId("share").textContent = "Copy link";
  const requests = [form.elements.host.value, form.elements.compare.value].filter(Boolean).map(requestFor);
  const replies = await askAll(requests.map((request) => ({ ...request, question: "overview" })));
  if (!replies) return;
  const columns = replies.map((reply, side) =>
    drawOrders(reply, replies[1 - side]?.answer, (order) => openStepper(requests[side], order)),
  );
  byId("hosts").replaceChildren(...columns);
  const orders = replies[0].answer?.orders ?? [];
  editor.underline(orders.slice(0, 1).map(({ problem }) => problem));
  if (byId("stepper").hidden) return;
  const side = Math.max(requests.findIndex(({ host }) => host === stepping.request.host), 0);
  const now = replies[side].answer?.orders;
  if (!now || now[0].status === "syntax-error") byId("stepper").hidden = true;
  else await stepThrough(requests[side], { order: Math.min(stepping.order, now.length), step: stepping.step });
}

// A link may name what no menu has, such as a minor version. The model says if it is wrong.
function choose(menu, value) {
  if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value));
  menu.value = value;
}

function load({ code, host = "node", compare = "", goal = "", jitter = "4", typescript }) {
  const { elements } = form;
  choose(elements.host, host || "node");
  choose(elements.compare, compare);
  choose(elements.jitter, /^(any|\d{1,9})$/.test(jitter) ? jitter : "4");
  elements.goal.value = ["commonjs", "module"].includes(goal) ? goal : "";
  editor.typescript = elements.typescript.checked = Boolean(typescript);
  editor.text = code;
  byId("stepper").hidden = true;
  refresh();
}

function loadAddress() {
  const link = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  load("code" in link ? link : examples[0]);
}

for (const name of ["host", "compare"]) form.elements[name].append(...hosts.map((host) => new Option(host)));
byId("examples").append(...examples.map(({ title }, index) => new Option(title, index)));
byId("examples").addEventListener("change", ({ target: { value } }) => {
  if (value) load({ ...examples[value], compare: form.elements.compare.value });
});
form.addEventListener("change", () => {
  editor.typescript = form.elements.typescript.checked;
  refresh();
});
byId("stop").addEventListener("click", () => {
  model.stop();
  showState("Stopped.", { isStopped: true });
  byId("retry").focus();
});
byId("retry").addEventListener("click", refresh);
byId("share").addEventListener("click", async ({ target }) => {
  writeAddress();
  try {
    await navigator.clipboard.writeText(location.href);
    target.textContent = "Copied";
  } catch {
    target.textContent = "Copy it from the address bar";
  }
});
addEventListener("hashchange", loadAddress);
loadAddress();
