// The page in the browser that $BROWSER names, and what a player does with it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";

import { eventually, launch } from "./webdriver.js";

const BROWSER = process.env.BROWSER ?? "chromium";
const PAGE = new URL("../../examples/web/page", import.meta.url);
const PROBE = await readFile(new URL("probe.js", import.meta.url), "utf8");
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
/** No desktop window is as narrow as a phone, so the page gets a frame of that size. */
const PHONE = '<body style="margin:0"><iframe src="/" width="360" height="740" frameborder="0">';
const KEYS = { Enter: "\uE007", Tab: "\uE004", Right: "\uE014", Down: "\uE015" };

export const send = await launch(BROWSER);
await send("/window/rect", { width: 1240, height: 900 });
after(() => send("", undefined, "DELETE"));

/** Each test has a port of its own, and so an empty storage. */
async function serve(settings) {
  const probe = `<script data-settings='${JSON.stringify(settings)}'>${PROBE}</script>`;
  const made = { "/blank.html": "<title></title>", "/phone.html": PHONE };
  const server = createServer(async ({ url }, response) => {
    const path = url === "/" ? "/index.html" : url;
    const isMissing = settings.missing.includes(path);
    let body = made[path] ?? (await readFile(new URL(PAGE + path)).catch(() => undefined));
    if (path === "/index.html") body = String(body).replace("<title>", (tag) => probe + tag);
    response.writeHead(body && !isMissing ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "text/plain",
      "cache-control": "no-store",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

let current;

/** A test on a fresh page. It fails on any error that the page does not handle. */
export function pageTest(name, options, body) {
  test(`${BROWSER}: ${name}`, async (t) => {
    const { phone, stored, ...settings } = { language: "en", missing: ["/offline.js"], ...options };
    const server = await serve(settings);
    const origin = `http://127.0.0.1:${server.address().port}`;
    current = { origin, phone };
    const goOffline = () => server.close().closeAllConnections();
    t.after(goOffline);
    if (stored) {
      await send("/url", { url: `${origin}/blank.html` });
      await run((items) => void Object.assign(localStorage, items), stored);
    }
    await visit();
    await body({ goOffline, settings });
    assert.deepEqual(await run(() => errors), []);
  });
}

/** Loads the page in the current tab, or loads it again. */
export async function visit() {
  await send("/url", { url: `${current.origin}/${current.phone ? "phone.html" : ""}` });
  if (current.phone) await send("/frame", { id: 0 });
  await see("[data-square], .failed");
}

/** Runs a function in the page. */
export function run(code, ...args) {
  return send("/execute/sync", { script: `return (${code})(...arguments)`, args });
}

/** The texts of the elements that match a selector and are shown. */
export function texts(selector) {
  return run((wanted) => {
    const shown = [...document.querySelectorAll(wanted)].filter((it) => it.getClientRects().length);
    return shown.map((it) => it.textContent);
  }, selector);
}

/** Waits for an element, whose text must fit the pattern, and gives the texts of all. */
export function see(selector, pattern = /^/) {
  return eventually(async () => {
    const found = await texts(selector);
    assert.ok(
      found.some((it) => pattern.test(it)),
      `${selector} should say ${pattern}: ${JSON.stringify(found)}, ${await texts("[role=alert]")}`,
    );
    return found;
  });
}

/** Where an element is, once it is shown and has come to rest. */
export function boxOf(selector) {
  const measure = (wanted) => {
    const node = document.querySelector(wanted);
    if (!node?.getClientRects().length) throw new Error(`${wanted} is not shown`);
    for (const animation of document.querySelector(".surface")?.getAnimations() ?? []) {
      animation.finish();
    }
    if (!node.dataset.square) node.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2), width, height };
  };
  return eventually(() => run(measure, selector));
}

/** Real input from a mouse: places to go to, and "down" and "up". */
export function mouse(...steps) {
  const buttons = { down: "pointerDown", up: "pointerUp" };
  const actions = steps.map((it) =>
    typeof it === "string"
      ? { type: buttons[it], button: 0 }
      : { type: "pointerMove", x: it.x, y: it.y, duration: 0 },
  );
  return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}

export async function click(...selectors) {
  for (const selector of selectors) await mouse(await boxOf(selector), "down", "up");
}

export function square(name) {
  return `[data-square=${name}]`;
}

export function tap(squares) {
  return click(...squares.split(" ").map(square));
}

export function press(...keys) {
  const actions = keys.flatMap((key) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] })),
  );
  return send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
}

/** Sets fields, menus and sliders, as `{selector: value}`. */
export function set(values) {
  return run((pairs) => {
    for (const [selector, value] of pairs) {
      const node = document.querySelector(selector);
      node.value = value;
      for (const type of ["input", "change"]) node.dispatchEvent(new Event(type));
    }
  }, Object.entries(values));
}

export function valuesOf(selector) {
  return run((wanted) => [...document.querySelectorAll(wanted)].map((it) => it.value), selector);
}

/** Waits until the board shows so many moves of so many. */
export function seeMoves(shown, all = shown) {
  const read = () => ["value", "max"].map((it) => Number(document.querySelector("#slider")[it]));
  return eventually(async () => assert.deepEqual(await run(read), [shown, all]));
}

/** Starts a game in the dialog. A seat is a person's name, or the computer's level. */
export async function start(game, seats, options = {}) {
  await click("#new", `#cards [value=${game}] + span`);
  const values = seats.length > 2 ? { "#count": seats.length } : {};
  for (const [at, seat] of seats.entries()) {
    const [row, isPerson] = [`.player:nth-child(${at + 1})`, typeof seat === "string"];
    values[`${row} [name=seat]`] = isPerson ? "" : seat;
    if (isPerson) values[`${row} [name=name]`] = seat;
  }
  for (const [name, value] of Object.entries(options)) values[`[name=option-${name}]`] = value;
  await set(values);
  await changeGame(() => click("#start"));
}

/** Waits until something has put another game on the board. */
export async function changeGame(deed) {
  await run(() => document.querySelector(".surface").classList.add("former"));
  await deed();
  await see(".surface:not(.former)");
}

/** Gives the page a file, as text or bytes. */
export function open(content) {
  const give = (bytes) => {
    const [transfer, input] = [new DataTransfer(), document.querySelector("#file")];
    transfer.items.add(new File([Uint8Array.from(bytes)], "game.pgn"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  };
  return run(give, [...Buffer.from(content)]);
}

/** The text of the download that a button starts. Its address must outlive the click. */
export async function download(button = "#save") {
  await click(button);
  return run(async () => (await fetch(window.download)).text());
}

export function storage() {
  return run(() => ({ ...localStorage }));
}

/** Settings for a test that begins with this game kept. */
export function keeping(spec, moves, tags = "") {
  const record = `[Spec "${spec}"]\n${tags}\n${moves}`;
  return { stored: { "deskovky.game.1": JSON.stringify({ record }) } };
}

export async function photograph(name) {
  if (!process.env.SCREENSHOTS) return;
  let path = "/screenshot";
  if (current.phone) {
    await send("/frame/parent", {});
    const [frame] = Object.values(await run(() => document.querySelector("iframe")));
    path = `/element/${frame}/screenshot`;
  }
  await writeFile(`${process.env.SCREENSHOTS}/${BROWSER}-${name}.png`, await send(path), "base64");
  if (current.phone) await send("/frame", { id: 0 });
}
