// The page's puzzles. Finding a new one can take a phone a minute, so they come from a file.

import { choose } from "./ask.js";
import { catalogue } from "./catalogue.js";
import { Puzzle } from "./library.js";
import { Match } from "./match.js";
import { pictureOf } from "./previews.js";
import { solvedPuzzles } from "./storage.js";
import { language, words } from "./words.js";
import { work } from "./work.js";

/** The puzzles of each game, the shortest first. Each is known by its game and its number. */
async function collections() {
  const text = await (await fetch("puzzles.pgn")).text();
  /** @type {Found[]} */
  const found = JSON.parse(await work("read_file", [text, language], new AbortController().signal));
  const solved = solvedPuzzles();
  return catalogue().games.flatMap(({ name, title }) => {
    const records = found.flatMap((it) => ("game" in it && it.game === name ? it.record : []));
    const all = records.map((record, at) => ({ record, id: `${name} ${at + 1}`, number: at + 1 }));
    const left = all.filter((it) => !solved.includes(it.id));
    const detail = words.solved(all.length - left.length, all.length);
    return all.length ? { all, left, label: title, detail, picture: pictureOf(name) } : [];
  });
}

/**
 * The next unsolved puzzle. After a solved one it is of the same game, and otherwise the player
 * chooses the game, and skips the puzzle on the board.
 * @param {Match} current
 */
export async function askForPuzzle({ puzzle: last }) {
  const games = await collections();
  const same = games.find(({ all }) => all.some((it) => it.id === last?.id));
  const game = last?.isSolved && same?.left.length ? same : await choose(words.whichPuzzle, games);
  const wanted = game?.left.length ? game.left : (game?.all ?? []);
  const after = game === same ? (last?.number ?? 0) : 0;
  const next = wanted.find((it) => it.number > after) ?? wanted[0];
  if (!next) return undefined;
  const judge = new Puzzle(next.record);
  judge.set_language(language);
  const match = new Match(judge.session());
  match.puzzle = { id: next.id, number: next.number, judge, isSolved: false };
  return match;
}
