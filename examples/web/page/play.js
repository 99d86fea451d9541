// Playing: ask the referee, read its view, and draw that. No rule lives here.

import { confirmed, waitFor } from "./ask.js";
import { Board } from "./board.js";
import { changedOptions } from "./catalogue.js";
import { byId, sentence, setText, typed } from "./dom.js";
import { Session } from "./library.js";
import { sentencesOf, showLog } from "./log.js";
import { Match, viewOf } from "./match.js";
import { showDie, showSeats } from "./panel.js";
import { STEP } from "./pieces.js";
import { keepSolved } from "./storage.js";
import { language, words } from "./words.js";
import { work } from "./work.js";

/** Milliseconds for people to see one move, once its pieces stand, before the computer's next. */
const PACE = 450;

/** @type {Match} */
export let match;
/** @type {Board} */
let board;
/** @type {string | null} */
let selected = null;
/** @type {Move | undefined} */
let hint;
/** Stops all thinking about a position once it has left the board. */
let position = new AbortController();
/** @type {Promise<string> | undefined} However often a player asks, a hint is sought once. */
let advice;

/**
 * Puts another game on the board.
 * @param {Match} next
 */
export function sitDown(next) {
  match = next;
  board = new Board(byId("board"), match.view.board, {
    tap: (square) => void guarded(() => tap(square)),
    lift: select,
  });
  document.title = match.view.title;
  setText("title", match.view.title);
  setText("variant", changedOptions(match.view, match.session.full_spec()).join(" · "));
  show();
}

/**
 * Shows a new position, and lets the computer think about it.
 * @param {GameEvent[]} events What has led to it.
 */
export function show(events = []) {
  position.abort();
  position = new AbortController();
  [selected, hint, advice] = [match.view.selected, undefined, undefined];
  match.keepPlace();
  drawBoard(events);
  drawPanel(events);
  const { level, isLive, isPaused, live } = match;
  if (level !== null && isLive && !isPaused && !live.offer) {
    void guarded(() => playForTheComputer(level, events));
  }
}

/** @param {GameEvent[]} events */
function drawBoard(events = []) {
  const { past, view } = match;
  const trail = past.flatMap((it) => (it.turn === past.at(-1)?.turn ? it.events : []));
  board.show(view, { events, trail, selected, hint });
}

/** @param {GameEvent[]} events */
function drawPanel(events) {
  const { view, live, isLive } = match;
  showSeats(view);
  setText("status", status());
  setText("notice", match.isUnsaved ? words.cannotKeep : (view.notice ?? ""));
  setText("news", sentencesOf(events).join(" "));
  say("");
  const isThinking = isLive && match.level !== null && !match.isPaused;
  const mood = !isLive ? "past" : live.is_over ? "over" : isThinking ? "thinking" : "";
  byId("now").className = mood;

  const [button, label] = [byId("action"), action()?.label ?? ""];
  if (!label && document.activeElement === button) board.focus();
  button.hidden = !label;
  setText("action", label);
  const thrown = match.past.flatMap((it) => it.events.filter(isThrow)).at(-1);
  showDie(label ? null : thrown?.value, events.some(isThrow));

  byId("hint").hidden = live.is_over;
  byId("review").hidden = !live.is_over;
  const allowed = {
    hint: view.legal_moves.length > 0 && !view.is_chance,
    review: live.moves > 0,
    undo: isLive && match.taker !== undefined,
    draw: view.can_offer.includes("draw") && !match.puzzle,
    resign: view.can_resign && !match.puzzle,
    back: view.moves > 0,
    forward: view.moves < match.length,
    end: !isLive,
  };
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  for (const [id, is] of Object.entries(allowed)) byId(id).setAttribute("aria-disabled", `${!is}`);
  const slider = typed("slider", HTMLInputElement);
  [slider.max, slider.value] = [String(match.length), String(view.moves)];
  slider.style.setProperty("--done", `${(100 * view.moves) / (match.length || 1)}%`);
  showLog(match);
}

/** @param {GameEvent} event */
function isThrow(event) {
  return event.cause === "rolled";
}

function status() {
  const { view, length, puzzle } = match;
  if (match.isInVariation) return words.inVariation(view.moves);
  if (!match.isLive) return words.lookingBack(view.moves, length);
  if (puzzle && view.moves === 0) return `${words.puzzle(puzzle.number)} ${puzzle.judge.task()}`;
  if (match.level === null) return view.status;
  return match.isPaused ? words.paused : words.thinking(view.names[view.whose_turn] ?? "");
}

/**
 * What the large button does now.
 * @returns {{label: string, run: () => unknown} | undefined}
 */
export function action() {
  const { view, isLive } = match;
  if (!isLive || (match.isPaused && match.level !== null)) {
    const label = isLive ? words.resume : words.playOn;
    const run = () => {
      const next = match.playOn();
      if (next === match) show();
      else sitDown(next);
    };
    return view.is_over ? undefined : { label, run };
  }
  const move = view.legal_moves.find((it) => it.label);
  if (move?.label) return { label: move.label, run: () => play(move.text) };
  if (match.puzzle?.isSolved)
    return { label: words.nextPuzzle, run: () => byId("puzzles").click() };
  return view.is_over ? { label: words.again, run: () => byId("new").click() } : undefined;
}

