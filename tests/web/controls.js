// Controls do what was meant.

import assert from "node:assert/strict";

import { boxOf, click, keeping, mouse, pageTest, photograph, press, run, see } from "./browser.js";
import { seeMoves, square, start, tap, texts } from "./browser.js";

function placesOfControls() {
  return run(() =>
    [...document.querySelectorAll("header button, #tools button, #replay button, #board")].map(
      (it) => JSON.stringify(it.getBoundingClientRect()),
    ),
  );
}

for (const phone of [false, true]) {
  const name = `no control moves under a double click${phone ? ", on a phone" : ""}`;
  pageTest(name, { ...keeping("wild-kingdom", "*"), phone }, async () => {
    const places = await placesOfControls();
    await tap("b2 e5");
    assert.deepEqual(await placesOfControls(), places);
    await mouse(await boxOf("#action"), "down", "up", "down", "up");
    await seeMoves(2);
    assert.deepEqual(await placesOfControls(), places);
  });
}

pageTest("a lost wolf is asked about, and the other stays selected", {}, async () => {
  await start("sheepfold", ["", ""]);
  await tap("d5");
  await see("#message", /d5.*choose a piece/i);
  await tap("f4 f5 c5 c6");
  await see("#question-text", /wolf/);
  await click("#no");
  await seeMoves(1);
  await tap("c5 c6");
  await click("#yes");
  await seeMoves(2);
  await tap("a4 a5 c6");
  await see(`${square("c6")}[aria-pressed]`);
  await tap("c7");
  await seeMoves(4);
});

const SLIDING = keeping("mill(men=3,fly_at=0)", "1. a1 a7 2. d2 d6 3. g4 b4 *");

pageTest("a refusal tells what was tried, and dragging works", SLIDING, async () => {
  await tap("d1");
  await see("#message", /d1.*choose a piece/i);
  const drag = async (from, to) => {
    const [here, there] = [await boxOf(square(from)), await boxOf(square(to))];
    await mouse(here, "down", { x: here.x + 15, y: here.y }, there, "up");
  };
  await drag("a1", "g1");
  await see("#message", /a1.*g1/);
  await drag("a1", "d1");
  await seeMoves(7);
  await see(`${square("d1")}[aria-label='d1, White']`);
  const isOnItsSquare = () => {
    const piece = document.querySelector(".piece[data-at=d1]");
    return piece.style.transform === document.querySelector("[data-square=d1]").style.transform;
  };
  assert.ok(await run(isOnItsSquare));
});

pageTest("two people can decline a draw, and agree one", SLIDING, async () => {
  await click("#draw");
  await see("#question-text", /White offered a draw. Black: do you agree/);
  await click("#no");
  await see("#message", /Black declined/);
  await click("#draw", "#yes");
  await see("#now.over #status", /draw/);
  await click("#undo");
  await see("#status", /White: Slide/);
});

pageTest("a hint is in words", keeping("mill", "1. d2 d6 2. b4 a7 3. f2 *"), async () => {
  await click("#hint");
  await see("#message", /^Place a man on b2\. It /);
  await see(".marks .hint");
});

pageTest("eight hints do not stall the computer", { stalledTask: "hint" }, async () => {
  await mouse(await boxOf("#hint"), ...Array.from({ length: 8 }, () => ["down", "up"]).flat());
  await tap("d2");
  await seeMoves(2);
  assert.deepEqual(await run(() => tasks), ["hint", "choose"]);
  assert.deepEqual(await texts("#message:not(:empty)"), []);
});

pageTest("the keyboard plays, and never loses its focus", {}, async () => {
  const focus = (id) => run((it) => document.getElementById(it).focus(), id);
  await focus("new");
  await press("Tab", "Right", "Down", "Enter");
  await seeMoves(2);
  await see(`${square("d6")}[aria-label='d6, White']`);
  await focus("resign");
  await press("Enter");
  await click("#yes");
  await see("#status", /resigned/);
  await click("#undo");
  await see("#status", /White: Place/);
  await click("#back", "#back");
  await focus("action");
  await press("Enter");
  await seeMoves(0);
  assert.equal(await run(() => document.activeElement.dataset.square), "d6");
});

const ON_A_PHONE = { ...keeping("wild-kingdom", "*"), phone: true };

pageTest("Wild Kingdom's squares are easy to hit on a phone", ON_A_PHONE, async () => {
  const hunter = await boxOf(square("b2"));
  await mouse({ x: hunter.x + 16, y: hunter.y - 14 }, "down", "up");
  await see(`${square("b2")}[aria-pressed]`);
  assert.ok((await boxOf(square("e5"))).width >= 44);
  await photograph("zoom");
  await tap("e5");
  await seeMoves(1);
  assert.equal((await boxOf(square("b2"))).width, hunter.width);
});
