// The icons of the buttons, as lines in a square of 24 units.

import { svg } from "./dom.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  boards: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  end: "M6 5l7 7-7 7M18 5v14",
  equal: "M5 9h14M5 15h14",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  folder: "M3 5h6l2 3h10v11H3z",
  forward: "M9 5l7 7-7 7",
  graph: "M4 4v16h16M8 14l4-5 3 3 5-6",
  plus: "M12 5v14M5 12h14",
  target: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 12h0",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const shape = svg("path", { d: ICONS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, shape);
}

/** Gives each element the icon that it names. */
export function showIcons() {
  for (const name of /** @type {(keyof typeof ICONS)[]} */ (Object.keys(ICONS))) {
    for (const node of document.querySelectorAll(`[data-icon=${name}]`)) node.prepend(icon(name));
  }
}
