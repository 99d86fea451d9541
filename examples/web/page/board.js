// The board: a drawing of the view's geometry and pieces, under one button for each square.

import { html, svg } from "./dom.js";
import { words } from "./words.js";

const PITCH = 100;
const FRAME = 44;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {{kind: string, owner: number | null}} piece */
export function figure({ kind, owner }) {
  return svg("use", { href: `figures.svg#${kind}${owner === null ? "" : `-${owner}`}` });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
function label(x, y, text) {
  return svg("text", { class: "label", x, y }, text);
}

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Map<number, SVGElement>} */
  #pieces = new Map();
  #zones = svg("g");
  #figures = svg("g");
  #piles = svg("g");
  #geometry;

  /**
   * @param {HTMLElement} host
   * @param {Geometry} geometry
   * @param {(square: string) => void} onTap
   */
  constructor(host, geometry, onTap) {
    this.#geometry = geometry;
    const width = geometry.files * PITCH + 2 * FRAME;
    const height = geometry.ranks * PITCH + 2 * FRAME;
    const ground = svg("rect", {
      class: "ground",
      x: 2,
      y: 2,
      width: width - 4,
      height: height - 4,
      rx: 24,
    });
    const squares = svg(
      "g",
      {},
      ...this.#lines(),
      ...geometry.squares.map((it) => this.#square(it)),
    );
    const layers = geometry.style === "cells" ? [squares, this.#zones] : [this.#zones, squares];
    const picture = svg("svg", {
      viewBox: `0 0 ${width} ${height}`,
      class: geometry.style,
      "aria-hidden": true,
    });
    picture.append(ground, ...layers, ...this.#labels(height), this.#figures, this.#piles);

    for (const square of geometry.squares) {
      const { x, y } = this.#spot(square);
      const button = html("button", {
        "data-square": square,
        tabindex: this.#buttons.size ? -1 : 0,
      });
      button.style.left = `${(100 * (x - PITCH / 2)) / width}%`;
      button.style.top = `${(100 * (y - PITCH / 2)) / height}%`;
      button.style.width = `${(100 * PITCH) / width}%`;
      button.style.height = `${(100 * PITCH) / height}%`;
      button.addEventListener("click", () => onTap(square));
      button.addEventListener("keydown", (event) => this.#steer(square, event));
      // The whole board is one stop of the Tab key.
      button.addEventListener("focus", () => {
        for (const other of this.#buttons.values()) other.tabIndex = other === button ? 0 : -1;
      });
      this.#buttons.set(square, button);
    }
    host.replaceChildren(picture, ...this.#buttons.values());
  }

  /**
   * @param {View} view
   * @param {{offered: Move[], selected: string | undefined, hint: Move | undefined}} marks
   */
  show(view, { offered, selected, hint }) {
    this.#zones.replaceChildren(...view.board.zones.flatMap((zone) => this.#zone(zone)));
    this.#movePieces(view.pieces);
    const journeys = offered.filter((move) => move.from_square && move.to_square);
    const targets = selected
      ? journeys.filter((move) => move.from_square === selected)
      : offered.filter((move) => !journeys.includes(move));
    const changes = view.events.filter((event) => event.kind !== "note");
    for (const [square, button] of this.#buttons) {
      /** @param {{from_square: string | null, to_square: string | null}} it */
      const touches = (it) => it.from_square === square || it.to_square === square;
      const piece = view.pieces.find((it) => it.square === square);
      const holder = piece && (view.names[piece.owner ?? -1] ?? words.occupied);
      button.ariaLabel = holder ? `${square}, ${holder}` : square;
      button.ariaPressed = String(square === selected);
      button.classList.toggle("occupied", piece !== undefined);
      button.classList.toggle("recent", changes.some(touches));
      button.classList.toggle(
        "movable",
        !selected && journeys.some((it) => it.from_square === square),
      );
      button.classList.toggle("target", square !== selected && targets.some(touches));
      button.classList.toggle("hinted", hint !== undefined && touches(hint));
    }
  }

  /**
   * A node follows its piece's id, so the style sheet animates every move.
   * @param {Piece[]} pieces
   */
  #movePieces(pieces) {
    for (const node of this.#pieces.values()) node.classList.add("gone");
    for (const piece of pieces) {
      const node =
        this.#pieces.get(piece.id) ??
        svg("g", { class: "piece" }, svg("g", { transform: "scale(.4)" }));
      const [drawn, wanted] = [node.querySelector("use"), figure(piece)];
      // After an undo, an id may go to the other player's piece.
      if (!drawn?.isEqualNode(wanted)) node.firstElementChild?.replaceChildren(wanted);
      const { x, y } = this.#spot(piece.square);
      node.style.translate = `${x}px ${y}px`;
      node.classList.remove("gone");
      if (!node.isConnected) this.#figures.append(node);
      this.#pieces.set(piece.id, node);
    }
    const piles = [...Map.groupBy(pieces, (it) => it.square)].filter(([, pile]) => pile.length > 1);
    this.#piles.replaceChildren(
      ...piles.map(([square, pile]) => {
        const { x, y } = this.#spot(square);
        return svg("text", { class: "pile", x: x + 32, y: y - 30 }, String(pile.length));
      }),
    );
  }

  /**
   * Moves the focus to the nearest square that lies that way, a straight line before a slant.
   * @param {string} from
   * @param {KeyboardEvent} event
   */
  #steer(from, event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [[right, down], start] = [arrow, this.#spot(from)];
    const ahead = [...this.#buttons].flatMap(([square, button]) => {
      const { x, y } = this.#spot(square);
      const along = (x - start.x) * right + (y - start.y) * down;
      const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
      return along > 0 ? [{ button, cost: along + 10 * aside }] : [];
    });
    ahead.toSorted((a, b) => a.cost - b.cost)[0]?.button.focus();
  }

  /** @param {string} square */
  #spot(square) {
    const file = square.charCodeAt(0) - "a".charCodeAt(0);
    const row = this.#geometry.ranks - Number(square.slice(1));
    return {
      x: FRAME + (file + 0.5) * PITCH,
      y: FRAME + (row + 0.5) * PITCH,
      isDark: (file + row) % 2 === 0,
    };
  }

  /**
   * @param {string} square
   * @param {string} classes
   */
  #cell(square, classes) {
    const { x, y } = this.#spot(square);
    return svg("rect", {
      class: classes,
      x: x - PITCH / 2,
      y: y - PITCH / 2,
      width: PITCH,
      height: PITCH,
    });
  }

  /** @param {string} square */
  #square(square) {
    const { x, y, isDark } = this.#spot(square);
    if (this.#geometry.style === "cells")
      return this.#cell(square, isDark ? "square dark" : "square");
    return svg("circle", { class: "square", cx: x, cy: y, r: 11 });
  }

  #lines() {
    return this.#geometry.lines.map(([from, to]) => {
      const [start, end] = [this.#spot(from), this.#spot(to)];
      return svg("line", { class: "line", x1: start.x, y1: start.y, x2: end.x, y2: end.y });
    });
  }

  /** @param {Geometry["zones"][number]} zone */
  #zone({ kind, number, owner, squares }) {
    const cells = svg("g", {}, ...squares.map((square) => this.#cell(square, `zone ${kind}`)));
    if (owner !== null) cells.style.setProperty("--team", `var(--team-${owner})`);
    // The number stands in the board's corner if that is the zone's own, and else in its middle.
    const { squares: all, files } = this.#geometry;
    const corners = [0, files - 1, -files, -1].flatMap((at) => all.at(at) ?? []);
    const owned = corners.filter((corner) => squares.includes(corner));
    const { x, y } = this.#spot(
      (owned.length === 1 ? owned[0] : squares[squares.length >> 1]) ?? "",
    );
    return number === null
      ? [cells]
      : [cells, svg("text", { class: "number", x, y }, String(number))];
  }

  /** @param {number} height */
  #labels(height) {
    const files = new Set(this.#geometry.squares.map((square) => square.charAt(0)));
    const ranks = new Set(this.#geometry.squares.map((square) => square.slice(1)));
    return [
      ...[...files].map((file) => label(this.#spot(`${file}1`).x, height - FRAME * 0.55, file)),
      ...[...ranks].map((rank) => label(FRAME * 0.55, this.#spot(`a${rank}`).y, rank)),
    ];
  }
}
