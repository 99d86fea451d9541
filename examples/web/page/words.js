// The page's own words. Whatever is said about a game comes from the library.

import { cs } from "./czech.js";
import { html } from "./dom.js";
import { en } from "./english.js";

const LANGUAGES = new Map(Object.entries({ en, cs }));

export let language = "en";
export let words = en;

/**
 * Words the page in the first of these languages that it knows.
 * @param {readonly string[]} wanted
 */
export function speak(wanted) {
  language = wanted.map((tag) => tag.split("-")[0] ?? "").find((tag) => LANGUAGES.has(tag)) ?? "en";
  words = LANGUAGES.get(language) ?? en;
  document.documentElement.lang = language;
  for (const [key, word] of Object.entries(words)) {
    if (typeof word !== "string") continue;
    for (const node of document.querySelectorAll(`[data-word=${key}]`)) {
      node.replaceChildren(...node.querySelectorAll(".icon"), html("span", {}, word));
    }
    for (const node of document.querySelectorAll(`[data-label=${key}]`)) {
      node.setAttribute("aria-label", word);
      if (node instanceof HTMLButtonElement) node.title = word;
    }
  }
}
