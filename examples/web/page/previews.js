// A glance at a game that is not on the board.

import { svg } from "./dom.js";
import { Layout, PITCH, figure, ground } from "./ground.js";
import { Session } from "./library.js";
import { newSession, viewOf } from "./match.js";
import { language } from "./words.js";

/** @param {Session} session It is used up. */
function glance(session) {
  const seen = { view: viewOf(session), spec: session.full_spec() };
  session.free();
  return seen;
}

/** @param {string} spec */
export function startOf(spec) {
  return glance(newSession(spec));
}

/**
 * How a kept game stands, unless it cannot be read.
 * @param {import("./storage.js").KeptGame} kept
 */
export function peek(kept) {
  try {
    return glance(Session.open(kept.record, undefined, language));
  } catch {
    return undefined;
  }
}

/**
 * A small picture of a position.
 * @param {View} view
 */
export function thumbnail({ board, pieces }) {
  const layout = new Layout(board);
  const picture = ground(layout);
  picture.append(...pieces.map((it) => svg("svg", layout.box([it.square], PITCH / 2), figure(it))));
  picture.classList.add("thumbnail");
  return picture;
}

/** @param {string} spec */
export function pictureOf(spec) {
  return thumbnail(startOf(spec).view);
}
