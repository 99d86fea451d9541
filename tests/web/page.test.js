import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { PHONE, pageTest, photograph, says, start, tap } from "./browser.js";

/** Where a player would click next, chosen among what the page marks. Nothing once it is over. */
function nextClick(luck) {
  if (!document.querySelector("#seats [aria-current=true]")) return "over";
  const groups = [
    "dialog[open] #yes",
    "#board .target.occupied",
    "#board .target, #offers button",
    "#board .movable",
  ];
  const nodes = groups.map((it) => document.querySelectorAll(it)).find((it) => it.length);
  const node = nodes?.[luck % nodes.length];
  node?.scrollIntoView({ block: "nearest" });
  const box = node?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function playToTheEnd(page, name) {
  for (let clicks = 0, luck = 1; clicks < 5000; clicks++) {
    luck = (luck * 75 + 74) % 65537;
    const spot = await (await page.waitForFunction(nextClick, luck)).jsonValue();
    if (spot === "over") return;
    await page.mouse.click(spot.x, spot.y);
    if (clicks === 14) await photograph(page, name);
  }
  assert.fail("the game did not end");
}

function open(page, text) {
  return page.setInputFiles("#file", {
    name: "game.pgn",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
}

pageTest("a whole game of Mill against the computer", {}, async (page) => {
  await start(page, "nine-mens-morris", ["", "bot4"], { men: "6" });
  await playToTheEnd(page, "mill");
  assert.match(await page.textContent("#status"), /Won by Black/);
});

pageTest(
  "a whole game of Sheepfold on a Czech phone",
  { ...PHONE, locale: "cs-CZ" },
  async (page) => {
    await start(page, "sheepfold", ["", "bot3"]);
    await says(page, "#title", "Ovčinec");
    await playToTheEnd(page, "sheepfold-phone");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
);

pageTest("a whole game of Wild Kingdom for three", PHONE, async (page) => {
  await start(page, "wild-kingdom", ["Sovy", "", ""], { players: "3", size: "9", coins: "2" });
  await playToTheEnd(page, "wild-kingdom-phone");
  assert.match(await page.textContent("#status"), /Won by|draw/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  while (await page.isHidden("#die")) await page.click("#back");
  assert.match(await page.getAttribute("#die", "aria-label"), /^Die: [1-6]$/);
});

pageTest("four computers play and throw by themselves", {}, async (page) => {
  await start(page, "wild-kingdom", ["bot1", "bot2", "bot3", "bot4"], { players: "4" });
  await page.waitForSelector("#die:not([hidden])");
  await photograph(page, "wild-kingdom");
});

pageTest(
  "a refusal gives its reason, and a step that loses a wolf asks first",
  {},
  async (page) => {
    await start(page, "sheepfold", ["", ""]);
    await tap(page, "f4 f5 c5 g3");
    await says(page, "#message", "Cannot play c5-g3");
    await tap(page, "c6");
    await says(page, "#question", "e5");
    await page.click("#no");
    await says(page, "#count", "1 / 1");
    await tap(page, "c6");
    await page.click("#yes");
    await says(page, "#count", "2 / 2");
  },
);

pageTest("hint, undo and resign, by keyboard", {}, async (page) => {
  await page.focus("#new");
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await says(page, "#count", "2 / 2");
  assert.equal(await page.getAttribute("[data-square=d6]", "aria-label"), "d6, White");
  await page.press("#hint", "Enter");
  await page.waitForSelector(".hinted");
  await page.press("#resign", "Enter");
  await page.press("#yes", "Enter");
  await says(page, "#status", "resigned");
  await page.press("#undo", "Enter");
  await says(page, "#status", "White: Place");
  await page.press("#undo", "Enter");
  await says(page, "#count", "0 / 0");
});

pageTest(
  "a game survives a reload, a file, and a bad file, and names stay text",
  {},
  async (page) => {
    const name = '<img src=x onerror="throw 1">';
    await start(page, "twelve-mens-morris", [name, ""]);
    await tap(page, "a7 d6 b6 f4");
    await page.click("#back");
    await page.reload();
    await says(page, "#count", "3 / 4");
    assert.equal(await page.locator("#seats b").first().textContent(), name);

    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
    const record = await readFile(await download.path(), "utf8");
    await open(page, "1. d2 d2");
    await says(page, "#message", "d2 is occupied");
    await says(page, "#count", "3 / 4");
    await start(page, "sheepfold", ["", ""]);
    await open(page, record.replace("f4", "f4 {<b>bold</b>}"));
    await says(page, "#count", "4 / 4");
    await says(page, "#events", "<b>bold</b>");
    await page.selectOption("#language", "cs");
    await page.reload();
    await says(page, "#status", "Postavte");
    assert.equal(await page.locator("img").count(), 0);
  },
);
