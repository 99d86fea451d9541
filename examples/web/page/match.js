// A game on the page: its referee, its place in the storage, and the moment that is on the board.

import { Session } from "./library.js";
import { KeptGame, keepPlace } from "./storage.js";
import { language } from "./words.js";

/** @typedef {import("./library.js").Puzzle} Puzzle */

/** The log reaches at least this many moves either way, so a huge record opens like any other. */
const LOG_REACH = 300;

/**
 * @param {string} spec
 * @param {{name: string, level: number | null}[]} seats With none, people with no names play.
 */
export function newSession(spec, seats = []) {
  const names = seats.map((it) => it.name.trim());
  return new Session(spec, names, Int8Array.from(seats.map((it) => it.level ?? -1)), language);
}

/**
 * @param {Session} session
 * @param {number} [seat]
 * @param {number} [since]
 * @returns {View}
 */
export function viewOf(session, seat, since) {
  return JSON.parse(session.view(seat, since));
}

export class Match {
  /** @type {View} The game's end, as the person who is to act next sees it. */
  live;
  /** @type {View} What is on the board. */
  view;
  /** @type {Entry[]} The moves around that. */
  log = [];
  /** @type {Session | undefined} The variation that the players are looking at. */
  #variation;
  /** The number of the move that it replaces in the game. */
  #branch = 0;
  /** The moves of the game, or of that variation. */
  length = 0;
  #logStart = -1;
  /** @type {number | undefined} The person whose turn Undo would take back. */
  taker;
  /** Whether the computer waits to be told to play on. */
  isPaused = false;
  /** Whether the browser has refused to keep the latest change. */
  isUnsaved = false;
  /** @type {{id: string, number: number, judge: Puzzle, isSolved: boolean} | undefined} */
  puzzle;

  /** @param {Session} session */
  constructor(session, kept = new KeptGame()) {
    this.session = session;
    this.kept = kept;
    this.view = this.live = this.#read();
  }

  /** @param {KeptGame} kept */
  static resume(kept) {
    return new Match(Session.open(kept.record, undefined, language), kept);
  }

  get isLive() {
    return this.view === this.live;
  }

  get isInVariation() {
    return this.#variation !== undefined;
  }

  /** The game or the variation that is on the board. */
  get line() {
    return this.#variation ?? this.session;
  }

  /** The level of the computer that is to move, if one is. */
  get level() {
    return this.live.is_over ? null : (this.live.seats[this.live.whose_turn]?.level ?? null);
  }

  /** The part of the log that has led to the position on the board. */
  get past() {
    return this.log.filter((entry) => entry.number <= this.view.moves);
  }

  /**
   * Makes requests of the referee, keeps the game, and gives the events.
   * @param {(session: Session) => void} request
   */
  change(request) {
    request(this.session);
    this.isPaused = false;
    this.#read(this.live.revision);
    this.keep();
    return this.live.events;
  }

  /** A puzzle is no game of the player's own, and stays out of their list. */
  keep() {
    if (this.puzzle) return this;
    this.isUnsaved = !this.kept.write(this.session.record(true));
    this.keepPlace();
    return this;
  }

  keepPlace() {
    if (this.puzzle) return;
    const isLookingBack = !this.isLive && !this.isInVariation;
    keepPlace({ id: this.kept.id, moves: isLookingBack ? this.view.moves : undefined });
  }

  /**
   * Looking changes nothing in the game. Back before a variation, the game itself is shown.
   * @param {number} moves
   */
  look(moves) {
    if (moves < this.#branch) this.#showLine(undefined, this.live.moves);
    const at = Math.max(0, Math.min(moves, this.length));
    if (at === this.length && !this.#variation) {
      this.view = this.live;
    } else {
      const moment = this.line.at(at);
      this.view = viewOf(moment);
      moment.free();
    }
    this.#readLog();
  }

  /**
   * @param {number} number
   * @param {number} index
   */
  lookAtVariation(number, index) {
    const variation = this.line.variation(number, index);
    const branch = Math.min(this.#branch || number, number);
    this.#showLine(variation, viewOf(variation).moves);
    this.#branch = branch;
    this.look(number);
  }

  lookAtEnd() {
    if (this.#variation) this.#showLine(undefined, this.live.moves);
    this.look(this.length);
  }

  /**
   * The match that goes on from the position on the board. The later moves become a variation. That
   * holds no result and no resignation, so a game with either stays as it was, and a copy goes on.
   * The same is done for a position in a variation.
   */
  playOn() {
    const { moves } = this.view;
    if (this.isLive) {
      this.isPaused = false;
      return this;
    }
    const needsCopy = this.live.is_over || this.live.concessions.length > 0 || this.isInVariation;
    const copy = needsCopy && Session.open(this.line.record(false), undefined, language);
    const next = copy ? new Match(copy) : this;
    next.change((session) => session.rewind(moves));
    return next;
  }

  /** Tells everything again in the page's language. */
  translate() {
    const moves = this.isInVariation ? this.#branch - 1 : this.view.moves;
    this.session.set_language(language);
    this.puzzle?.judge.set_language(language);
    this.#read();
    this.look(moves);
  }

  /** @param {number} [since] */
  #read(since) {
    const { seats, concessions, whose_turn } = viewOf(this.session);
    const people = [...seats.keys()].filter((seat) => seats[seat]?.level === null);
    const playing = people.filter((seat) => !concessions.some((it) => it.player === seat));
    const seat = playing.includes(whose_turn) ? whose_turn : playing[0];
    this.view = this.live = viewOf(this.session, seat, since);
    this.#showLine(undefined, this.live.moves);
    this.#readLog();
    const last = this.log.filter((it) => people.includes(it.player ?? -1)).at(-1);
    const taker = last?.player ?? people[0];
    const { can_offer } = taker === seat ? this.live : viewOf(this.session, taker);
    this.taker = can_offer.includes("take_back") ? taker : undefined;
    return this.live;
  }

  /**
   * @param {Session | undefined} variation
   * @param {number} length
   */
  #showLine(variation, length) {
    this.#variation?.free();
    [this.#variation, this.length, this.#branch, this.#logStart] = [variation, length, 0, -1];
  }

  #readLog() {
    const start = Math.max(0, Math.floor(this.view.moves / LOG_REACH) - 1) * LOG_REACH;
    if (start !== this.#logStart)
      this.log = JSON.parse(this.line.log(start, start + 3 * LOG_REACH));
    this.#logStart = start;
  }
}
