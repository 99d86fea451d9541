// What stands beside the board: the players, the die, the latest turn and the replay slider.

import { figure } from "./board.js";
import { byId, html, svg, typed } from "./dom.js";
import { levelOf } from "./seats.js";
import { words } from "./words.js";

/** For each face, the places of its pips in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {View} view
 * @param {string[]} seats
 * @param {string[]} notes
 */
export function showPanel(view, seats, notes) {
  document.title = byId("title").textContent = view.title;
  byId("status").textContent = view.status;
  byId("seats").replaceChildren(
    ...view.names.map((_, player) => seatOf(view, player, seats[player])),
  );
  const shared = countersOf(view, null);
  if (shared) byId("seats").append(html("li", {}, html("span", {}, shared)));

  const news = view.events.filter(
    (event) => event.kind !== "counter" && event.cause !== "game_over",
  );
  const lines = [...news.map((event) => event.text), ...notes];
  // A screen reader would read an unchanged list again.
  if (lines.join("") !== byId("events").textContent) {
    byId("events").replaceChildren(...lines.map((line) => html("li", {}, line)));
  }
  showDie(view);

  const slider = typed("slider", HTMLInputElement);
  [slider.max, slider.value] = [String(view.length), String(view.moves)];
  byId("count").textContent = `${view.moves} / ${view.length}`;
}

/**
 * @param {View} view
 * @param {number | null} owner
 */
function countersOf(view, owner) {
  return view.counters
    .flatMap((counter) => (counter.owner === owner ? [counter.text] : []))
    .join(", ");
}

/**
 * @param {View} view
 * @param {number} player
 * @param {string | undefined} seat
 */
function seatOf(view, player, seat) {
  const piece = view.pieces.find((it) => it.owner === player);
  return html(
    "li",
    { "aria-current": !view.outcome && view.whose_turn === player },
    svg("svg", { viewBox: "-110 -110 220 220", "aria-hidden": true }, piece ? figure(piece) : ""),
    html(
      "div",
      {},
      html("b", {}, view.names[player] ?? ""),
      html("small", {}, levelOf(seat) ? `${words.computer} ${levelOf(seat)}` : ""),
    ),
    html("span", {}, countersOf(view, player)),
  );
}

/** @param {View} view */
function showDie(view) {
  const throws = view.events.filter((event) => event.cause === "rolled");
  const [die, face] = [byId("die"), throws.at(-1)?.value ?? 0];
  const isNew = die.hidden || die.dataset["throws"] !== String(throws.length);
  die.dataset["throws"] = String(throws.length);
  die.hidden = face === 0;
  die.ariaLabel = `${words.die}: ${face}`;
  die.replaceChildren(...(PIPS[face - 1] ?? []).map(pip));
  if (isNew && matchMedia("(prefers-reduced-motion: no-preference)").matches) {
    die.animate({ rotate: ["-180deg", "0deg"], scale: [0.4, 1] }, 300);
  }
}

/** @param {number} place */
function pip(place) {
  return html("i", { style: `grid-area: ${1 + Math.floor(place / 3)} / ${1 + (place % 3)}` });
}
