// The dialog for a new game. Its games, presets and options all come from the catalogue.

import { answerTo, byId, html, sentence, typed } from "./dom.js";
import { Table, catalogue } from "./pkg/deskovky_web.js";
import { LEVELS, levelOf } from "./seats.js";
import { language, words } from "./words.js";

const LONGEST_LIST = 120;

const menu = typed("entry", HTMLSelectElement);
const form = typed("setup-form", HTMLFormElement);

/** @type {Entry[]} */
let entries = [];

/**
 * Asks for a game, and offers the latest seats again.
 * @param {string[]} seats
 */
export async function askForGame(seats) {
  const chosen = menu.value;
  entries = JSON.parse(catalogue(language));
  menu.replaceChildren(
    ...entries.map((it) => new Option(it.title, it.name, false, it.name === chosen)),
  );
  byId("players").replaceChildren(...seats.map(seatRow));
  showOptions();
  if ((await answerTo("setup")) !== "start") return undefined;
  const [table, data] = [new Table(spec(), language), new FormData(form)];
  const names = data.getAll("name");
  table.set_seats(data.getAll("seat").map((seat, at) => String(seat || (names[at] ?? "")).trim()));
  return table;
}

menu.addEventListener("change", showOptions);
byId("options").addEventListener("change", showSeats);

function entry() {
  return entries.find((it) => it.name === menu.value);
}

function spec() {
  const data = new FormData(form);
  const options = entry()?.options.map(
    ({ name }) => `${name}=${String(data.get(`option-${name}`))}`,
  );
  return `${entry()?.game}(${options?.join(",")})`;
}

function showOptions() {
  byId("about").textContent = entry()?.description ?? "";
  byId("options").replaceChildren(...(entry()?.options ?? []).map(optionRow));
  showSeats();
}

/** @param {GameOption} option */
function optionRow({ name, title, description, values, value_titles, value }) {
  /** @type {Record<string, string>} */
  const flags = { true: words.yes, false: words.no };
  const choice = (/** @type {string} */ it, /** @type {number} */ at) =>
    new Option(value_titles[at] ?? flags[it] ?? it, it, false, it === value);
  const control =
    values.length > LONGEST_LIST
      ? html("input", {
          type: "number",
          required: true,
          min: values[0] ?? 0,
          max: values.at(-1) ?? 0,
          value,
        })
      : html("select", {}, ...values.map(choice));
  control.name = `option-${name}`;
  return html("label", { class: "row" }, title, control, html("small", {}, description));
}

/** The library says how many play under these options, or why they do not go together. */
function showSeats() {
  const [players, start] = [byId("players"), typed("start", HTMLButtonElement)];
  try {
    const table = new Table(spec(), language);
    const { names } = /** @type {View} */ (JSON.parse(table.view()));
    table.free();
    while (players.children.length > names.length) players.lastElementChild?.remove();
    while (players.children.length < names.length) players.append(seatRow("bot2"));
    for (const [at, name] of names.entries()) {
      players.querySelectorAll("input")[at]?.setAttribute("placeholder", name);
      for (const control of players.children[at]?.children ?? []) control.ariaLabel = name;
    }
    [byId("setup-message").textContent, start.disabled] = ["", false];
  } catch (error) {
    [byId("setup-message").textContent, start.disabled] = [sentence(error), true];
  }
}

/** @param {string} seat */
function seatRow(seat) {
  const name = html("input", { name: "name", maxlength: 40, value: levelOf(seat) ? "" : seat });
  const computer = (/** @type {number} */ level) =>
    new Option(`${words.computer} ${level}`, `bot${level}`, false, level === levelOf(seat));
  const player = html(
    "select",
    { name: "seat" },
    new Option(words.person, ""),
    ...LEVELS.map(computer),
  );
  const fit = () => {
    name.readOnly = player.value !== "";
    if (name.readOnly) name.value = "";
  };
  player.addEventListener("change", fit);
  fit();
  return html("div", { class: "row" }, name, player);
}
