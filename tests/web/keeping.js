// No game is lost.

import assert from "node:assert/strict";

import { changeGame, click, download, keeping, open, pageTest, photograph } from "./browser.js";
import { run, see, seeMoves, send, set, start, storage, tap, texts, visit } from "./browser.js";

/** Does something in a second tab. It gets a window, as WebKit's driver clicks in no hidden tab. */
async function inAnotherTab(deed) {
  const first = await send("/window");
  const { handle } = await send("/window/new", { type: "window" });
  await send("/window", { handle });
  await visit();
  await deed();
  await send("/window", undefined, "DELETE");
  await send("/window", { handle: first });
}

const BEGUN = keeping("mill", "1. d2 d6 *");

pageTest("two tabs keep their own games, and share a common one", BEGUN, async () => {
  await inAnotherTab(async () => {
    await tap("f4");
    await start("sheepfold", ["", ""]);
    await tap("d4 d5");
  });
  await seeMoves(3);
  await set({ "#language": "cs" });
  await visit();
  await see("#title", /Mlýn/);
  await seeMoves(3);
  await click("#show-games");
  assert.deepEqual(await texts("#kept b"), ["Ovčinec", "Mlýn"]);
});

pageTest("a tab that missed another's move overwrites nothing", BEGUN, async () => {
  const record = '[Spec "mill"] 1. d2 d6 2. a1 *';
  await run((text) => localStorage.setItem("deskovky.game.1", text), JSON.stringify({ record }));
  await tap("g7");
  const kept = Object.values(await storage());
  assert.deepEqual(
    [/a1/, /g7/].map((it) => kept.filter((text) => it.test(text)).length),
    [1, 1],
  );
});

const FINISHED = keeping("mill", "1. d2 d6 2. f4 b4 3. a1 {a note} g7 1-0");

pageTest("looking back changes nothing, and playing on keeps the old line", FINISHED, async () => {
  const before = await storage();
  await set({ "#slider": 4 });
  await tap("c3");
  await click("#undo", "#resign", "#draw");
  await visit();
  await seeMoves(4, 6);
  assert.deepEqual(await storage(), before);

  await click("#action");
  await tap("c3");
  await seeMoves(5);
  assert.match(await download(), /c3\s+\(3\. a1 \{a note\}.*g7/s);
  assert.equal((await storage())["deskovky.game.1"], before["deskovky.game.1"]);
});

pageTest("New game and Open leave the game in the list", { ...BEGUN, phone: true }, async () => {
  await start("sheepfold", ["", ""]);
  await changeGame(() => open('[Spec "wild-kingdom"] 1. b2-e5 *'));
  await click("#show-games");
  assert.deepEqual(await texts("#kept b"), ["Wild Kingdom", "Sheepfold", "Mill"]);
  await photograph("games");
  await click("#kept li:nth-child(2) .trash", "#yes");
  await see("#kept li:nth-child(2)", /Mill/);
  await click("#kept li:nth-child(2) .choice");
  await seeMoves(2);
  assert.equal(Object.keys(await storage()).length, 2);
});

const OF_RELEASE = JSON.stringify({
  record: '[Deskovky "1"]\n[Spec "mill"]\n[White "Anna"]\n[Black "bot2"]\n\n1. d2 d6 *\n',
  moves: 2,
  isPaused: false,
  language: "cs",
});

pageTest("the game of release 0.1 goes on", { stored: { deskovky: OF_RELEASE } }, async () => {
  await see("#status", /Anna: Postavte/);
  await tap("f4");
  await seeMoves(4);
  await visit();
  await click("#show-games");
  assert.deepEqual(await texts("#kept b"), ["Mlýn"]);
});

const DAMAGED = '{"record": "1. d2 d6 2. f';

pageTest("a game that cannot be read is kept", { stored: { deskovky: DAMAGED } }, async () => {
  await see("#message", /cannot be read/);
  await tap("d2");
  await seeMoves(2);
  await click("#show-games");
  assert.deepEqual(await texts("#kept b"), ["Mill", "This game cannot be read"]);
  assert.equal(await download("#kept li:last-child .download"), DAMAGED);
});

pageTest("a full storage is told, and the game is not left without asking", BEGUN, async () => {
  await run(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await tap("f4");
  await see("#notice", /cannot keep/);
  await click("#new", "#start");
  await see("#question-text", /Leave it anyway/);
  await click("#no");
  await seeMoves(3);
});

pageTest("the style sheets need no light-dark(), which old Safaris lack", {}, async () => {
  const rules = await run(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((it) => it.cssText)),
  );
  assert.match(rules.join(), /prefers-color-scheme: dark/);
  assert.doesNotMatch(rules.join(), /light-dark/);
});

const WASM = "/pkg/deskovky_web_bg.wasm";

pageTest("a page that cannot load says so", { missing: [WASM], language: "cs" }, async (site) => {
  await see("#failure", /nepodařilo načíst[^]*404/);
  assert.deepEqual(await texts("button"), ["Zkusit znovu"]);
  site.settings.missing = ["/offline.js"];
  await click("#reload");
  await see("#status", /Postavte/);
});

pageTest("after one visit the page works offline", { missing: [] }, async (site) => {
  await run(async () => {
    const { active } = await navigator.serviceWorker.ready;
    if (active.state === "activated") return;
    await new Promise((resolve) => active.addEventListener("statechange", resolve));
  });
  site.goOffline();
  await visit();
  await tap("d2");
  await seeMoves(2);
  const notices = await run(async () => (await fetch(document.querySelector("footer a"))).text());
  assert.match(notices, /wasm-bindgen/);
});
