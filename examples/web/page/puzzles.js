// Finding a puzzle.

import { choose, waitFor } from "./ask.js";
import { catalogue } from "./catalogue.js";
import { Puzzle } from "./library.js";
import { Match } from "./match.js";
import { pictureOf } from "./setup.js";
import { language, words } from "./words.js";
import { work } from "./work.js";

export async function askForPuzzle() {
  const grades = [
    { detail: words.easyPuzzle, shortest: 1, longest: 2 },
    { detail: words.hardPuzzle, shortest: 3, longest: 5 },
  ];
  const kinds = catalogue().games.flatMap(({ name, title, has_dice }) =>
    has_dice ? [] : grades.map((it) => ({ ...it, name, label: title, picture: pictureOf(name) })),
  );
  const kind = await choose(words.whichPuzzle, kinds);
  if (!kind) return undefined;
  const record = await waitFor(words.seekingPuzzle, (signal) =>
    work("find_puzzle", [kind.name, kind.shortest, kind.longest, language], signal),
  );
  const puzzle = new Puzzle(record);
  puzzle.set_language(language);
  const match = new Match(puzzle.session());
  match.puzzle = puzzle;
  return match;
}
