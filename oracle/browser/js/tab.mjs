// One page, in a browser context of its own.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const RUNNER = ["console", "activity", "runner"]
  .map((name) => readFileSync(join(import.meta.dirname, "page", `${name}.js`), "utf8"))
  .join("\n");

// A `data:` page has no origin, and so no files or storage.
const POLICY = `default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:;
  connect-src data:; style-src 'unsafe-inline'; form-action 'none'`;
const PAGE = `data:text/html;charset=utf-8,${encodeURIComponent(
  `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><body>`,
)}`;
const PREFIX = "tickwise ";

// The page has stopped running programs. The message is the Ending of oracle/oracle.h.
export class Lost extends Error {}

export class Tab {
  #context;
  #page;
  #virtualTime;
  #lost = Promise.withResolvers();
  #onMessage = () => {};

  static async open(browser, { hidden, virtualTime }, settings) {
    const tab = new Tab();
    tab.#lost.promise.catch(() => {});
    tab.#context = await browser.createBrowserContext();
    // As a tab, it would hide the page that was opened before it.
    const page = (tab.#page = await tab.#context.newPage({ type: "window" }));
    page.on("error", () => tab.#lost.reject(new Lost("crashed")));
    page.on("close", () => tab.#lost.reject(new Lost("crashed")));
    page.on("dialog", (dialog) => dialog.dismiss().catch(() => {}));
    page.on("console", (message) => tab.#hear(message.text()));
    await page.goto(PAGE);
    if (hidden) {
      await (await tab.#context.newPage()).bringToFront();
      await page.waitForFunction("document.hidden", { polling: 20 });
    }
    const { outputLimit, preload } = settings;
    await page.evaluate(`(() => { "use strict"; ${RUNNER}; installRunner(${outputLimit}); })()`);
    if (preload) await tab.#preload(preload);
    if (virtualTime) tab.#virtualTime = await page.createCDPSession();
    return tab;
  }

  async #preload(path) {
    try {
      await this.#page.evaluate(`${readFileSync(path, "utf8")}\n;undefined`);
    } catch (error) {
      throw new Error(`${path}: cannot be preloaded: ${error.message}`);
    }
  }

  #hear(text) {
    if (!text.startsWith(PREFIX)) return;
    const [type, detail] = JSON.parse(text.slice(PREFIX.length));
    if (type === "click") {
      const click = this.#page.mouse.click(10, 10);
      click.then(() => this.#page.evaluate("tickwise.clicked()")).catch(this.#lost.reject);
    } else if (type === "flooded") {
      this.#lost.reject(new Lost(type));
    } else {
      this.#onMessage(type, detail);
    }
  }

  async #within(milliseconds, work) {
    const timer = setTimeout(() => this.#lost.reject(new Lost("timed-out")), milliseconds);
    try {
      return await Promise.race([work(), this.#lost.promise]);
    } catch (error) {
      throw error instanceof Lost ? error : new Lost("crashed");
    } finally {
      clearTimeout(timer);
    }
  }

  // Left to advance, virtual time would race through the browser's own timers between two batches.
  #setTimePolicy(policy) {
    return this.#virtualTime?.send("Emulation.setVirtualTimePolicy", policy);
  }

  // The calls of `console` by each job. Throws Lost.
  async runAll(jobs, timeout) {
    if (!this.browser.connected) throw new Lost("crashed");
    await this.#setTimePolicy({ policy: "advance", maxVirtualTimeTaskStarvationCount: 1000 });
    const run = () => this.#page.evaluate((all) => tickwise.runAll(all), JSON.stringify(jobs));
    const results = await this.#within(timeout, run);
    await this.#setTimePolicy({ policy: "pause" });
    return JSON.parse(results);
  }

  // Adds to `calls` as the job runs. Throws Lost.
  runAlone(job, timeout, calls) {
    const finished = Promise.withResolvers();
    this.#page.on("pageerror", (error) => calls.push(["error", `Uncaught ${error}`]));
    this.#onMessage = (type, call) => (type === "finished" ? finished.resolve() : calls.push(call));
    return this.#within(timeout, async () => {
      await this.#page.evaluate((one) => tickwise.runAlone(one), job);
      await finished.promise;
    });
  }

  get browser() {
    return this.#context.browser();
  }

  close() {
    return this.#context.close();
  }
}
