// The page's own words in English.

/** @typedef {(text: string) => string} WithText */
/** @typedef {(number: number, other?: number) => string} WithNumbers */

/** @type {WithNumbers} */
const moves = (number) => `${number} ${number === 1 ? "move" : "moves"}`;

export const en = {
  // Around the board
  language: "Language",
  licences: "Licences",
  newGame: "New game",
  games: "My games",
  puzzles: "Puzzles",
  rules: "Rules",
  board: "Board. Arrow keys move, and Enter taps.",
  predator: "predator",
  die: "Die",
  you: "You",
  person: "Person",
  /** @type {WithText} */
  computer: (level) => `Computer · ${level}`,
  yes: "Yes",
  no: "No",
  cancel: "Cancel",
  close: "Close",
  moves,

  // Playing
  /** @type {WithText} */
  thinking: (name) => `The computer (${name}) is thinking…`,
  paused: "The computer is waiting for you to go on.",
  resume: "Go on",
  again: "Play again",
  playAnyway: "Play it anyway",
  hint: "Hint",
  seekingHint: "Looking for a good move…",
  undo: "Undo",
  draw: "Draw",
  reallyOffer: "Offer the computer a draw?",
  offer: "Offer",
  /** @type {WithText} */
  doYouAgree: (name) => `${name}: do you agree?`,
  accept: "Accept",
  decline: "Decline",
  resign: "Resign",
  /** @type {WithText} */
  reallyResign: (name) => `${name}: do you want to resign?`,

  // Looking back
  log: "What has happened",
  emptyLog: "Every move will be told here.",
  back: "One move back",
  forward: "One move forward",
  end: "Back to the game",
  replay: "Moves played",
  /** @type {WithNumbers} */
  lookingBack: (move, all) => `Looking back: move ${move} of ${all}.`,
  /** @type {WithNumbers} */
  inVariation: (move) => `Looking at a variation: move ${move}.`,
  /** @type {WithText} */
  variation: (line) => `Variation: ${line}`,
  onlyLooking: "You are only looking. Go back to the game, or play on from here.",
  playOn: "Play on from here",
  review: "Review",
  reviewing: "The computer is going through the game…",
  noMistakes: "The computer found no mistake.",

  // Puzzles
  whichPuzzle: "Find the only move that wins",
  /** @type {WithNumbers} */
  solved: (number, all) => `Solved: ${number} of ${all}`,
  /** @type {WithNumbers} */
  puzzle: (number) => `Puzzle ${number}.`,
  nextPuzzle: "Next puzzle",

  // A new game
  game: "Game",
  variant: "Variant",
  ownVariant: "My own options",
  players: "Number of players",
  /** @type {WithText} */
  nameOf: (role) => `${role}: name`,
  /** @type {WithText} */
  campOf: (role) => `${role}: camp`,
  corners: ["Camp at top left", "Camp at top right", "Camp at bottom left", "Camp at bottom right"],
  options: "More options",
  /** @type {(title: string, values: string) => string} */
  allowedValues: (title, values) => `The option “${title}” takes these numbers: ${values}.`,
  start: "Start",

  // Kept games and files
  keptHere: "These games are kept in this browser only. Save one to a file to take it elsewhere.",
  noGames: "No games yet.",
  /** @type {WithNumbers} */
  unfinished: (played) => `Unfinished, ${moves(played)}`,
  unreadable: "This game cannot be read",
  delete: "Delete",
  reallyDelete: "Delete this game for good?",
  save: "Save",
  open: "Open",
  reading: "Reading the file…",
  whichRecord: "The file has several games. Which one?",
  whichGame: "The record does not say which game it is. Do you know?",
  whichEncoding: "The file has an old encoding. Which of these is spelled right?",
  search: "Search by name or event",
  /** @type {WithNumbers} */
  andMore: (number) => `Search to find the other ${number}.`,
  reallyLeave: "This browser could not keep the present game. Leave it anyway?",
  leave: "Leave it",

  // Faults
  cannotOpen: "The file cannot be opened.",
  /** @type {WithNumbers} */
  tooLarge: (most) => `It is larger than ${most} MiB.`,
  cannotKeep: "This browser cannot keep the game. Save it to a file.",
  cannotResume: "Your last game cannot be read. It is still in My games.",
  cannotThink: "The computer cannot play. Reload the page.",
  cannotLoad: "The game could not be loaded. Check your connection, or try a newer browser.",
  reload: "Try again",
};
