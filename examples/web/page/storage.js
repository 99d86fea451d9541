// What the browser keeps. Each game has a key of its own, so no game overwrites another.

const GAME = "deskovky.game.";
const LANGUAGE = "deskovky.language";
const SOLVED = "deskovky.solved";
const PLACE = "deskovky.place";
/** Release 0.1 kept one game here, with the language. */
const ONLY_GAME = "deskovky";

/**
 * A browser may refuse storage or run out of it, and what it holds may be damaged.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** It begins with the time. */
function newId() {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

/** One game's place in the storage. */
export class KeptGame {
  /** @type {string | null} What this tab has last read or written. */
  #text;

  constructor(id = newId()) {
    this.id = id;
    this.#text = attempt(() => localStorage.getItem(GAME + id)) ?? null;
  }

  /** Damaged text counts as the record, so that the player can still save it to a file. */
  get record() {
    const record = attempt(() => JSON.parse(this.#text ?? "").record);
    return typeof record === "string" ? record : (this.#text ?? "");
  }

  /** The time of the last change. */
  get changed() {
    return Number(attempt(() => JSON.parse(this.#text ?? "").changed)) || parseInt(this.id) || 0;
  }

  /** Whether another tab has played on. */
  get isStale() {
    return (attempt(() => localStorage.getItem(GAME + this.id)) ?? this.#text) !== this.#text;
  }

  /**
   * Tells whether the browser has taken it. If another tab has played on, both games are kept.
   * @param {string} record
   */
  write(record) {
    if (this.isStale) this.id = newId();
    const text = JSON.stringify({ record, changed: Date.now() });
    const written = attempt(() => {
      localStorage.setItem(GAME + this.id, text);
      return (this.#text = text);
    });
    return written !== undefined;
  }

  remove() {
    localStorage.removeItem(GAME + this.id);
  }
}

/** The latest first. */
export function keptGames() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const games = keys.flatMap((it) =>
    it.startsWith(GAME) ? new KeptGame(it.slice(GAME.length)) : [],
  );
  games.sort((a, b) => b.changed - a.changed);
  return games;
}

/** @returns {{id?: string, moves?: number}} The game of this tab, and where it was looking back. */
export function place() {
  return attempt(() => JSON.parse(sessionStorage.getItem(PLACE) ?? "")) ?? {};
}

/** @param {ReturnType<typeof place>} where */
export function keepPlace(where) {
  attempt(() => sessionStorage.setItem(PLACE, JSON.stringify(where)));
}

/** The ids of the puzzles that have been solved. */
export function solvedPuzzles() {
  return attempt(() => localStorage.getItem(SOLVED))?.split(",") ?? [];
}

/** @param {string} id */
export function keepSolved(id) {
  attempt(() => localStorage.setItem(SOLVED, [...new Set(solvedPuzzles()).add(id)].join()));
}

export function chosenLanguage() {
  return attempt(() => localStorage.getItem(LANGUAGE)) ?? "";
}

/** @param {string} language */
export function keepLanguage(language) {
  attempt(() => localStorage.setItem(LANGUAGE, language));
}

attempt(() => {
  const text = localStorage.getItem(ONLY_GAME);
  if (text === null) return;
  localStorage.setItem(GAME + newId(), text);
  localStorage.removeItem(ONLY_GAME);
  if (!chosenLanguage()) keepLanguage(JSON.parse(text).language);
});