/**
 * @param {string} text
 * @param {"refusal" | "advice"} tone
 */
export function say(text, tone = "refusal") {
  setText("message", text);
  byId("message").className = tone;
}

/**
 * A refusal changes nothing, and its reason is shown.
 * @param {() => unknown} deed
 */
export async function guarded(deed) {
  try {
    await deed();
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) say(sentence(error));
  }
}

/** @param {string | null} square */
function select(square) {
  selected = square;
  say("");
  drawBoard();
}

/** @param {string} square */
async function tap(square) {
  if (!match.isLive) return say(words.onlyLooking, "advice");
  const { seat, is_over } = match.live;
  if (seat === null || is_over) return;
  const from = selected;
  // A refusal lets go of the piece, which also brings an enlarged board back.
  select(match.live.selected);
  const [next, move] = /** @type {Click} */ (JSON.parse(match.session.click(seat, square, from)));
  if (move) await play(move);
  else select(next);
}

/** @param {string} move */
async function play(move) {
  const { live, puzzle, session } = match;
  const warning = live.legal_moves.find((it) => it.text === move)?.warning;
  if (warning && !(await confirmed(warning, words.playAnyway))) return;
  if (match.view !== live) return;
  let praise = "";
  if (puzzle && !puzzle.isSolved) {
    /** @type {Answer} */
    const [isRight, isUnfinished, text] = JSON.parse(puzzle.judge.check(session, move));
    if (!isRight && !isUnfinished) return say(text);
    [puzzle.isSolved, praise] = [isRight, text];
    if (isRight) keepSolved(puzzle.id);
  }
  show(match.change(() => session.play(live.whose_turn, move)));
  say(praise, "advice");
}

/**
 * @param {number} level
 * @param {GameEvent[]} events
 */
async function playForTheComputer(level, events) {
  const [{ live, session }, { signal }] = [match, position];
  const steps = Math.min(3, events.filter((it) => it.piece_id !== null || isThrow(it)).length);
  const [move] = await Promise.all([
    live.is_chance ? "roll" : work("choose", [session.record(false), level], signal),
    new Promise((resolve) => setTimeout(resolve, PACE + steps * STEP)),
  ]);
  signal.throwIfAborted();
  // What the player was told as their turn ended stays, unless it was that they must wait.
  const told = byId("message").matches(".advice") ? byId("message").textContent : "";
  show(match.change(() => session.play(live.whose_turn, move)));
  say(told ?? "", "advice");
}

/** @param {number} moves */
export function look(moves) {
  const isNext = moves === match.view.moves + 1;
  match.look(moves);
  show(isNext ? match.log.flatMap((it) => (it.number === moves ? it.events : [])) : []);
}

export async function showHint() {
  say(words.seekingHint, "advice");
  advice ??= work("hint", [match.session.record(false), language], position.signal);
  const [move, text] = /** @type {Hint} */ (JSON.parse(await advice));
  hint = match.view.legal_moves.find((it) => it.text === move);
  board.mayZoom = false;
  drawBoard();
  say(text, "advice");
}

/** People at one screen need not ask each other, as the record keeps what was taken back. */
export function takeBack() {
  const { taker = 0 } = match;
  const events = match.change((session) => {
    session.offer_take_back(taker);
    for (const seat of viewOf(session).offer?.waiting ?? []) session.answer(seat, true);
  });
  show(events);
}

export async function offerDraw() {
  const asked = match;
  const { seat, names, seats } = asked.live;
  const isAlone = seats.filter((it) => it.level === null).length === 1;
  if (seat === null || (isAlone && !(await confirmed(words.reallyOffer, words.offer)))) return;
  /** @param {(session: Session) => void} request */
  const ask = (request) => {
    if (match !== asked) return;
    const events = match.change(request);
    show(events);
    if (!match.live.is_over) say(sentencesOf(events).at(-1) ?? "", "advice");
  };
  ask((session) => session.offer_draw(seat));
  for (let offer; (offer = match.live.offer); ) {
    const [other = 0] = offer.waiting;
    const question = `${offer.text} ${words.doYouAgree(names[other] ?? "")}`;
    const agrees = await confirmed(question, words.accept, words.decline);
    ask((session) => session.answer(other, agrees));
  }
}

export async function resign() {
  const asked = match;
  const { seat, names } = asked.live;
  if (seat === null) return;
  const isSure = await confirmed(words.reallyResign(names[seat] ?? ""), words.resign);
  if (isSure && match === asked) show(match.change((session) => session.resign(seat)));
}

export async function review() {
  const asked = match;
  const record = await waitFor(words.reviewing, (signal, onProgress) =>
    work("review", [asked.session.record(true), language], signal, onProgress),
  );
  if (match !== asked) return;
  sitDown(new Match(Session.open(record, undefined, language), asked.kept).keep());
  byId("graph").scrollIntoView({ block: "nearest" });
}
