// The list of the games that this browser keeps.

import { confirmed } from "./ask.js";
import { answerTo, byId, html } from "./dom.js";
import { saveFile } from "./files.js";
import { icon } from "./icons.js";
import { Session } from "./library.js";
import { peek, thumbnail } from "./previews.js";
import { keptGames } from "./storage.js";
import { language, words } from "./words.js";

/** @typedef {import("./storage.js").KeptGame} KeptGame */

/**
 * The game that the player chooses, if any.
 * @param {string} current The id of the game on the board.
 * @param {() => void} onGone Called if the player deletes that one.
 */
export async function askForKeptGame(current, onGone) {
  const rows = keptGames().map((kept) => {
    const row = rowOf(kept, async () => {
      if (!(await confirmed(words.reallyDelete, words.delete))) return;
      kept.remove();
      row.remove();
      byId("games-close").focus();
      if (kept.id === current) onGone();
    });
    row.setAttribute("aria-current", String(kept.id === current));
    return row;
  });
  byId("kept").dataset["empty"] = words.noGames;
  byId("kept").replaceChildren(...rows);
  const id = await answerTo("games");
  return keptGames().find((it) => it.id === id);
}

/**
 * @param {KeptGame} kept
 * @param {() => unknown} onDelete
 */
function rowOf(kept, onDelete) {
  const view = peek(kept)?.view;
  const time = new Date(kept.changed).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const players = view?.seats.map((it) => it.name || (it.level_name ?? it.role)).join(" – ");
  const state = view && (view.is_over ? view.status : words.unfinished(view.moves));
  const lines = [players, state, time].flatMap((it) => (it ? html("small", {}, it) : []));
  const open = html(
    "button",
    { class: "choice", value: kept.id },
    view ? thumbnail(view) : "",
    html("span", {}, html("b", {}, view?.title ?? words.unreadable), ...lines),
  );
  open.disabled = !view;
  const save = () => {
    // The kept record tells the future dice, so a file gets it only if nothing else can be had.
    const session = view && Session.open(kept.record, undefined, language);
    saveFile(session?.record(false) ?? kept.record, view?.game ?? "deskovky");
  };
  const tools = [tool("download", words.save, save), tool("trash", words.delete, onDelete)];
  return html("li", {}, open, ...tools);
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} title
 * @param {() => unknown} deed
 */
function tool(name, title, deed) {
  const button = html("button", { type: "button", class: name, title }, icon(name));
  button.setAttribute("aria-label", title);
  button.addEventListener("click", deed);
  return button;
}
