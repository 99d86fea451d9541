// The page's own words in Czech.

/** @param {number} number */
function moves(number) {
  return `${number} ${number === 1 ? "tah" : number >= 2 && number <= 4 ? "tahy" : "tahů"}`;
}

/** @type {typeof import("./english.js").en} */
export const cs = {
  // Around the board
  language: "Jazyk",
  licences: "Licence",
  newGame: "Nová hra",
  games: "Moje partie",
  puzzles: "Úlohy",
  rules: "Pravidla",
  board: "Hrací plocha. Pole vyberete šipkami a potvrdíte klávesou Enter.",
  predator: "dravec",
  die: "Kostka",
  you: "Vy",
  person: "Člověk",
  computer: (level) => `Počítač · ${level}`,
  yes: "Ano",
  no: "Ne",
  cancel: "Zrušit",
  close: "Zavřít",
  moves,

  // Playing
  thinking: (name) => `Počítač (${name}) přemýšlí…`,
  paused: "Počítač čeká, až budete chtít pokračovat.",
  resume: "Pokračovat",
  again: "Hrát znovu",
  playAnyway: "Přesto zahrát",
  hint: "Poradit",
  seekingHint: "Počítač hledá dobrý tah…",
  undo: "Vrátit tah",
  draw: "Remíza",
  reallyOffer: "Chcete počítači nabídnout remízu?",
  offer: "Nabídnout",
  doYouAgree: (name) => `Co na to ${name}?`,
  accept: "Přijmout",
  decline: "Odmítnout",
  resign: "Vzdát se",
  reallyResign: (name) => `${name}: opravdu se chcete vzdát?`,

  // Looking back
  log: "Průběh partie",
  emptyLog: "Tady uvidíte každý tah.",
  back: "O tah zpět",
  forward: "O tah dál",
  end: "Zpět do partie",
  replay: "Odehrané tahy",
  lookingBack: (move, all) => `Prohlížíte si partii: tah ${move}/${all}.`,
  inVariation: (move) => `Prohlížíte si variantu: tah ${move}.`,
  variation: (line) => `Varianta: ${line}`,
  onlyLooking: "Teď se jen díváte. Vraťte se do partie, nebo hrajte odtud dál.",
  playOn: "Hrát odtud dál",
  review: "Rozbor",
  reviewing: "Počítač prochází partii…",
  noMistakes: "Počítač nenašel žádnou chybu.",

  // Puzzles
  whichPuzzle: "Najděte jediný tah, který vyhrává",
  solved: (number, all) => `Vyřešeno: ${number}/${all}`,
  puzzle: (number) => `Úloha ${number}.`,
  nextPuzzle: "Další úloha",

  // A new game
  game: "Hra",
  variant: "Podoba hry",
  ownVariant: "Vlastní pravidla",
  players: "Počet hráčů",
  nameOf: (role) => `${role}: jméno`,
  campOf: (role) => `${role}: východisko`,
  corners: ["Roh vlevo nahoře", "Roh vpravo nahoře", "Roh vlevo dole", "Roh vpravo dole"],
  options: "Další nastavení",
  allowedValues: (title, values) => `Do pole „${title}“ patří jedno z těchto čísel: ${values}.`,
  start: "Začít hru",

  // Kept games and files
  keptHere: "Partie si pamatuje jen tento prohlížeč. Jinam je přenesete uložením do souboru.",
  noGames: "Zatím tu žádná partie není.",
  unfinished: (played) => `Rozehráno, ${moves(played)}`,
  unreadable: "Tuto partii nelze přečíst",
  delete: "Smazat",
  reallyDelete: "Chcete tuto partii natrvalo smazat?",
  save: "Uložit",
  open: "Otevřít",
  reading: "Soubor se načítá…",
  whichRecord: "V souboru je více partií. Kterou chcete otevřít?",
  whichGame: "Záznam neuvádí, co se hrálo. Která hra to je?",
  whichEncoding: "Soubor má starší kódování. Který řádek je napsaný správně?",
  search: "Hledat podle jména nebo turnaje",
  andMore: (number) => `Další partie (${number}) najdete vyhledáváním.`,
  reallyLeave: "Rozehranou partii si prohlížeč nezapamatoval. Chcete ji přesto opustit?",
  leave: "Opustit",

  // Faults
  cannotOpen: "Soubor nelze otevřít.",
  tooLarge: (most) => `Je větší než ${most} MiB.`,
  cannotKeep: "Tento prohlížeč si partii nezapamatuje. Uložte ji do souboru.",
  cannotResume: "Poslední partii nelze přečíst. Zůstává v seznamu Moje partie.",
  cannotThink: "Počítač nemůže hrát. Načtěte stránku znovu.",
  cannotLoad: "Hru se nepodařilo načíst. Zkontrolujte připojení, nebo zkuste novější prohlížeč.",
  reload: "Zkusit znovu",
};
