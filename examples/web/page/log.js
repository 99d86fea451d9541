// The log of a game, a paragraph for each turn, with the record's notes and its review's graph.

import { byId, capitalised, html, parseSvg, svg } from "./dom.js";
import { playerFigure } from "./ground.js";
import { words } from "./words.js";

/** What PGN writes as `$1` to `$6`. */
const GLYPHS = ["!", "?", "!!", "??", "!?", "?!"];
/** The board and the seats show the other counters. */
const TOLD_COUNTERS = new Set([null, "coins", "predators"]);
/** What a program wrote into a comment for itself, as in `[%clk 0:03:00]`. */
const COMMAND = /\[%(\w+)([^\]]*)\]/g;

/** @type {Map<string, HTMLElement>} The turns on the page, by all that they were made from. */
let shown = new Map();
/** @type {Entry[] | undefined} */
let shownLog;

/**
 * The sentences that are worth telling.
 * @param {GameEvent[]} events
 */
export function sentencesOf(events) {
  return events
    .filter((it) => TOLD_COUNTERS.has(it.counter))
    .filter((it) => it.cause !== "taken_back" || it.kind === "note")
    .map((it) => it.text);
}

/** @param {import("./match.js").Match} match */
export function showLog(match) {
  const { log, view, live } = match;
  const box = byId("log");
  if (log !== shownLog) {
    showTurns(log, view);
    showGraph(match);
    shownLog = log;
  }
  box.dataset["empty"] = words.emptyLog;
  box.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = box.querySelector(`[data-moves="${view.moves}"]`);
  if (!match.isLive) current?.setAttribute("aria-current", "step");
  const cursor = byId("graph").querySelector(".cursor");
  cursor?.setAttribute("x", `${(100 * view.moves) / match.length}%`);

  // All that has happened since a person's last turn stands out, and stays in view.
  const turns = [...shown.values()];
  const isOwn = turns.map((it) => it.dataset["player"] === String(live.seat));
  const isAwaited = !live.is_over && live.whose_turn === live.seat;
  const hasBegun = isAwaited && log.at(-1)?.turn === live.turn;
  const own = isOwn.lastIndexOf(true, hasBegun ? -2 : -1);
  const first = Math.max(own + (isAwaited ? 1 : 0), turns.length - view.seats.length, 0);
  for (const [at, turn] of turns.entries())
    turn.classList.toggle("old", match.isLive && at < first);
  const [top, bottom] = [turns[first], turns.at(-1)];
  const height = top && bottom ? bottom.offsetTop + bottom.offsetHeight - top.offsetTop : 0;
  // A change of height would move the slider under the finger.
  if (match.isLive) box.style.setProperty("--recent", `${height}px`);
  const middle = current instanceof HTMLElement ? current.offsetTop - box.clientHeight / 3 : 0;
  box.scrollTop = match.isLive ? box.scrollHeight : middle;
}

/**
 * @param {Entry[]} log
 * @param {View} view
 */
function showTurns(log, view) {
  /** @type {Entry[][]} */
  const turns = [];
  for (const entry of log.filter((it) => it.events.length || notesOf(it).length)) {
    const last = turns.at(-1);
    if (last?.[0]?.turn === entry.turn && last[0].player === entry.player) last.push(entry);
    else turns.push([entry]);
  }
  const before = shown;
  shown = new Map(
    turns.map((entries) => {
      const key = JSON.stringify([entries, view.game, view.names]);
      return [key, before.get(key) ?? turnOf(entries, view)];
    }),
  );
  for (const [key, node] of before) if (!shown.has(key)) node.remove();
  const box = byId("log");
  for (const [at, node] of [...shown.values()].entries()) {
    if (box.children[at] !== node) box.insertBefore(node, box.children[at] ?? null);
  }
}

/**
 * @param {Entry[]} entries
 * @param {View} view
 */
