// The pieces on the board. Each stands in its place at once, and an animation shows how it got there.

import { html, mayAnimate } from "./dom.js";
import { figure } from "./ground.js";

/** Milliseconds for one piece's step. */
export const STEP = 280;

export class Pieces {
  layer = html("div", { class: "pieces" });
  /** @type {Map<string, {node: HTMLElement, piece: Piece}>} */
  #shown = new Map();
  #layout;

  /** @param {import("./ground.js").Layout} layout */
  constructor(layout) {
    this.#layout = layout;
  }

  /**
   * The top piece of a square.
   * @param {string} square
   */
  on(square) {
    return [...this.#shown.values()].find((it) => it.piece.square === square)?.node;
  }

  /**
   * The events give the order of the steps. Without any, all pieces move at once.
   * @param {Piece[]} pieces
   * @param {GameEvent[]} events
   * @param {boolean} isAnimated
   */
  show(pieces, events, isAnimated) {
    const steps = events.filter((it) => it.piece_id !== null && it.cause !== "taken_back");
    const [before, animates] = [this.#shown, isAnimated && mayAnimate()];
    /** @type {(node: HTMLElement, keyframes: PropertyIndexedKeyframes, step: number) => Animation} */
    const animate = (node, keyframes, step) =>
      node.animate(keyframes, {
        duration: animates ? STEP : 0,
        delay: animates ? Math.max(0, step) * STEP : 0,
        easing: "ease-in-out",
        fill: "backwards",
      });
    const stepOf = (/** @type {Piece} */ { id }, /** @type {string} */ kind) =>
      steps.findIndex((it) => it.piece_id === id && it.kind === kind);
    const slide = (/** @type {HTMLElement} */ node, /** @type {Piece} */ piece) => {
      const [from, to] = [node.style.transform, this.#layout.shift(piece.square)];
      if (node.dataset["at"] === piece.square) return;
      node.dataset["at"] = piece.square;
      node.style.transform = to;
      if (from) animate(node, { transform: [from, to], zIndex: [2, 2] }, stepOf(piece, "move"));
    };

    this.#shown = new Map();
    for (const piece of pieces) {
      // After an undo, an id may go to another player's piece.
      const key = `${piece.id} ${piece.kind} ${piece.owner}`;
      const node = before.get(key)?.node ?? html("div", { class: "piece" }, figure(piece));
      if (!before.delete(key)) {
        this.layer.append(node);
        animate(node, { opacity: [0, 1] }, stepOf(piece, "put"));
      }
      slide(node, piece);
      const pile = pieces.filter((it) => it.square === piece.square);
      node.dataset["pile"] = pile.length > 1 && pile.at(-1) === piece ? String(pile.length) : "";
      this.#shown.set(key, { node, piece });
    }
    for (const { node, piece } of before.values()) {
      const step = stepOf(piece, "remove");
      slide(node, { ...piece, square: steps[step]?.from_square ?? piece.square });
      node.classList.add("gone");
      animate(node, { opacity: [1, 0] }, step).addEventListener("finish", () => node.remove());
    }
  }
}
