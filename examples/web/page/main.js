// The page's one loop: change the game, read its view, and draw that. No rule lives here.

import { Board } from "./board.js";
import { think } from "./computer.js";
import { answerTo, byId, html, sentence, typed } from "./dom.js";
import { showPanel } from "./panel.js";
import init, { Table, catalogue } from "./pkg/deskovky_web.js";
import { levelOf } from "./seats.js";
import { askForGame } from "./setup.js";
import { keep, openFile, resume, saveFile } from "./storage.js";
import { language, speak, words } from "./words.js";

/** Milliseconds for people to see one move before the computer makes the next. */
const PACE = 550;

await init();
const kept = resume();
let chosenLanguage = kept?.language ?? "";
speak([chosenLanguage, ...navigator.languages]);

let table = kept?.table ?? firstGame();
/** The computer waits while people look through a game. */
let isPaused = kept?.isPaused ?? false;
/** @type {View} A new object after every change, so a late answer can see that it is stale. */
let view;
/** @type {Board} */
let board;
/** @type {string | undefined} */
let selected;
/** @type {Move | undefined} */
let hint;

function firstGame() {
  const [entry] = /** @type {[Entry]} */ (JSON.parse(catalogue(language)));
  const first = new Table(entry.name, language);
  first.set_seats(["", "bot2"]);
  return first;
}

/** @param {Table} next */
function sitDown(next) {
  if (next !== table) table.free();
  table = next;
  table.set_language(language);
  table.set_names(table.seats().map((seat) => (levelOf(seat) ? "" : seat)));
  view = JSON.parse(table.view());
  board = new Board(byId("board"), view.board, (square) => void guarded(() => tap(square)));
  byId("rules").replaceChildren(
    ...table
      .rules()
      .split("\n")
      .map((text) => html("p", {}, text)),
  );
  changed();
}

function changed() {
  view = JSON.parse(table.view());
  selected = hint = undefined;
  // A piece in the middle of its move is the only one with moves, and needs no second tap.
  const starts = new Set(
    offered().flatMap((move) => (move.label ? [] : [move.to_square && move.from_square])),
  );
  if (starts.size === 1) selected = [...starts][0] ?? undefined;
  const isKept = keep({
    record: table.save(),
    moves: view.moves,
    isPaused,
    language: chosenLanguage,
  });
  draw(isKept ? "" : words.cannotKeep);
  if (isComputersTurn() && !isPaused) void guarded(playForTheComputer);
}

function draw(message = "") {
  const result = view.moves === view.length && table.declared_result();
  board.show(view, { offered: offered(), selected, hint });
  showPanel(view, table.seats(), [
    ...table.notes(),
    ...(result ? [`${words.declared} ${result}`] : []),
  ]);
  byId("message").textContent = message;
  showOffers();
  byId("play-on").hidden = !(isPaused && isComputersTurn());
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  byId("hint").ariaDisabled = String(offered().length === 0 || view.is_chance);
  byId("undo").ariaDisabled = String(!table.can_take_back(people()));
  byId("resign").ariaDisabled = String(resigner() === undefined);
  byId("back").ariaDisabled = String(view.moves === 0);
  byId("forward").ariaDisabled = String(view.moves === view.length);
}

/** Buttons for the moves that have no square. The die's faces share one, as nobody picks a throw. */
function showOffers() {
  const moves = offered()
    .filter((move) => move.label)
    .slice(0, view.is_chance ? 1 : undefined);
  const hadFocus = byId("offers").contains(document.activeElement);
  const buttons = moves.map((move) => {
    const button = html("button", { class: "main" }, (move === hint ? "→ " : "") + move.label);
    button.addEventListener("click", () => void guarded(() => play(move.text)));
    return button;
  });
  byId("offers").replaceChildren(...buttons);
  const onBoard = byId("board").querySelector("[tabindex='0']");
  if (hadFocus && onBoard instanceof HTMLElement)
    (buttons[0] ?? onBoard).focus({ preventScroll: true });
}

function people() {
  return Uint32Array.from(table.seats().flatMap((seat, player) => (levelOf(seat) ? [] : [player])));
}

function isComputersTurn() {
  return !view.outcome && !people().includes(view.whose_turn);
}

