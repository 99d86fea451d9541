// The page's own words. Whatever is said about a game comes from the library.

const en = {
  language: "Language",
  newGame: "New game",
  board: "Board. Arrow keys move, and Enter taps.",
  occupied: "occupied",
  die: "Die",
  playOn: "Play on from here",
  hint: "Hint",
  undo: "Undo",
  resign: "Resign",
  back: "One move back",
  forward: "One move forward",
  replay: "Moves played",
  save: "Save",
  open: "Open",
  rules: "Rules in brief",
  game: "Game",
  options: "Options",
  start: "Start",
  cancel: "Cancel",
  yes: "Yes",
  no: "No",
  person: "Person",
  computer: "Computer, level",
  declared: "Declared result:",
  wouldHappen: "This is what would happen:",
  playAnyway: "Play it anyway?",
  reallyResign: "do you want to resign?",
  cannotOpen: "The file cannot be opened:",
  cannotKeep: "This browser cannot keep the game. Save it to a file.",
  cannotThink: "The computer cannot play. Reload the page.",
};

/** @type {typeof en} */
const cs = {
  language: "Jazyk",
  newGame: "Nová hra",
  board: "Deska. Šipky vybírají pole a Enter je potvrdí.",
  occupied: "obsazeno",
  die: "Kostka",
  playOn: "Hrát odtud dál",
  hint: "Rada",
  undo: "Zpět",
  resign: "Vzdát",
  back: "O tah zpět",
  forward: "O tah dál",
  replay: "Odehrané tahy",
  save: "Uložit",
  open: "Otevřít",
  rules: "Stručná pravidla",
  game: "Hra",
  options: "Volby",
  start: "Začít",
  cancel: "Zrušit",
  yes: "Ano",
  no: "Ne",
  person: "Člověk",
  computer: "Počítač, úroveň",
  declared: "Zapsaný výsledek:",
  wouldHappen: "Stalo by se toto:",
  playAnyway: "Přesto zahrát?",
  reallyResign: "chcete partii vzdát?",
  cannotOpen: "Soubor nelze otevřít:",
  cannotKeep: "Tento prohlížeč si hru nezapamatuje. Uložte ji do souboru.",
  cannotThink: "Počítač nemůže hrát. Načtěte stránku znovu.",
};

const LANGUAGES = new Map(Object.entries({ en, cs }));

export let language = "en";
export let words = en;

/**
 * Words the page in the first of these languages that it knows.
 * @param {readonly string[]} wanted
 */
export function speak(wanted) {
  language = wanted.map((tag) => tag.split("-")[0] ?? "").find((tag) => LANGUAGES.has(tag)) ?? "en";
  words = LANGUAGES.get(language) ?? en;
  document.documentElement.lang = language;
  for (const [key, word] of Object.entries(words)) {
    for (const node of document.querySelectorAll(`[data-word=${key}]`)) node.textContent = word;
    for (const node of document.querySelectorAll(`[data-label=${key}]`)) node.ariaLabel = word;
  }
}
