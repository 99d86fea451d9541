// Setting a game up.

import assert from "node:assert/strict";

import { changeGame, click, download, pageTest, photograph, run, see, set } from "./browser.js";
import { start, texts, valuesOf, visit } from "./browser.js";

pageTest("the first game is a newcomer's", { language: "cs" }, async () => {
  assert.deepEqual(await texts("#seats small"), ["Vy", "Počítač · Nováček"]);
  await photograph("first");
});

pageTest("the dialog remembers each game, and names stay text", {}, async () => {
  const name = '<img src=x onerror="throw 1">';
  await start("mill", [name, "Kdo?"], { men: 7 });
  await start("sheepfold", ["Eva", 4], { min_sheep: 5 });
  await visit();
  await click("#new");
  assert.deepEqual(await valuesOf("[name=seat], [name=option-min_sheep]"), ["", "4", "5"]);
  await click("#cards [value=mill] + span");
  assert.deepEqual(await valuesOf("[name=name], [name=option-men]"), [name, "Kdo?", "7"]);
  await changeGame(() => click("#start"));
  await visit();
  assert.deepEqual(await texts("#seats b"), [name, "Kdo?"]);
  await click("#show-games");
  assert.equal(await run(() => document.images.length), 0);
});

pageTest("each player chooses a camp by its place", { phone: true, language: "cs" }, async () => {
  await click("#new", "#cards [value=wild-kingdom] + span");
  await set({ "#count": 3, ".player:first-child [name=camp]": 4 });
  assert.deepEqual(await valuesOf("[name=camp]"), ["4", "3", "2"]);
  await see(".player:first-child [name=camp]", /vlevo dole \(2\)/);
  await photograph("setup");
  await changeGame(() => click("#start"));
  assert.match(await download(), /camps=432/);
});

pageTest("Start shows a folded option that is wrong", {}, async () => {
  await click("#new");
  await set({ "#preset": "twelve-mens-morris", "[name=option-repetitions]": "1" });
  await click("#start");
  await see("#setup-error", /0, 2–100/);
  assert.equal(await run(() => document.activeElement.name), "option-repetitions");
  await set({ "[name=option-repetitions]": "3" });
  await changeGame(() => click("#start"));
  await see("#title", /Twelve/);
  await click("#show-rules");
  await see("#rules-text", /12 men|twelve men/);
});
