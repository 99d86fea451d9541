// The board: a drawing of a view, under one button for each square.

import { html } from "./dom.js";
import { Layout, PITCH, ground } from "./ground.js";
import { listen } from "./input.js";
import { marksAbove, marksBelow } from "./marks.js";
import { Pieces } from "./pieces.js";
import { words } from "./words.js";

/** In pixels: squares under the first size are hard to hit, and are enlarged to the second. */
const SMALL = 32;
const COMFORTABLE = 48;

/**
 * @typedef {object} Scene
 * @property {GameEvent[]} events What has just happened, to animate.
 * @property {GameEvent[]} trail The events of the latest turn.
 * @property {string | null} selected
 * @property {Move | undefined} hint
 */

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();
  surface = html("div", { class: "surface" });
  /** Whether the player last tapped, and neither dragged nor used the keyboard. */
  mayZoom = false;
  #host;
  #below;
  #above;
  #ground;
  #zones = "";

  /**
   * @param {HTMLElement} host
   * @param {Geometry} geometry
   * @param {import("./input.js").Gestures} gestures
   */
  constructor(host, geometry, gestures) {
    const layout = (this.layout = new Layout(geometry));
    this.pieces = new Pieces(layout);
    this.#host = host;
    this.#ground = layout.layer("ground");
    this.#below = layout.layer("marks");
    this.#above = layout.layer("marks above");
    for (const square of geometry.squares) {
      // The whole board is one stop of the Tab key.
      const button = html("button", {
        "data-square": square,
        tabindex: this.buttons.size ? -1 : 0,
      });
      button.style.transform = layout.shift(square);
      this.buttons.set(square, button);
    }
    host.className = geometry.style;
    host.style.setProperty("--square", `${(100 * PITCH) / layout.width}%`);
    this.surface.append(this.#ground, this.#below, this.pieces.layer, this.#above);
    this.surface.append(...this.buttons.values());
    host.replaceChildren(this.surface);
    listen(this, gestures);
  }

  /**
   * @param {View} view
   * @param {Scene} scene
   */
  show(view, scene) {
    const { events, selected } = scene;
    const [zones, isFirst] = [JSON.stringify(view.board.zones), !this.#zones];
    if (zones !== this.#zones) {
      const old = this.#ground;
      [this.#ground, this.#zones] = [ground(new Layout(view.board)), zones];
      old.replaceWith(this.#ground);
    }
    this.pieces.show(view.pieces, events, !isFirst);
    this.#below.replaceChildren(...marksBelow(this.layout, view.highlights, scene));
    this.#above.replaceChildren(...marksAbove(this.layout, view.highlights, scene));

    const journeys = view.legal_moves.filter((move) => move.from_square && move.to_square);
    const offered = selected
      ? journeys.filter((move) => move.from_square === selected)
      : view.legal_moves.filter((move) => !journeys.includes(move));
    const targets = offered.flatMap((move) => move.to_square ?? move.from_square ?? []);
    const starts = new Set(journeys.map((move) => move.from_square));
    const pieces = new Map(view.pieces.map((piece) => [piece.square, piece]));
    for (const [square, button] of this.buttons) {
      const piece = pieces.get(square);
      const holder = piece && (view.names[piece.owner ?? -1] ?? words.predator);
      const label = holder ? `${square}, ${holder}` : square;
      if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
      if (square === selected) button.setAttribute("aria-pressed", "true");
      else button.removeAttribute("aria-pressed");
      button.classList.toggle("occupied", piece !== undefined);
      button.classList.toggle("movable", starts.has(square));
      button.classList.toggle("target", targets.includes(square));
    }
    this.surface.classList.toggle("has-selection", selected !== null);
    this.surface.style.transform = selected && this.mayZoom ? this.#zoom(selected, targets) : "";
  }

  focus() {
    [...this.buttons.values()].find((it) => it.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /**
   * The transform that enlarges a piece's targets where they are small and crowded. As far as they
   * allow, the piece stays under the finger.
   * @param {string} selected
   * @param {string[]} targets
   */
  #zoom(selected, targets) {
    const { layout } = this;
    const side = (this.#host.clientWidth * PITCH) / layout.width;
    const touch = (/** @type {string} */ one, /** @type {string} */ other) => {
      const { width, height } = layout.box([one, other], 0);
      return Math.max(width, height) === PITCH;
    };
    if (side >= SMALL || !targets.some((one) => targets.some((it) => touch(one, it)))) return "";
    const box = layout.box([selected, ...targets], PITCH / 2 + layout.frame);
    const scale = Math.min(COMFORTABLE / side, layout.width / Math.max(box.width, box.height));
    /** @type {(anchor: number, start: number, length: number, whole: number) => number} */
    const shift = (anchor, start, length, whole) => {
      const [least, most] = [-start * scale, whole - (start + length) * scale];
      return (100 * Math.min(Math.max(anchor * (1 - scale), least), most)) / whole;
    };
    const { x, y } = layout.spot(selected);
    const right = shift(x, box.x, box.width, layout.width);
    const down = shift(y, box.y, box.height, layout.height);
    return `translate(${right}%, ${down}%) scale(${scale})`;
  }
}
