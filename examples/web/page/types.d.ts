// The JSON that the page reads. docs/referee.md describes all of the view, and ../src the rest.

interface View {
  revision: number;
  seat: number | null;
  game: string;
  title: string;
  names: string[];
  seats: SeatView[];
  board: Geometry;
  pieces: Piece[];
  counters: Counter[];
  highlights: Highlight[];
  moves: number;
  turn: number;
  whose_turn: number;
  is_chance: boolean;
  status: string;
  notice: string | null;
  legal_moves: Move[];
  selected: string | null;
  can_resign: boolean;
  can_offer: string[];
  offer: { waiting: number[]; text: string } | null;
  events: GameEvent[];
  concessions: { player: number | null }[];
  is_over: boolean;
  outcome: { winners: number[] } | null;
}

interface SeatView {
  name: string;
  role: string;
  level: number | null;
  level_name: string | null;
}

interface Geometry {
  style: string;
  files: number;
  ranks: number;
  squares: string[];
  lines: [string, string][];
  zones: Zone[];
}

interface Zone {
  kind: string;
  number: number | null;
  owner: number | null;
  squares: string[];
}

interface Piece {
  id: number;
  kind: string;
  owner: number | null;
  square: string;
}

interface Counter {
  kind: string;
  owner: number | null;
  value: number;
  text: string;
}

interface Highlight {
  kind: string;
  squares: string[];
}

interface Move {
  text: string;
  from_square: string | null;
  to_square: string | null;
  label: string | null;
  warning: string | null;
}

interface GameEvent {
  kind: string;
  cause: string;
  piece_id: number | null;
  from_square: string | null;
  to_square: string | null;
  counter: string | null;
  value: number | null;
  text: string;
}

interface Entry {
  number: number;
  turn: number;
  player: number | null;
  events: GameEvent[];
  marks: string[];
  comments: string[];
  variations: string[];
}

type Click = [selected: string | null, move: string | null];
type Hint = [move: string, text: string];
type Answer = [isRight: boolean, isUnfinished: boolean, text: string];

type Found =
  | { error: string }
  | {
      record: string;
      candidates: string[];
      game: string;
      players: (string | null)[];
      details: (string | null)[];
      moves: number;
    };

interface Catalogue {
  games: GameInfo[];
  levels: string[];
}

interface GameInfo {
  name: string;
  title: string;
  description: string;
  variants: { name: string; title: string; spec: string }[];
  options: GameOption[];
}

interface GameOption {
  name: string;
  title: string;
  description: string;
  values: string[];
  value_titles: string[];
}

// What the service worker has: the page's files with their checksums, which `build` lists.
declare const FILES: Record<string, string>;
declare function importScripts(url: string): void;
