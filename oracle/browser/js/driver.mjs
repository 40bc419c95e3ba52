// Runs programs in a browser for oracle/browser/browser.cpp. Each line of standard input is a batch
// in JSON, and gets one line in answer.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./launch.mjs";
import { Lost, Tab } from "./tab.mjs";
import { transcribe } from "./transcript.mjs";

// Programs on the real clock mostly wait, so several pages run them side by side.
const REAL_TIME_PAGES = 4;
const FRESH_PAGES = 2;
const JOBS_AT_ONCE = { virtual: 128, real: 8 };
const JOBS_IN_A_PAGES_LIFE = 20_000;
const LONGEST_CLOSE_MS = 30_000;
// Virtual time stands still while code runs, and races ahead of anything that another thread does.
const NEEDS_REAL_TIME =
  /\b(Date|performance|requestAnimationFrame|requestIdleCallback|(Resize|Intersection)Observer|fetch)\b/;

const settings = JSON.parse(process.argv[2]);
const spareTabs = new Map();
let launched;

async function currentBrowser() {
  if (!launched?.connected) {
    spareTabs.clear();
    launched = await launch(settings);
  }
  return launched;
}

// Firefox loses track of a window that opens while another opens or closes.
let lastChange = Promise.resolve();
const inTurn = (change) => (lastChange = lastChange.then(change, change));

const open = (kind) => inTurn(async () => Tab.open(await currentBrowser(), kind, settings));

// A page that cannot be closed takes its browser with it.
const discard = (tab) =>
  inTurn(async () => {
    if (!tab.browser.connected) return;
    const closed = tab.close().then(
      () => true,
      () => false,
    );
    if (await Promise.race([closed, sleep(LONGEST_CLOSE_MS, false)])) return;
    launched = undefined;
    tab.browser.process().stdin.destroy();
  });

function observation(calls, ending = "exited") {
  const { obstacle, ...written } = transcribe(calls);
  return { ...written, ending: obstacle ? "cannot-force" : ending, reason: obstacle ?? "" };
}

async function runAlone(job) {
  const tab = await open({ hidden: job.hidden });
  const calls = [];
  try {
    await tab.runAlone(job, settings.timeout, calls);
    job.seen = observation(calls);
  } catch (error) {
    if (!(error instanceof Lost)) throw error;
    job.seen = observation(calls, error.message);
  }
  await discard(tab);
}

// If the page is lost, nothing tells which job was to blame, so each is left to run alone.
async function runShared(jobs, kind) {
  const key = JSON.stringify(kind);
  const { tab, served } = spareTabs.get(key)?.pop() ?? { tab: await open(kind), served: 0 };
  try {
    const results = await tab.runAll(jobs, settings.timeout);
    results.forEach((calls, index) => (jobs[index].seen = observation(calls)));
    if (served < JOBS_IN_A_PAGES_LIFE) {
      spareTabs.set(key, [...(spareTabs.get(key) ?? []), { tab, served: served + jobs.length }]);
      return;
    }
  } catch (error) {
    if (!(error instanceof Lost)) throw error;
  }
  await discard(tab);
}

function inParallel(width, items, work) {
  const queue = items.values();
  const lane = async () => {
    for (const item of queue) await work(item);
  };
  return Promise.all(Array.from({ length: width }, lane));
}

function tabKindFor({ source, clicks, hidden }) {
  const virtualTime =
    settings.kind === "chromium" && clicks.length === 0 && !NEEDS_REAL_TIME.test(source);
  return JSON.stringify({ hidden, virtualTime });
}

function runInSharedPages([key, jobs]) {
  const kind = JSON.parse(key);
  const width = kind.virtualTime ? 1 : REAL_TIME_PAGES;
  const size = kind.virtualTime ? JOBS_AT_ONCE.virtual : JOBS_AT_ONCE.real;
  const parts = [];
  for (let at = 0; at < jobs.length; at += size) parts.push(jobs.slice(at, at + size));
  return inParallel(width, parts, (part) => runShared(part, kind));
}

async function answer({ jobs, fresh }) {
  if (!fresh) await Promise.all([...Map.groupBy(jobs, tabKindFor)].map(runInSharedPages));
  await inParallel(FRESH_PAGES, jobs.filter((job) => !job.seen), runAlone);
  return { observations: jobs.map((job) => job.seen) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await answer(JSON.parse(line)).catch((error) => ({ error: error.message }));
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
process.exit();
