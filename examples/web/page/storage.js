// Keeping the game: in the browser through a reload, and in files.

import { html } from "./dom.js";
import { Table } from "./pkg/deskovky_web.js";
import { language } from "./words.js";

const KEY = "deskovky";
/** One byte more than a record may have, so that the library refuses a longer file. */
const LONGEST_FILE = 32 * 2 ** 20 + 1;

/** @typedef {{record: string, moves: number, isPaused: boolean, language: string}} Kept */

/**
 * Tells whether the browser has taken it.
 * @param {Kept} kept
 */
export function keep(kept) {
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

/** What was kept, unless the browser has lost or spoiled it. */
export function resume() {
  try {
    const kept = /** @type {Kept} */ (JSON.parse(localStorage.getItem(KEY) ?? ""));
    const table = Table.open(new TextEncoder().encode(kept.record), language);
    table.seek(kept.moves);
    return { ...kept, table };
  } catch {
    return undefined;
  }
}

/**
 * @param {Table} table
 * @param {string} name
 */
export function saveFile(table, name) {
  const href = URL.createObjectURL(new Blob([table.save()], { type: "application/x-chess-pgn" }));
  html("a", { href, download: `${name}.pgn` }).click();
  URL.revokeObjectURL(href);
}

/** @param {File} file */
export async function openFile(file) {
  return Table.open(new Uint8Array(await file.slice(0, LONGEST_FILE).arrayBuffer()), language);
}
