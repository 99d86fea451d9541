// The dialog for a new game. Its games, variants and options all come from the catalogue.

import { SEATING, catalogue, gameInfo, optionsOf, valueTitle } from "./catalogue.js";
import { answerTo, byId, html, sentence, typed } from "./dom.js";
import { playerFigure, signpost } from "./ground.js";
import { newSession, viewOf } from "./match.js";
import { peek, pictureOf, startOf } from "./previews.js";
import { keptGames } from "./storage.js";
import { words } from "./words.js";

/** @typedef {import("./library.js").Session} Session */

/** An option with more values is typed. */
const LONGEST_MENU = 13;
/** How many of the latest games are searched for one of a kind. */
const REMEMBERED = 20;

const form = typed("setup-form", HTMLFormElement);
const presets = typed("preset", HTMLSelectElement);
const counts = typed("count", HTMLSelectElement);

/**
 * What the dialog is set to. It may have more seats than the game has players.
 * @type {{game: string, options: Map<string, string>, seats: {name: string, level: number | null}[]}}
 */
let plan;
/** @type {Session | undefined} */
let started;

/** A newcomer's first game. */
export function firstGame() {
  const seats = [null, 0].map((level) => ({ name: "", level }));
  return newSession(catalogue().games[0]?.name ?? "", seats);
}

/**
 * Asks for a game, and offers a rematch of the current one.
 * @param {Session} current
 */
export async function askForGame(current) {
  const { game, seats } = viewOf(current);
  plan = { game, options: optionsOf(current.full_spec()), seats };
  started = undefined;
  byId("cards").replaceChildren(...catalogue().games.map(card));
  showPlan();
  await answerTo("setup");
  return /** @type {Session | undefined} */ (started);
}

/** @param {GameInfo} game */
function card({ name, title }) {
  const radio = html("input", { type: "radio", name: "game", value: name, class: "unseen" });
  radio.checked = name === plan.game;
  radio.addEventListener("change", () => {
    const latest = keptGames().slice(0, REMEMBERED).map(peek);
    const last = latest.find((it) => it?.view.game === name);
    const options = optionsOf((last ?? startOf(name)).spec);
    plan = { game: name, options, seats: last?.view.seats ?? plan.seats };
    showPlan();
  });
  return html("label", {}, radio, html("span", {}, pictureOf(name), title));
}

/** @param {Iterable<[string, string]>} options */
function specWith(options) {
  return `${plan.game}(${[...options].map((it) => it.join("=")).join(",")})`;
}

/**
 * @param {HTMLSelectElement} menu
 * @param {[value: string, title: string][]} items
 * @param {string | undefined} chosen
 */
function fill(menu, items, chosen) {
  menu.replaceChildren(...items.map(([it, title]) => new Option(title, it, false, it === chosen)));
  return menu;
}

function showPlan() {
  const { description, options } = gameInfo(plan.game);
  byId("about").textContent = description;
  byId("setup-error").textContent = "";
  byId("options").replaceChildren(...options.filter((it) => !SEATING.has(it.name)).map(optionRow));
  showVariant();
  showPlayers();
}

function showVariant() {
  const { variants } = gameInfo(plan.game);
  const isPlanned = (/** @type {string} */ spec) =>
    [...optionsOf(spec)].every(([name, value]) => plan.options.get(name) === value);
  const chosen = variants.find((it) => isPlanned(it.spec))?.name ?? "";
  fill(
    presets,
    variants.map((it) => [it.name, it.title]),
    chosen,
  );
  if (!chosen) presets.add(new Option(words.ownVariant, "", false, true));
  presets.closest("label")?.toggleAttribute("hidden", variants.length < 2);
}

presets.addEventListener("change", () => {
  if (presets.value) plan.options = optionsOf(startOf(presets.value).spec);
  showPlan();
});

/** @param {GameOption} option */
function optionRow(option) {
  const { name, title, description, values } = option;
  const control =
    values.length > LONGEST_MENU
      ? html("input", { inputmode: "numeric", autocomplete: "off" })
      : html("select", {}, ...values.map((it) => new Option(valueTitle(option, it), it)));
  control.name = `option-${name}`;
  control.value = plan.options.get(name) ?? "";
  control.addEventListener("change", () => {
    plan.options.set(name, control.value.trim());
    showVariant();
  });
  return html("label", { class: "row" }, title, control, html("small", {}, description));
}

