// Questions, and waiting. They share one dialog.

import { answerTo, byId, html, typed } from "./dom.js";
import { words } from "./words.js";

/** A longer list gets a field to search it, and shows only so many of the matches. */
const SHORT_LIST = 8;
const MOST_SHOWN = 100;

const dialog = typed("question", HTMLDialogElement);
const filter = typed("filter", HTMLInputElement);
const progress = typed("progress", HTMLProgressElement);

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} [detail]
 * @property {Element} [picture]
 * @property {boolean} [isDisabled]
 */

/** @type {Choice[]} */
let listed = [];

/**
 * @param {string} question
 * @param {{yes?: string, no?: string, choices?: Choice[], isWaiting?: boolean}} parts
 */
function ask(question, { yes = "", no = words.cancel, choices = [], isWaiting = false }) {
  byId("question-text").textContent = question;
  byId("yes").textContent = yes;
  byId("yes").hidden = !yes;
  byId("no").textContent = no;
  listed = choices;
  filter.hidden = choices.length <= SHORT_LIST;
  filter.value = "";
  filter.placeholder = filter.title = words.search;
  progress.hidden = !isWaiting;
  progress.removeAttribute("value");
  showChoices();
  return answerTo("question");
}

function showChoices() {
  const wanted = filter.value.toLowerCase();
  const matches = [...listed.entries()].filter(([, { label, detail = "" }]) =>
    `${label} ${detail}`.toLowerCase().includes(wanted),
  );
  const buttons = matches.slice(0, MOST_SHOWN).map(([value, choice]) => {
    const text = html("span", {}, html("b", {}, choice.label));
    text.append(html("small", {}, choice.detail ?? ""));
    const button = html("button", { class: "choice", value }, choice.picture ?? "", text);
    button.disabled = choice.isDisabled ?? false;
    return button;
  });
  const more = matches.length - buttons.length;
  byId("choices").replaceChildren(...buttons, more ? html("p", {}, words.andMore(more)) : "");
}

filter.addEventListener("input", showChoices);

/**
 * @param {string} question
 * @param {string} yes
 * @param {string} [no]
 */
export async function confirmed(question, yes, no) {
  return (await ask(question, { yes, no })) === "yes";
}

/**
 * The choice that the player took, if any.
 * @template {Choice} T
 * @param {string} question
 * @param {T[]} choices
 */
export async function choose(question, choices) {
  const answer = await ask(question, { choices });
  return answer ? choices[Number(answer)] : undefined;
}

/**
 * Shows the progress of some work, which the player may cancel.
 * @template T
 * @param {string} title
 * @param {(signal: AbortSignal, onProgress: (share: number) => void) => Promise<T>} task
 */
export async function waitFor(title, task) {
  const cancel = new AbortController();
  const closed = ask(title, { isWaiting: true }).then(() => cancel.abort());
  try {
    return await task(cancel.signal, (share) => (progress.value = share));
  } finally {
    dialog.close();
    await closed;
  }
}
