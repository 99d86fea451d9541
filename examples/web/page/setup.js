// The dialog for a new game. Its games, presets and options all come from the catalogue.

import { answerTo, byId, html, typed } from "./dom.js";
import { Table, catalogue } from "./pkg/deskovky_web.js";
import { LEVELS, levelOf } from "./seats.js";
import { language, words } from "./words.js";

const LONGEST_LIST = 120;

const menu = typed("entry", HTMLSelectElement);
const form = typed("setup-form", HTMLFormElement);

/** @type {Entry[]} */
let entries = [];
/** @type {Map<string, string>} The options that were changed. */
const changes = new Map();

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
  const [table, data] = [newTable([...changes]), new FormData(form)];
  const names = data.getAll("name");
  table.set_seats(data.getAll("seat").map((seat, at) => String(seat || (names[at] ?? "")).trim()));
  return table;
}

menu.addEventListener("change", showOptions);

function entry() {
  return entries.find((it) => it.name === menu.value);
}

/** @param {[string, string][]} options */
function newTable(options) {
  return new Table(`${menu.value}(${options.map((it) => it.join("=")).join(",")})`, language);
}

/**
 * Some options follow others, so the library may refuse a change. An earlier one then gives way.
 * @param {string} name
 * @param {string} value
 */
function change(name, value) {
  const others = [...changes.keys()].filter((it) => it !== name);
  for (const dropped of ["", ...others]) {
    const tried = new Map(changes).set(name, value);
    tried.delete(dropped);
    try {
      newTable([...tried]).free();
    } catch {
      continue;
    }
    changes.set(name, value).delete(dropped);
    break;
  }
  showChoices();
}

function showOptions() {
  changes.clear();
  byId("about").textContent = entry()?.description ?? "";
  byId("options").replaceChildren(...(entry()?.options ?? []).map(optionRow));
  showChoices();
}

/** @param {GameOption} option */
function optionRow({ name, title, description, values, value_titles }) {
  /** @type {Record<string, string>} */
  const flags = { true: words.yes, false: words.no };
  const control =
    values.length > LONGEST_LIST
      ? html("input", {
          type: "number",
          required: true,
          min: values[0] ?? 0,
          max: values.at(-1) ?? 0,
        })
      : html(
          "select",
          {},
          ...values.map((it, at) => new Option(value_titles[at] ?? flags[it] ?? it, it)),
        );
  control.name = `option-${name}`;
  control.addEventListener("change", () => control.reportValidity() && change(name, control.value));
  return html("label", { class: "row" }, title, control, html("small", {}, description));
}

/** The library says what every option now is, and how many play. */
function showChoices() {
  const [table, players] = [newTable([...changes]), byId("players")];
  const { names } = /** @type {View} */ (JSON.parse(table.view()));
  for (const [, name, value] of table.full_spec().matchAll(/(\w+)=(\w+)/g)) {
    Object.assign(form.elements.namedItem(`option-${name}`) ?? {}, { value });
  }
  table.free();
  while (players.children.length > names.length) players.lastElementChild?.remove();
  while (players.children.length < names.length) players.append(seatRow("bot2"));
  for (const [at, name] of names.entries()) {
    players.querySelectorAll("input")[at]?.setAttribute("placeholder", name);
    for (const control of players.children[at]?.children ?? []) control.ariaLabel = name;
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
