// A browser under its own WebDriver. All three speak that protocol.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const QUIET_CHROMIUM = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** For each browser: its driver's command, and what to ask of the driver. */
const BROWSERS = {
  chromium: () => [
    ["chromedriver"],
    { "goog:chromeOptions": { binary: pathOf("chromium"), args: QUIET_CHROMIUM } },
  ],
  firefox: () => [["geckodriver"], { "moz:firefoxOptions": { args: ["-headless"] } }],
  webkit: () => [["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver"], {}],
};

function pathOf(program) {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until `attempt` stops throwing, and gives its result or its last error. */
export async function eventually(attempt, seconds = 60) {
  for (const end = Date.now() + 1000 * seconds; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export async function launch(name) {
  const [[program, ...options], alwaysMatch] = BROWSERS[name]();
  const port = await freePort();
  // In a group of its own, so that the browser ends with it.
  const driver = spawn(program, [...options, `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  process.on("exit", () => process.kill(-driver.pid));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  driver.unref();

  async function request(path, body, method = body ? "POST" : "GET") {
    const headers = { "content-type": "application/json" };
    const message = { method, headers, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, message);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await eventually(() => request("/status"));
  const capabilities = { alwaysMatch: { ...alwaysMatch, timeouts: { script: 180_000 } } };
  const { sessionId } = await request("/session", { capabilities });
  return (path, body, method) => request(`/session/${sessionId}${path}`, body, method);
}
