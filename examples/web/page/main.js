// Which game the page opens with, and what each button does.

import { confirmed } from "./ask.js";
import { answerTo, byId, html, typed } from "./dom.js";
import { openFile, saveFile } from "./files.js";
import { askForKeptGame } from "./games.js";
import { listenToLog } from "./log.js";
import { Match } from "./match.js";
import * as play from "./play.js";
import { guarded, look, match, say, show, sitDown } from "./play.js";
import { askForPuzzle } from "./puzzles.js";
import { askForGame, firstGame } from "./setup.js";
import { KeptGame, keepLanguage, keptGames, place } from "./storage.js";
import { language, speak, words } from "./words.js";

/**
 * @param {string} id
 * @param {string} type
 * @param {(event: Event) => unknown} deed
 */
function on(id, type, deed) {
  byId(id).addEventListener(type, (event) => {
    if (!byId(id).matches("[aria-disabled=true]")) void guarded(() => deed(event));
  });
}

/**
 * Changes to another game. The present one stays in the list, or else the player is asked.
 * @param {Match | undefined} next
 */
async function changeTo(next) {
  if (next && (!match.isUnsaved || (await confirmed(words.reallyLeave, words.leave)))) {
    sitDown(next);
  }
}

/** The game of this tab, or else the latest. One that cannot be read stays in the list as it is. */
function resume() {
  const [{ id, moves }, games] = [place(), keptGames()];
  const kept = games.find((it) => it.id === id) ?? games[0];
  try {
    const found = kept ? Match.resume(kept) : new Match(firstGame());
    if (kept?.id === id && moves !== undefined) found.look(moves);
    sitDown(found);
  } catch {
    sitDown(new Match(firstGame()));
    say(words.cannotResume);
  }
}

/** When another tab plays this game on, this one follows, and leaves the computer to that tab. */
function follow() {
  if (!match.kept.isStale || match.isUnsaved) return;
  const next = Match.resume(new KeptGame(match.kept.id));
  next.isPaused = true;
  sitDown(next);
}

// The second click of a double one would land on the button's next job.
on("action", "click", (event) => /** @type {UIEvent} */ (event).detail > 1 || play.action()?.run());
on("hint", "click", play.showHint);
on("review", "click", play.review);
on("undo", "click", play.takeBack);
on("draw", "click", play.offerDraw);
on("resign", "click", play.resign);

on("back", "click", () => look(match.view.moves - 1));
on("forward", "click", () => look(match.view.moves + 1));
on("slider", "input", () => look(typed("slider", HTMLInputElement).valueAsNumber));
on("end", "click", () => {
  match.lookAtEnd();
  show();
});
listenToLog(look, (number, index) => {
  match.lookAtVariation(number, index);
  show();
});
addEventListener("keydown", ({ key, target, defaultPrevented, altKey, metaKey }) => {
  const id = { ArrowLeft: "back", ArrowRight: "forward" }[key];
  const isTaken = target instanceof Element && target.closest("dialog, input, select");
  if (id && !isTaken && !defaultPrevented && !altKey && !metaKey) byId(id).click();
});

on("new", "click", async () => {
  const session = await askForGame(match.session);
  await changeTo(session && new Match(session).keep());
});
on("puzzles", "click", async () => changeTo(await askForPuzzle(match)));
on("show-games", "click", async () => {
  const kept = await askForKeptGame(match.kept.id, () => sitDown(new Match(firstGame())));
  if (kept && kept.id !== match.kept.id) await changeTo(Match.resume(kept));
});
on("show-rules", "click", () => {
  const paragraphs = match.session.rules().split("\n");
  byId("rules-title").textContent = match.view.title;
  byId("rules-text").replaceChildren(...paragraphs.map((text) => html("p", {}, text)));
  return answerTo("rules");
});

on("save", "click", () => saveFile(match.session.record(false), match.view.game));
on("open", "click", () => byId("file").click());
on("file", "change", async () => {
  const input = typed("file", HTMLInputElement);
  const [file] = input.files ?? [];
  const session = file && (await openFile(file).finally(() => (input.value = "")));
  if (!session) return;
  const next = new Match(session).keep();
  next.isPaused = true;
  await changeTo(next);
});

const languageMenu = typed("language", HTMLSelectElement);
languageMenu.value = language;
on("language", "change", () => {
  keepLanguage(languageMenu.value);
  speak([languageMenu.value]);
  match.translate();
  sitDown(match);
});

addEventListener("storage", () => void guarded(follow));
byId("page").hidden = false;
resume();
