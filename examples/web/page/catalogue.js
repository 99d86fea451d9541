// The library's games and options, in the page's language.

import { catalogue as read } from "./library.js";
import { language, words } from "./words.js";

/** The seats and the board show these options better than their digits could. */
export const SEATING = new Set(["players", "camps"]);

/** @type {Map<string, Catalogue>} */
const known = new Map();

/** @returns {Catalogue} */
export function catalogue() {
  const found = known.get(language) ?? JSON.parse(read(language));
  known.set(language, found);
  return found;
}

/** @param {string} name */
export function gameInfo(name) {
  return /** @type {GameInfo} */ (catalogue().games.find((it) => it.name === name));
}

/** @param {string} spec */
export function optionsOf(spec) {
  return new Map([...spec.matchAll(/(\w+)=(\w+)/g)].map(([, name = "", to = ""]) => [name, to]));
}

/**
 * @param {GameOption} option
 * @param {string} value
 */
export function valueTitle({ values, value_titles }, value) {
  const flag = value === "true" ? words.yes : value === "false" ? words.no : undefined;
  return value_titles[values.indexOf(value)] ?? flag ?? value;
}

/**
 * The options in which a game differs from the variant that gives it its title.
 * @param {View} view
 * @param {string} fullSpec
 */
export function changedOptions(view, fullSpec) {
  const { options, variants } = gameInfo(view.game);
  const variant = variants.find((it) => it.title === view.title) ?? variants[0];
  const usual = optionsOf(variant?.spec ?? "");
  return [...optionsOf(fullSpec)].flatMap(([name, value]) => {
    const option = options.find((it) => it.name === name);
    if (!option || SEATING.has(name) || value === usual.get(name)) return [];
    return `${option.title}: ${valueTitle(option, value).toLowerCase()}`;
  });
}
