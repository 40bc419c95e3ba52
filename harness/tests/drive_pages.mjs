// Keeps one browser open for tabs.py. Each line of input is a request in JSON, and gets one answer.
// Arguments: the folder of launch.mjs, the kind of browser, its executable, and a folder for it.
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [support, kind, executable, folder] = process.argv.slice(2);
const { launch } = await import(pathToFileURL(join(support, "launch.mjs")));

const browser = await launch({ kind, executable, folder, flags: [] });
let page;
let errors = [];

const requests = {
  async open(url, viewport) {
    await page?.close();
    page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => errors.push(message.text()));
    await page.setViewport(viewport);
    await page.goto(url);
  },
  async press(chord) {
    const [key, ...held] = chord.split(/\+(?=.)/).reverse();
    for (const each of held) await page.keyboard.down(each);
    await page.keyboard.press(key);
    for (const each of held) await page.keyboard.up(each);
  },
  type: (text) => page.keyboard.type(text),
  click: (selector) => page.click(selector),
  evaluate: (expression) => page.evaluate(expression),
  async wait(expression) {
    await page.waitForFunction(expression, { timeout: 60_000 });
  },
  async screenshot(path) {
    await page.screenshot({ path, fullPage: true });
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ value: (await requests[name](...values)) ?? null, errors }));
  } catch (error) {
    console.log(JSON.stringify({ value: null, errors: [...errors, String(error)] }));
  }
  errors = [];
}
await browser.close();