function turnOf(entries, view) {
  const player = entries[0]?.player ?? null;
  // The figure says whose turn it is, so the sentences need not begin with "Name: ".
  const speaker = `${view.names[player ?? -1]}: `;
  const plain = (/** @type {string} */ text) =>
    text.startsWith(speaker) ? capitalised(text.slice(speaker.length)) : text;
  const parts = entries.flatMap((entry) => {
    const told = sentencesOf(entry.events).map(plain).join(" ");
    const move = html("span", { "data-moves": entry.number }, told, ...entry.marks.map(markOf));
    return [move, " ", ...notesOf(entry)];
  });
  const who = player === null ? [] : [html("span", { class: "unseen" }, speaker)];
  const picture = player === null ? html("i") : playerFigure(view, player);
  const text = html("p", {}, ...who, ...parts);
  return html("div", { class: "turn", "data-player": player ?? "" }, picture, text);
}

/** @param {string} mark */
function markOf(mark) {
  const glyph = (mark.startsWith("$") && GLYPHS[Number(mark.slice(1)) - 1]) || mark;
  return html("b", { class: "mark", "data-mark": glyph }, glyph);
}

/** @param {Entry} entry */
function notesOf({ number, comments, variations }) {
  const remarks = comments.flatMap((comment) => {
    const clocks = [...comment.matchAll(COMMAND)].filter(([, name]) => name === "clk");
    const text = comment.replace(COMMAND, "").trim();
    return [
      ...clocks.map(([, , time = ""]) => html("small", { class: "clock" }, time.trim())),
      ...(text ? [html("span", { class: "comment" }, text)] : []),
    ];
  });
  const lines = variations.map((moves, index) => {
    const place = { class: "variation", "data-branch": number, "data-index": index };
    return html("button", place, words.variation(moves));
  });
  return [...remarks, ...lines];
}

/**
 * The library's graph, a strip over it that shows and sets the move, and a button for each mistake.
 * @param {import("./match.js").Match} match
 */
function showGraph({ log, line, length, live, isInVariation }) {
  const isReviewed = log.some((entry) => entry.comments.some((it) => it.startsWith("[%eval ")));
  const host = byId("graph");
  host.hidden = !isReviewed || !live.is_over || isInVariation;
  if (host.hidden) return;
  const graph = parseSvg(line.graph());
  // The first rectangle is the paper, and the second is the plot.
  const plot = [...(graph.querySelectorAll("rect")[1]?.attributes ?? [])];
  const strip = svg(
    "svg",
    Object.fromEntries(plot.map(({ name, value }) => [name, value])),
    svg("rect", { class: "plot", width: "100%", height: "100%", "data-length": length }),
    svg("rect", { class: "cursor", width: 4, height: "100%" }),
  );
  graph.append(strip);
  const mistakes = log.flatMap(({ number, player, marks }) => {
    const mark = marks.map(markOf).find((it) => it.textContent?.startsWith("?"));
    if (!mark || player === null) return [];
    const name = { "data-moves": number, title: live.names[player] ?? "" };
    return html("button", name, playerFigure(live, player), String(number), mark);
  });
  const list = mistakes.length ? mistakes : [words.noMistakes];
  host.replaceChildren(graph, html("div", { class: "mistakes" }, ...list));
}

/**
 * Tells which move or variation a click in the log or on the graph asks for.
 * @param {(moves: number) => void} onMove
 * @param {(number: number, index: number) => void} onVariation
 */
export function listenToLog(onMove, onVariation) {
  byId("story").addEventListener("click", ({ target, clientX }) => {
    const node = /** @type {Element} */ (target).closest("[data-moves], .variation, .plot");
    if (!node || !getSelection()?.isCollapsed) return;
    const number = (/** @type {string} */ name) => Number(node.getAttribute(`data-${name}`));
    const { left, width } = node.getBoundingClientRect();
    if (node.matches(".plot")) onMove(Math.round(((clientX - left) / width) * number("length")));
    else if (node.matches(".variation")) onVariation(number("branch"), number("index"));
    else onMove(number("moves"));
    if (!node.isConnected) byId("log").focus({ preventScroll: true });
  });
}
