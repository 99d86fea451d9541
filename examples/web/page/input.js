// Taps, drags and arrow keys on the board, as squares.

import { PITCH } from "./ground.js";

/** In pixels: a tap this near a marked square means that square, however small it is. */
const REACH = 24;
/** In pixels: a pointer that has moved this far is dragging. */
const DRAG = 8;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {object} Gestures
 * @property {(square: string) => void} tap
 * @property {(square: string) => void} lift A piece is picked up, or put down where it was.
 */

/**
 * @param {Board} board
 * @param {Gestures} gestures
 */
export function listen(board, { tap, lift }) {
  const { surface, buttons } = board;
  /** @type {{square: string, start: PointerEvent, node?: HTMLElement} | undefined} */
  let held;
  let hasDragged = false;

  for (const [square, button] of buttons) {
    button.addEventListener("keydown", (event) => steer(board, square, event));
    button.addEventListener("focus", () => {
      surface.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      button.tabIndex = 0;
    });
  }

  surface.addEventListener("click", (event) => {
    const isPointer = event.detail > 0;
    if (isPointer && hasDragged) return;
    const square = isPointer
      ? squareAt(board, event)
      : [...buttons].find(([, button]) => button === event.target)?.[0];
    board.mayZoom = isPointer;
    if (square) tap(square);
  });

  surface.addEventListener("pointerdown", (start) => {
    if (!start.isPrimary || start.button !== 0) return;
    const square = squareAt(board, start) ?? "";
    held = buttons.get(square)?.matches(".movable") ? { square, start } : undefined;
    hasDragged = false;
  });

  surface.addEventListener("pointermove", (event) => {
    if (held?.start.pointerId !== event.pointerId || !event.buttons) return;
    const { square, start } = held;
    if (!hasDragged) {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG) return;
      [hasDragged, held.node] = [true, board.pieces.on(square)];
      board.mayZoom = surface.style.transform !== "";
      surface.setPointerCapture(event.pointerId);
      held.node?.classList.add("held");
      lift(square);
    }
    const { x, y } = spotOf(board, event);
    if (held.node) held.node.style.transform = `translate(${x - PITCH / 2}%, ${y - PITCH / 2}%)`;
  });

  /** @param {PointerEvent} event */
  function drop(event) {
    if (held?.start.pointerId !== event.pointerId) return;
    const { square: from, node } = held;
    held = undefined;
    if (!node) return;
    const to = (event.type === "pointerup" && squareAt(board, event)) || from;
    // A move slides the piece on from where it was dropped.
    if (to === from) {
      board.mayZoom = true;
      lift(from);
    } else {
      tap(to);
    }
    node.classList.remove("held");
    node.style.transform = board.layout.shift(node.dataset["at"] ?? from);
  }
  surface.addEventListener("pointerup", drop);
  surface.addEventListener("pointercancel", drop);
}

/**
 * Where a pointer is in the board's units, and how many of those make a pixel.
 * @param {Board} board
 * @param {MouseEvent} event
 */
function spotOf({ surface, layout }, { clientX, clientY }) {
  const { left, top, width } = surface.getBoundingClientRect();
  const pixel = layout.width / width;
  return { x: (clientX - left) * pixel, y: (clientY - top) * pixel, pixel };
}

/**
 * The square that a pointer means: the one under it, unless that is empty and a marked one is near.
 * @param {Board} board
 * @param {MouseEvent} event
 */
function squareAt(board, event) {
  const { x, y, pixel } = spotOf(board, event);
  const squares = [...board.buttons].map(([square, button]) => {
    const middle = board.layout.spot(square);
    return { square, button, distance: Math.hypot(middle.x - x, middle.y - y) };
  });
  squares.sort((a, b) => a.distance - b.distance);
  const under = squares.find((it) => it.distance < 0.72 * PITCH);
  if (under?.button.matches(".occupied")) return under.square;
  const near = squares.filter((it) => it.distance < REACH * pixel);
  return (near.find((it) => it.button.matches(".target, .movable")) ?? under)?.square;
}

/**
 * Moves the focus to the nearest square that lies that way, a straight line before a slant.
 * @param {Board} board
 * @param {string} from
 * @param {KeyboardEvent} event
 */
function steer({ layout, buttons }, from, event) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const [[right, down], start] = [arrow, layout.spot(from)];
  const ahead = [...buttons].flatMap(([square, button]) => {
    const { x, y } = layout.spot(square);
    const along = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    return along > 0 ? [{ button, cost: along + 10 * aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost);
  ahead[0]?.button.focus({ preventScroll: true });
}
