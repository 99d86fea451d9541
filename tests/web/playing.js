// Whole games, and whether every turn can be followed.

import assert from "node:assert/strict";

import { boxOf, click, keeping, pageTest, photograph, run, see, seeMoves } from "./browser.js";
import { set, start, tap, texts } from "./browser.js";

const CZECH_PHONE = { phone: true, language: "cs" };

/** Runs in the page. Clicks what is marked until so many moves are played or the game is over. */
async function playOn(moves) {
  const wanted = ["#question[open] #yes", ".target.occupied", ".target", "#action", ".movable"];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => !it.hidden);
  for (let luck = 1; !all("#now.over").length; luck = (luck * 75 + 74) % 65537) {
    const nodes = wanted.map(all).find((it) => it.length) ?? [];
    if (nodes.length && all("#slider")[0].valueAsNumber >= moves) return;
    nodes[luck % nodes.length]?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function playToTheEnd(name) {
  await run(playOn, 12);
  await photograph(name);
  await run(playOn, 5000);
  await see("#status", /Vyhráv|Remíza/);
  await see("#log .turn:last-child", /Vyhráv|Remíza/);
  assert.ok((await run(() => document.documentElement.scrollWidth)) <= 360);
  await photograph(`${name}-end`);
}

pageTest("a whole game of Mill, in Czech on a phone", CZECH_PHONE, async () => {
  await start("mill", ["", 3], { men: 6 });
  await playToTheEnd("mill");
});

pageTest("a whole game of Sheepfold, in Czech on a phone", CZECH_PHONE, async () => {
  await start("sheepfold", ["", 3]);
  await see("#title", /Ovčinec/);
  await playToTheEnd("sheepfold");
});

pageTest("a whole game of Wild Kingdom, in Czech on a phone", CZECH_PHONE, async () => {
  await start("wild-kingdom", ["Sovy", 1, 2], { size: 9, coins: 1, quiet_limit: 12 });
  await playToTheEnd("wild-kingdom");
});

const LONG_TURNS = keeping(
  "wild-kingdom(players=4)",
  `1. b2-e5 roll3 g7-e9 b12-c11 a11-b10 c13-d12 roll4 g7-i9 l12-j10 k13-k12 roll5 g7-i5
  l2-k3 k1-j2 m3-l4 roll6 e9-g9 *`,
  '[Blue "bot1"] [Green "bot1"] [Yellow "bot1"]',
);

pageTest(
  "a phone shows all since the player's turn",
  { ...LONG_TURNS, ...CZECH_PHONE },
  async () => {
    await see("#log .turn.old", /Padla trojka/);
    await photograph("four-players");
    const hidden = await run(() => {
      const log = document.querySelector("#log").getBoundingClientRect();
      const turns = [...document.querySelectorAll(".turn:not(.old)")];
      const boxes = turns.map((it) => it.getBoundingClientRect());
      return boxes.map(({ top, bottom }) => top < log.top - 1 || bottom > innerHeight + 1);
    });
    assert.deepEqual(hidden, [false, false, false]);
  },
);

pageTest("computers throw and move by themselves", {}, async () => {
  await start("wild-kingdom", [0, 1, 2, ""]);
  await see("#status", /Yellow: March/);
  assert.equal((await texts(".turn")).filter((it) => /throws|shoots/.test(it)).length, 3);
});

const WOLF_CAN_JUMP = keeping("sheepfold", "1. f4-f5 *");

pageTest("pieces move a step at a time", { ...WOLF_CAN_JUMP, motion: true }, async () => {
  await see(".highlight.must_jump");
  await tap("e5 g5");
  const [slide, fade] = await run(() => animations);
  assert.equal(slide.transform.length, 2);
  assert.deepEqual(fade.opacity, [1, 0]);
  assert.equal(fade.delay, slide.delay + slide.duration);
});

const DIE_DUE = keeping("wild-kingdom", "1. b2-e5 *");

pageTest("the die rolls", { ...DIE_DUE, motion: true }, async () => {
  await click("#action");
  await see("#die[aria-label^='Die: ']");
  assert.equal((await run(() => animations))[0].of, "die");
});

pageTest("with reduced motion nothing moves", DIE_DUE, async () => {
  await click("#action", ".target");
  await seeMoves(3);
  assert.deepEqual(await run(() => animations), []);
});

const NEARER_PREDATOR = keeping(
  "wild-kingdom",
  "1. e5*e9 roll2 *",
  '[Position "a3,c1,e5:10:0/k13,l12,m11:10:0 e7,e9,g7,g7 0 0 - - 0"]',
);

pageTest("a coin, a stray shot and a catch are told", NEARER_PREDATOR, async () => {
  await see("#log", /pays a coin.*nearer predator.*gains a predator/);
  assert.deepEqual(await texts("#seats li:first-child [role=img]"), ["9", "1"]);
});

pageTest("a player who resigns is not said to have no coins", {}, async () => {
  await start("wild-kingdom", ["", "", ""]);
  await click("#resign", "#yes");
  await see("#log", /Red resigned/);
  assert.doesNotMatch((await texts("#log"))[0], /no coins/);
  await see("#seats .out", /Red/);
});

pageTest("the page says who is who, and who thinks", { stalledTask: "choose" }, async () => {
  await start("mill", ["Anna", 5], { men: 7 });
  await see("#variant", /^Men: 7$/);
  assert.deepEqual(await texts("#seats b, #seats small"), [
    "Anna",
    "White",
    "Black",
    "Computer · Master",
  ]);
  await tap("d2");
  await see("#status", /The computer \(Black\) is thinking/);
});

pageTest("a declared result finishes the game", keeping("mill", "1. d2 d6 0-1"), async () => {
  await see("#now.over #status", /Black/);
  assert.deepEqual(await texts(".target"), []);
});

const REPEATING =
  "1. a1 a7 2. d2 d6 3. g4 b4 4. a1-d1 a7-d7 5. d1-a1 d7-a7 6. a1-d1 a7-d7 7. d1-a1 *";

pageTest("a draw is foretold", keeping("mill(men=3,fly_at=0)", REPEATING), async () => {
  await see("#notice", /draw/);
  await tap("d7 a7");
  await see("#question-text", /draw/);
  await click("#no");
  await seeMoves(13);
  await start("mill", ["", ""], { men: 3, quiet_limit: 2 });
  await tap("a1 a7 d2 d6 g4 b4");
  await see("#notice", /2 more turns/);
});

pageTest("a closed mill is marked", keeping("mill", "1. a1 a7 2. d1 d7 3. g1 *"), async () => {
  assert.ok((await boxOf(".highlight.mill")).width > 300);
  await set({ "#slider": 4 });
  assert.deepEqual(await texts(".highlight"), []);
});
