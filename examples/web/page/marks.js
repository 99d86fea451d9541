// What is drawn under and over the pieces: the latest turn, the game's highlights and a hint.

import { svg } from "./dom.js";

/** @typedef {import("./ground.js").Layout} Layout */
/** @typedef {import("./board.js").Scene} Scene */

/**
 * @param {Layout} layout
 * @param {string} name
 * @param {string} square
 * @param {number} r
 */
function ring(layout, name, square, r) {
  const { x, y } = layout.spot(square);
  return svg("circle", { class: name, cx: x, cy: y, r });
}

/**
 * @param {Layout} layout
 * @param {string} name
 * @param {string} from
 * @param {string} to
 */
function arrow(layout, name, from, to) {
  const [start, end] = [layout.spot(from), layout.spot(to)];
  const [right, down] = [end.x - start.x, end.y - start.y];
  const neck = Math.hypot(right, down) - 46;
  return svg("path", {
    class: name,
    d: `M26-8H${neck}V-23l38 23-38 23V8H26z`,
    transform: `translate(${start.x} ${start.y}) rotate(${(Math.atan2(down, right) * 180) / Math.PI})`,
  });
}

/**
 * @param {Layout} layout
 * @param {string} name
 * @param {string} square
 */
function patch(layout, name, square) {
  if (layout.geometry.style !== "cells") return ring(layout, name, square, 49);
  return svg("path", { class: name, d: layout.cells([square]) });
}

/**
 * @param {Layout} layout
 * @param {Highlight[]} highlights
 * @param {Scene} scene
 */
export function marksBelow(layout, highlights, { trail, selected }) {
  const steps = trail.filter((it) => it.piece_id !== null);
  const ends = steps.map((it) => [it.from_square ?? [], it.to_square ?? []].flat());
  const recent = [...new Set(ends.flat())].map((it) => patch(layout, "recent", it));
  const tracks = ends.map((it) => svg("path", { class: "track", d: layout.line(it) }));
  const lit = highlights.map(({ kind, squares: marked }) => {
    const shapes = kind.endsWith("mill")
      ? [svg("path", { d: layout.line(marked) })]
      : marked.map((it) => patch(layout, "", it));
    return svg("g", { class: `highlight ${kind}` }, ...shapes);
  });
  return [...recent, ...tracks, ...lit, selected ? patch(layout, "selected", selected) : ""];
}

/**
 * @param {Layout} layout
 * @param {Highlight[]} highlights
 * @param {Scene} scene
 */
export function marksAbove(layout, highlights, { trail, hint }) {
  const losses = trail.flatMap(({ kind, from_square }) =>
    kind === "remove" && from_square
      ? svg("path", { class: "loss", d: `${layout.line([from_square])}m-15-15 30 30m0-30-30 30` })
      : [],
  );
  const shots = highlights.flatMap(({ kind, squares: [from = "", to = ""] }) =>
    kind === "shot" ? arrow(layout, "aim", from, to) : [],
  );
  const [from, to] = [hint?.from_square ?? [], hint?.to_square ?? []].flat();
  const advice = from && (to ? arrow(layout, "hint", from, to) : ring(layout, "hint", from, 45));
  return [...losses, ...shots, advice ?? ""];
}
