// Saving a game to a file, and opening one.

import { choose, waitFor } from "./ask.js";
import { catalogue, gameInfo } from "./catalogue.js";
import { html, sentence } from "./dom.js";
import { Session } from "./library.js";
import { pictureOf } from "./previews.js";
import { language, words } from "./words.js";
import { work } from "./work.js";

const MOST_MEBIBYTES = 32;
/** Milliseconds. A browser may ask where to save a file before it reads the address. */
const LIFE_OF_A_DOWNLOAD = 300_000;
const OLD_ENCODINGS = ["windows-1250", "iso-8859-2", "windows-1252"];

/**
 * @param {string} record
 * @param {string} name
 */
export function saveFile(record, name) {
  const href = URL.createObjectURL(new Blob([record], { type: "application/x-chess-pgn" }));
  html("a", { href, download: `${name}.pgn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), LIFE_OF_A_DOWNLOAD);
}

/**
 * A game of a file. It asks whatever the file leaves open, and gives nothing if the player cancels.
 * @param {File} file
 */
export async function openFile(file) {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) throw refusal(words.tooLarge(MOST_MEBIBYTES));
  const text = await decode(new Uint8Array(await file.arrayBuffer()));
  if (text === undefined) return undefined;
  const reading = waitFor(words.reading, (signal) => work("read_file", [text, language], signal));
  /** @type {Found[]} */
  const games = JSON.parse(await reading);
  const game =
    games.length > 1 ? (await choose(words.whichRecord, games.map(row)))?.game : games[0];
  if (!game) return undefined;
  if ("error" in game) throw refusal(game.error);
  if (game.candidates.length < 2) return Session.open(game.record, undefined, language);
  const variants = catalogue().games.flatMap((it) => it.variants);
  const fitting = variants.flatMap(({ name, title }) =>
    game.candidates.includes(name) ? { name, label: title, picture: pictureOf(name) } : [],
  );
  const variant = await choose(words.whichGame, fitting);
  return variant && Session.open(game.record, variant.name, language);
}

/** @param {string} reason */
function refusal(reason) {
  return new Error(`${words.cannotOpen} ${sentence(reason)}`);
}

/**
 * @param {Found} game
 * @param {number} index
 */
function row(game, index) {
  const number = `${index + 1}.`;
  if ("error" in game) {
    const label = `${number} ${words.unreadable}`;
    return { game, label, detail: sentence(game.error), isDisabled: true };
  }
  const title = game.candidates.length < 2 ? gameInfo(game.game).title : "";
  const details = [title, ...known(game.details), words.moves(game.moves)].filter(Boolean);
  const label = `${number} ${known(game.players).join(" – ")}`;
  return { game, label, detail: details.join(" · ") };
}

/**
 * PGN writes question marks for what is not known.
 * @param {(string | null)[]} tags
 */
function known(tags) {
  return tags.filter((tag) => tag && !/^[?.-]+$/.test(tag));
}

/**
 * UTF-8 and UTF-16 can be told from the bytes. Of older encodings, only the player knows which
 * one spells the names right.
 * @param {Uint8Array} bytes
 */
async function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    const readings = OLD_ENCODINGS.map((detail) => {
      const text = new TextDecoder(detail).decode(bytes);
      const accented = text.slice(Math.max(0, text.search(/\P{ASCII}/u) - 30)).slice(0, 5000);
      const samples = accented.split(/[\s"{}]+/).filter((word) => /\P{ASCII}/u.test(word));
      return { text, detail, label: [...new Set(samples)].join(" ").slice(0, 60) };
    });
    return (await choose(words.whichEncoding, readings))?.text;
  }
}
