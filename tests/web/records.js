// Files, notes, reviews and puzzles.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { changeGame, click, download, keeping, open, pageTest, photograph } from "./browser.js";
import { run, see, seeMoves, set, square, storage, tap, texts, visit } from "./browser.js";

const NOTED = keeping(
  "mill",
  "{Before} 1. d2!? {[%clk 0:03:00] <b>bold</b>} d6 $4 (1... f4 {aside} 2. a1) 2. b4 *",
);

pageTest("marks, comments and variations are shown", NOTED, async () => {
  assert.deepEqual(await texts("#log .mark"), ["!?", "??"]);
  assert.deepEqual(await texts(".comment, .clock"), ["Before", "0:03:00", "<b>bold</b>"]);
  await click(".variation");
  await see("[aria-label='f4, Black']");
  await see(".comment", /aside/);
  await click("#end");
  await see("[aria-label='d6, Black']");
  await click(".variation", "#forward", "#action");
  await tap("g7");
  await seeMoves(4);
  assert.equal(Object.keys(await storage()).length, 2);
});

const THREE_GAMES = `[Sheep "Anna"] [Wolves "Eva"] [Spec "sheepfold"] 1. d4-d5 *
[Spec "mill"] 1. d2 d2 *
[White "Petr"] [Event "Přebor"] 1. d2 d6 2. f4 *`;

pageTest("the player chooses a file's game, and says which game it is", {}, async () => {
  await open(THREE_GAMES);
  await see("#choices", /1\. Anna – Eva.*d2 is occupied.*3\. Petr.*Přebor/);
  await click("#choices button:nth-child(3)");
  await see("#question-text", /which game/);
  await changeGame(() => click("#choices button:nth-child(4)"));
  await see("#title", /Lasker/);
  await visit();
  await seeMoves(3);
  assert.match(await download(), /\[Event "Přebor"\]/);
});

pageTest("a bad file changes nothing, and an old one is spelled right", {}, async () => {
  await open("1. d2 d2");
  await see("#message", /cannot be opened.*d2 is occupied/);
  assert.deepEqual(await storage(), {});
  await open(Buffer.from('[White "\x8Ailhav\xFD k\xF9\xF2"] [Spec "mill"] 1. d2 *', "latin1"));
  await see("#choices button:first-child", /Šilhavý kůň/);
  await click("#choices button");
  await see("#seats b", /Šilhavý kůň/);
  await open(Buffer.from('\uFEFF[White "Žofie"] [Spec "mill"] 1. d2 *', "utf16le"));
  await see("#seats b", /Žofie/);
});

const BLUNDERED = keeping("mill", "1. d2 d6 2. b4 a7 3. f2 g1 4. b2xd6 1-0");

pageTest("a finished game gets a review", { ...BLUNDERED, language: "cs" }, async () => {
  await click("#review");
  await see("#graph svg", /Hodnocení/);
  await see(".comment", /[Cc]hyba\. .+\. Lepší bylo b2/);
  await click(".mistakes [data-moves='6']");
  await seeMoves(6, 8);
  await photograph("review");
  await click(".plot");
  await seeMoves(4, 8);
  assert.doesNotMatch((await texts("#log"))[0], /%/);
  await visit();
  await see("#graph svg");
});

const PUZZLES = await readFile(new URL("../../examples/web/page/puzzles.pgn", import.meta.url));

pageTest("a puzzle has one right move, and is solved for good", { phone: true }, async () => {
  const solution = /Solution "(..)-(..)/.exec(PUZZLES).slice(1);
  await click("#puzzles");
  assert.deepEqual(await see("#choices small"), ["Solved: 0 of 25", "Solved: 0 of 25"]);
  await changeGame(() => click("#choices button"));
  await see("#status", /^Puzzle 1\. \w+ to move and win in one turn/);
  await set({ "#language": "cs" });
  await photograph("puzzle");
  await click(`.movable:not(${square(solution[0])})`, ".target");
  await see("#message", /nevyhrává/);
  await seeMoves(0);
  await tap(solution.join(" "));
  await see("#message", /Správně/);
  await click("#action");
  await see("#status", /^Úloha 2\./);
  await visit();
  await click("#puzzles");
  await see("#choices small", /1\/25/);
});

pageTest("every puzzle can be read", {}, async () => {
  const tasks = await run(async (text) => {
    const { Puzzle } = await import("/library.js");
    return text.split(/(?=\[Deskovky)/).map((record) => new Puzzle(record).task());
  }, String(PUZZLES));
  assert.equal(tasks.filter((it) => it.includes("and win in")).length, 50);
});
