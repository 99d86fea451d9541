// The fields that this page reads. docs/clients.md describes all of the view.

interface View {
  game: string;
  spec: string;
  title: string;
  names: string[];
  board: Geometry;
  pieces: Piece[];
  counters: { owner: number | null; text: string }[];
  moves: number;
  length: number;
  whose_turn: number;
  is_chance: boolean;
  status: string;
  legal_moves: Move[];
  events: GameEvent[];
  concessions: { player: number | null }[];
  outcome: object | null;
}

interface Geometry {
  style: string;
  files: number;
  ranks: number;
  squares: string[];
  lines: [string, string][];
  zones: { kind: string; number: number | null; owner: number | null; squares: string[] }[];
}

interface Piece {
  id: number;
  kind: string;
  owner: number | null;
  square: string;
}

interface Move {
  text: string;
  from_square: string | null;
  to_square: string | null;
  label: string | null;
}

interface GameEvent {
  kind: string;
  cause: string;
  from_square: string | null;
  to_square: string | null;
  value: number | null;
  text: string;
}

/** A game or a preset of the catalogue. */
interface Entry {
  name: string;
  title: string;
  description: string;
  options: GameOption[];
}

interface GameOption {
  name: string;
  title: string;
  description: string;
  values: string[];
  value_titles: string[];
}
