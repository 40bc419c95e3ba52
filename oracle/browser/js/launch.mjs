// Starts a headless browser that can reach no network.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-component-update",
  // Addresses count as names here, so nothing connects: not a page, and not the browser itself.
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI",
  // Chromium refuses to start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

// Every connection goes to a proxy whose socket does not exist.
const firefoxPreferences = (folder) => ({
  "network.proxy.type": 1,
  "network.proxy.socks": `file://${join(folder, "no-network")}`,
  "network.proxy.socks_port": 1,
  "network.proxy.socks5_remote_dns": true,
  "network.proxy.allow_hijacking_localhost": true,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.disabled": true,
  "media.peerconnection.enabled": false,
  // A page's clock would otherwise move in whole milliseconds, with jitter.
  "privacy.reduceTimerPrecision": false,
  "dom.min_background_timeout_value": 4,
  "dom.timeout.enable_budget_timer_throttling": false,
});

// Of a Chromium that dies as it starts, puppeteer says only that the connection has closed.
function lastWords(log) {
  const lines = readFileSync(log, { encoding: "utf8", flag: "a+" }).split("\n");
  const line = lines.find((each) => each.includes(":FATAL:")) ?? lines.findLast((each) => each.trim());
  return line?.replace(/^\[[^\]]*\] /, "");
}

export async function launch({ kind, executable, folder, flags }) {
  const isFirefox = kind === "firefox";
  const log = join(folder, "standard-error");
  const options = {
    browser: isFirefox ? "firefox" : "chrome",
    executablePath: join(import.meta.dirname, "leash.sh"),
    env: { ...process.env, TICKWISE_LEASHED: executable, TICKWISE_LOG: isFirefox ? "" : log, HOME: folder },
    args: [...(isFirefox ? [] : CHROMIUM_FLAGS), ...flags],
    extraPrefsFirefox: firefoxPreferences(folder),
    pipe: !isFirefox,
    defaultViewport: null,
    networkEnabled: false,
    downloadBehavior: isFirefox ? undefined : { policy: "deny" },
    timeout: 120_000,
    protocolTimeout: 0,
  };
  try {
    return await puppeteer.launch(options);
  } catch (error) {
    throw new Error(`it does not start: ${lastWords(log) ?? error.message}`);
  }
}
