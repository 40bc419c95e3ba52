// Opens a page in Chromium and presses keys. Prints what the page shows at first and after each.
// Arguments: the folder of launch.mjs, the browser, a folder for it, the page's URL, and the keys.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [support, executable, folder, url, ...keys] = process.argv.slice(2);
const { launch } = await import(pathToFileURL(join(support, "launch.mjs")));

function look() {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
  const lanes = [...document.querySelectorAll(".queue:has(.card)")];
  return {
    action: texts("#action")[0],
    address: location.hash,
    clock: texts("#clock")[0],
    phase: texts("#phases [aria-current]")[0],
    source: texts("#source li"),
    line: texts("#source [aria-current]")[0] ?? null,
    stack: texts("#stack code"),
    queues: Object.fromEntries(lanes.map((lane) => [lane.dataset.queue, lane.querySelectorAll(".card").length])),
    output: texts("#output li"),
    screen: texts("#screen")[0],
    branches: texts("#race button code"),
    foreign: document.querySelectorAll("img, a, iframe").length,
  };
}

const browser = await launch({ kind: "chromium", executable, folder, flags: [] });
const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));
page.on("console", (message) => errors.push(message.text()));
await page.goto(url);
const views = [await page.evaluate(look)];
for (const key of keys) {
  await page.keyboard.press(key);
  views.push(await page.evaluate(look));
}
await browser.close();
console.log(JSON.stringify({ views, errors }));
