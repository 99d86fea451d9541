// The page in Chromium, served from its folder, and what a player does with it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const PAGE = new URL("../../examples/web/page", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const server = createServer(async ({ url }, response) => {
  const body = await readFile(new URL(PAGE + url)).catch(() => undefined);
  response
    .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(url)] ?? "text/plain" })
    .end(body);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close().then(() => server.close()));

/** A test on a fresh page, which fails on any error in the console. */
export function pageTest(name, options, body) {
  test(name, async (t) => {
    const context = await browser.newContext({
      locale: "en-GB",
      viewport: { width: 1180, height: 740 },
      ...options,
    });
    t.after(() => context.close());
    const [page, errors] = [await context.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
    await page.waitForSelector("[data-square]");
    await body(page);
    assert.deepEqual(errors, []);
  });
}

export async function start(page, entry, seats, options = {}) {
  await page.click("#new");
  await page.selectOption("#entry", entry);
  await page.click("#setup details:not([open]) summary, #setup h2:has(~ details[open])");
  for (const [name, value] of Object.entries(options))
    await page.selectOption(`[name=option-${name}]`, value);
  for (const [at, seat] of seats.entries()) {
    const isBot = /^bot\d$/.test(seat);
    await page
      .locator("[name=seat]")
      .nth(at)
      .selectOption(isBot ? seat : "");
    if (!isBot) await page.locator("[name=name]").nth(at).fill(seat);
  }
  const board = await page.$("#board > svg");
  await page.click("#start");
  await page.waitForFunction((old) => !old.isConnected, board);
}

export async function tap(page, squares) {
  for (const square of squares.split(" ")) await page.click(`[data-square=${square}]`);
}

export function says(page, selector, text) {
  return page.locator(selector, { hasText: text }).waitFor();
}

export async function photograph(page, name) {
  if (!process.env.SCREENSHOTS) return;
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, animations: "disabled" });
}