function offered() {
  return isComputersTurn() ? [] : view.legal_moves;
}

/** The person whose turn it is, or else the first who is still playing. */
function resigner() {
  const playing = people().filter((player) => !view.concessions.some((it) => it.player === player));
  return view.outcome
    ? undefined
    : (playing.find((player) => player === view.whose_turn) ?? playing[0]);
}

async function playForTheComputer() {
  const asked = view;
  const level = levelOf(table.seats()[view.whose_turn]);
  const pause = new Promise((resolve) => setTimeout(resolve, PACE));
  const [move] = await Promise.all([view.is_chance ? "" : think(table.so_far(), level), pause]);
  if (view === asked) commit(move);
}

/** @param {string} square */
async function tap(square) {
  if (isComputersTurn()) return;
  const journeys = view.legal_moves.filter((move) => move.from_square && move.to_square);
  const ends = journeys.some((move) => move.from_square === selected && move.to_square === square);
  if (!ends && journeys.some((move) => move.from_square === square)) {
    selected = square === selected ? undefined : square;
    return draw();
  }
  await play(selected ? table.find_move(selected, square) : table.find_move(square));
}

/** @param {string} move */
async function play(move) {
  const events = /** @type {GameEvent[]} */ (view.is_chance ? [] : JSON.parse(table.preview(move)));
  const forfeit = events.find((event) => event.cause === "huffed");
  if (!forfeit || (await confirmed(`${words.wouldHappen} ${forfeit.text}\n${words.playAnyway}`)))
    commit(move);
}

/** @param {string} move */
function commit(move) {
  goOn(() => (view.is_chance ? table.roll() : table.play(move)));
}

/** @param {() => void} change */
function goOn(change) {
  change();
  isPaused = false;
  changed();
}

/** @param {number} moves */
function look(moves) {
  table.seek(moves);
  isPaused = moves < view.length;
  changed();
}

/** @param {string} question */
async function confirmed(question) {
  byId("question-text").textContent = question;
  return (await answerTo("question")) === "yes";
}

/**
 * A refusal changes nothing, and its reason is shown.
 * @param {() => unknown} action
 */
async function guarded(action) {
  try {
    await action();
  } catch (error) {
    byId("message").textContent = sentence(error);
  }
}

/**
 * @param {string} id
 * @param {string} event
 * @param {() => unknown} action
 */
function on(id, event, action) {
  byId(id).addEventListener(event, () => byId(id).ariaDisabled === "true" || void guarded(action));
}

on("play-on", "click", () => goOn(() => table.play_on()));
on("undo", "click", () => goOn(() => table.take_back(people())));
on("back", "click", () => look(view.moves - 1));
on("forward", "click", () => look(view.moves + 1));
on("slider", "input", () => look(typed("slider", HTMLInputElement).valueAsNumber));
on("save", "click", () => saveFile(table, view.game));
on("open", "click", () => byId("file").click());

on("hint", "click", async () => {
  const asked = view;
  const text = await think(table.so_far(), 5);
  if (view !== asked) return;
  hint = view.legal_moves.find((move) => move.text === text);
  selected = (hint?.to_square && hint.from_square) ?? undefined;
  draw();
  byId("status").textContent += ` ${words.hint}: ${hint?.label ?? text}`;
});

on("resign", "click", async () => {
  const player = resigner() ?? 0;
  if (await confirmed(`${view.names[player]}: ${words.reallyResign}`))
    goOn(() => table.resign(player));
});

on("new", "click", async () => {
  const next = await askForGame(table.seats());
  if (!next) return;
  isPaused = false;
  sitDown(next);
});

on("file", "change", async () => {
  const input = typed("file", HTMLInputElement);
  const [file] = input.files ?? [];
  if (!file) return;
  const opening = openFile(file).finally(() => (input.value = ""));
  const next = await opening.catch((/** @type {Error} */ error) => {
    throw new Error(`${words.cannotOpen} ${error.message}`);
  });
  isPaused = true;
  sitDown(next);
});

const languageMenu = typed("language", HTMLSelectElement);
languageMenu.value = language;
on("language", "change", () => {
  chosenLanguage = languageMenu.value;
  speak([chosenLanguage]);
  sitDown(table);
});

sitDown(table);