/** The game's start with only its seating set, as another option may be wrong for now. */
function seating() {
  return startOf(specWith([...plan.options].filter(([name]) => SEATING.has(name)))).view;
}

function showPlayers() {
  const view = seating();
  const numbers = gameInfo(plan.game).options.find((it) => it.name === "players")?.values ?? [];
  fill(
    counts,
    numbers.map((it) => [it, it]),
    String(view.seats.length),
  );
  counts.closest("label")?.toggleAttribute("hidden", numbers.length === 0);
  byId("players").replaceChildren(...view.seats.map((_, player) => playerRow(view, player)));
}

counts.addEventListener("change", () => {
  for (const [name, value] of optionsOf(startOf(specWith([["players", counts.value]])).spec)) {
    if (SEATING.has(name)) plan.options.set(name, value);
  }
  showPlayers();
});

/**
 * @param {View} view
 * @param {number} player
 */
function playerRow(view, player) {
  const level = plan.seats.find((it) => it.level !== null)?.level ?? 0;
  const seat = (plan.seats[player] ??= { name: "", level });
  const role = view.seats[player]?.role ?? "";
  const who = fill(
    html("select", { name: "seat", "aria-label": role }),
    [["", words.person], ...catalogue().levels.map(levelItem)],
    String(seat.level ?? ""),
  );
  const name = html("input", { name: "name", maxlength: 40, value: seat.name, placeholder: role });
  name.setAttribute("aria-label", words.nameOf(role));
  name.hidden = seat.level !== null;
  name.addEventListener("input", () => (seat.name = name.value));
  who.addEventListener("change", () => {
    seat.level = who.value ? Number(who.value) : null;
    name.hidden = seat.level !== null;
  });
  const camp = plan.options.has("camps") ? campMenu(view, player) : "";
  return html("div", { class: "player" }, playerFigure(view, player), who, name, camp);
}

/**
 * @param {string} name
 * @param {number} level
 * @returns {[string, string]}
 */
function levelItem(name, level) {
  return [String(level), words.computer(name)];
}

/**
 * A player who takes another's camp swaps with them, so nobody loses a seat.
 * @param {View} view
 * @param {number} player
 */
function campMenu({ board, seats }, player) {
  const held = [...(plan.options.get("camps") ?? "")];
  const camps = board.zones.filter((it) => it.kind === "camp");
  const menu = fill(
    html("select", { name: "camp", "aria-label": words.campOf(seats[player]?.role ?? "") }),
    camps.map(({ number, squares }) => {
      const corner = signpost(board, squares);
      const at = (corner.slice(1) === "1" ? 2 : 0) + (corner.startsWith("a") ? 0 : 1);
      return [String(number), `${words.corners[at]} (${number})`];
    }),
    held[player],
  );
  menu.addEventListener("change", () => {
    const swapped = held.map((it) => (it === menu.value ? held[player] : it));
    swapped[player] = menu.value;
    plan.options.set("camps", swapped.join(""));
    showPlayers();
    /** @type {HTMLElement} */ (document.getElementsByName("camp")[player]).focus();
  });
  return menu;
}

/**
 * Whole numbers in order, as in "0, 2–100".
 * @param {string[]} values
 */
function ranges(values) {
  const follows = (/** @type {number} */ at) => Number(values[at]) === Number(values[at - 1]) + 1;
  const parts = values.map((value, at) => {
    if (follows(at)) return follows(at + 1) ? "" : `–${value}`;
    return at ? `, ${value}` : value;
  });
  return parts.join("");
}

function plannedGame() {
  for (const { name, title, values } of gameInfo(plan.game).options) {
    const control = form.elements.namedItem(`option-${name}`);
    if (control instanceof HTMLInputElement && !values.includes(control.value.trim())) {
      typed("folded", HTMLDetailsElement).open = true;
      control.focus();
      throw new Error(words.allowedValues(title, ranges(values)));
    }
  }
  return newSession(specWith(plan.options), plan.seats.slice(0, seating().seats.length));
}

form.addEventListener("submit", (event) => {
  if (event.submitter !== byId("start")) return;
  try {
    started = plannedGame();
  } catch (error) {
    event.preventDefault();
    byId("setup-error").textContent = sentence(error);
  }
});
