// The players and the die.

import { byId, html, mayAnimate, svg } from "./dom.js";
import { dieFace, figure, playerFigure } from "./ground.js";
import { words } from "./words.js";

/**
 * Who sits in a seat, beyond the name.
 * @param {View} view
 * @param {SeatView} seat
 */
function whoIs({ seats }, { name, role, level_name }) {
  if (level_name) return words.computer(level_name);
  if (name) return role;
  return seats.filter((it) => it.level === null).length === 1 ? words.you : words.person;
}

/** @param {Counter} counter */
function counterOf({ kind, value, text }) {
  const pictures = {
    coins: html("i", { class: "coin" }),
    predators: figure({ kind: "predator", owner: null }),
  };
  const picture = Reflect.get(pictures, kind);
  if (!picture) return html("span", {}, value ? text : "");
  return html("span", { role: "img", "aria-label": text, title: text }, picture, String(value));
}

/** @param {View} view */
export function showSeats(view) {
  const seats = view.seats.map((seat, player) => {
    const counters = view.counters.filter((it) => it.owner === player).map(counterOf);
    const item = html(
      "li",
      { "aria-current": !view.is_over && view.whose_turn === player },
      playerFigure(view, player),
      html("b", {}, view.names[player] ?? ""),
      html("small", { title: whoIs(view, seat) }, whoIs(view, seat)),
      html("div", { class: "counters" }, ...counters),
    );
    item.classList.toggle("winner", view.outcome?.winners.includes(player) ?? false);
    item.classList.toggle(
      "out",
      view.concessions.some((it) => it.player === player),
    );
    return item;
  });
  byId("seats").dataset["count"] = String(seats.length);
  byId("seats").replaceChildren(...seats);
}

/**
 * @param {number | null | undefined} face The latest throw, if it is to be shown.
 * @param {boolean} isNew
 */
export function showDie(face, isNew) {
  const die = byId("die");
  die.hidden = !face;
  if (!face) return;
  die.setAttribute("aria-label", `${words.die}: ${face}`);
  die.replaceChildren(svg("svg", { viewBox: "-50 -50 100 100" }, dieFace(face)));
  if (isNew && mayAnimate()) {
    const transform = ["translateX(-2rem) rotate(-400deg) scale(0.5)", "none"];
    die.animate({ transform }, { duration: 450, easing: "ease-out" });
  }
}
