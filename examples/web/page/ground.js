// The parts of a board that stand still. Neighbouring squares are 100 units apart.

import { html, parseSvg, svg } from "./dom.js";
import { figures } from "./library.js";

export const PITCH = 100;

/** For each face, the places of its pips in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

document.body.append(html("div", { class: "unseen", "aria-hidden": true }, parseSvg(figures())));

/**
 * A figure of the library's own pictures.
 * @param {{kind: string, owner: number | null}} piece
 */
export function figure({ kind, owner }) {
  const use = svg("use", { href: `#${kind}-${owner ?? 0}` });
  return svg("svg", { class: "figure", viewBox: "-120 -120 240 240", "aria-hidden": true }, use);
}

/**
 * @param {View} view
 * @param {number} owner
 */
export function playerFigure({ game }, owner) {
  // The pieces cannot tell, as a player may have none on the board.
  const kinds = { sheepfold: owner ? "wolf" : "sheep", "wild-kingdom": "hunter" };
  return figure({ kind: Reflect.get(kinds, game) ?? "man", owner });
}

/**
 * A die's face, 100 units wide around the origin.
 * @param {number} face
 */
export function dieFace(face) {
  const pips = (PIPS[face - 1] ?? []).map((at) =>
    svg("circle", { cx: 25 * ((at % 3) - 1), cy: 25 * (Math.floor(at / 3) - 1), r: 9.5 }),
  );
  const body = svg("rect", { x: -47, y: -47, width: 94, height: 94, rx: 20 });
  return svg("g", { class: "face" }, body, ...pips);
}

/** Where the squares of a board lie. */
export class Layout {
  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.geometry = geometry;
    this.frame = geometry.style === "cells" ? 14 : 22;
    this.width = geometry.files * PITCH + 2 * this.frame;
    this.height = geometry.ranks * PITCH + 2 * this.frame;
  }

  /**
   * The middle of a square.
   * @param {string} square
   */
  spot(square) {
    const file = square.charCodeAt(0) - "a".charCodeAt(0);
    const row = this.geometry.ranks - Number(square.slice(1));
    return { x: this.frame + (file + 0.5) * PITCH, y: this.frame + (row + 0.5) * PITCH };
  }

  /**
   * The box around some squares, which reaches `beyond` their middles.
   * @param {string[]} squares
   * @param {number} beyond
   */
  box(squares, beyond) {
    const spots = squares.map((it) => this.spot(it));
    const [xs, ys] = [spots.map((it) => it.x), spots.map((it) => it.y)];
    const [x, y] = [Math.min(...xs) - beyond, Math.min(...ys) - beyond];
    return { x, y, width: Math.max(...xs) + beyond - x, height: Math.max(...ys) + beyond - y };
  }

  /**
   * The path of a line through some squares.
   * @param {string[]} squares
   */
  line(squares) {
    return `M${squares.map((it) => Object.values(this.spot(it))).join(" ")}`;
  }

  /**
   * The path of some whole cells.
   * @param {string[]} squares
   */
  cells(squares) {
    return squares.map((it) => `${this.line([it])}m-50-50h100v100h-100z`).join("");
  }

  /**
   * The CSS transform that takes an element of one square's size to a square.
   * @param {string} square
   */
  shift(square) {
    const { x, y } = this.spot(square);
    return `translate(${x - PITCH / 2}%, ${y - PITCH / 2}%)`;
  }

  /**
   * A drawing as large as the board.
   * @param {string} name
   * @param {Element[]} shapes
   */
  layer(name, ...shapes) {
    const viewBox = `0 0 ${this.width} ${this.height}`;
    return svg("svg", { class: name, viewBox, "aria-hidden": true }, ...shapes);
  }
}

/** @param {Layout} layout */
export function ground(layout) {
  const { style, zones } = layout.geometry;
  const areas = zones.flatMap((it) => zone(layout, it));
  const shapes = style === "cells" ? [...cells(layout), ...areas] : [...areas, ...points(layout)];
  return layout.layer(`ground ${style}`, ...shapes, ...coordinates(layout));
}

/** @param {Layout} layout */
function cells(layout) {
  const { squares } = layout.geometry;
  const dark = squares.filter((it) => (it.charCodeAt(0) + Number(it.slice(1))) % 2 === 0);
  return [
    svg("rect", { class: "light", ...layout.box(squares, PITCH / 2) }),
    svg("path", { class: "dark", d: layout.cells(dark) }),
  ];
}

/** @param {Layout} layout */
function points(layout) {
  const { lines, squares } = layout.geometry;
  const d = lines.map((ends) => layout.line(ends)).join("");
  return [
    svg("path", { class: "groove", d }),
    svg("path", { class: "line", d }),
    svg("path", { class: "dots", d: squares.map((it) => `${layout.line([it])}h0`).join("") }),
  ];
}

/**
 * @param {Layout} layout
 * @param {Zone} zone
 */
function zone(layout, { kind, number, owner, squares }) {
  if (layout.geometry.style !== "cells") {
    const pen = { ...layout.box(squares, 47), rx: 30 };
    return [svg("rect", { class: "pen", ...pen }), svg("rect", { class: "posts", ...pen })];
  }
  const area = svg("path", { class: `zone ${kind}`, d: layout.cells(squares) });
  if (owner !== null) area.style.fill = `var(--team-${owner})`;
  const { x, y } = layout.spot(signpost(layout.geometry, squares));
  const sign = number === null ? svg("use", { href: `#${kind}` }) : dieFace(number);
  const transform = `translate(${x} ${y}) scale(${number === null ? 0.45 : 0.56})`;
  return [area, svg("g", { transform }, sign)];
}

/**
 * The square for a zone's sign: the board's corner if that is the zone's own, or else its middle.
 * @param {Geometry} geometry
 * @param {string[]} squares
 */
export function signpost({ squares: all, files }, squares) {
  const corners = [0, files - 1, -files, -1].flatMap((at) => all.at(at) ?? []);
  const owned = corners.filter((corner) => squares.includes(corner));
  return (owned.length === 1 ? owned[0] : squares[squares.length >> 1]) ?? "";
}

/**
 * On a grid they stand in the corners of the outer cells, which leaves the cells all the room.
 * @param {Layout} layout
 */
function coordinates(layout) {
  const { squares, style } = layout.geometry;
  const [along, across] = style === "cells" ? [33, 33] : [0, 54];
  const files = [...new Set(squares.map((it) => it.charAt(0)))].map((file) => {
    const { x, y } = layout.spot(`${file}1`);
    return label(file, x + along, y + across);
  });
  const ranks = [...new Set(squares.map((it) => it.slice(1)))].map((rank) => {
    const { x, y } = layout.spot(`a${rank}`);
    return label(rank, x - across, y - along);
  });
  return [...files, ...ranks];
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
function label(text, x, y) {
  return svg("text", { class: "label", x, y }, text);
}
