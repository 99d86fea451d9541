//! All that a remote client draws and offers, as one JSON text. Fields are only ever added.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;

use super::catalogue::each;
use super::game::Game;
use crate::history::Concession;
use crate::language::Message;
use crate::values::{Board, Counter, Event, Move, MoveKind, Outcome, Phase, Piece, Square};

#[derive(Serialize)]
struct View<'a> {
    game: &'a str,
    spec: String,
    title: &'a str,
    language: &'a str,
    names: Vec<&'a str>,
    position: String,
    board: Board,
    pieces: Vec<PieceView>,
    counters: Vec<CounterView>,
    moves: usize,
    length: usize,
    turn: usize,
    whose_turn: usize,
    to_move: Option<usize>,
    is_chance: bool,
    phase: Phase,
    prompt: String,
    status: String,
    legal_moves: Vec<MoveView>,
    events: Vec<Event>,
    concessions: Vec<Concession>,
    outcome: Option<Outcome>,
}

#[derive(Serialize)]
struct PieceView {
    id: u32,
    #[serde(flatten)]
    piece: Piece,
}

#[derive(Serialize)]
struct CounterView {
    #[serde(flatten)]
    counter: Counter,
    text: String,
}

#[derive(Serialize)]
struct MoveView {
    text: Move,
    action: usize,
    kind: MoveKind,
    from_square: Option<Square>,
    to_square: Option<Square>,
    label: Option<String>,
}

impl Game {
    /// JSON text with all that a client draws and offers, in the game's language. It never holds
    /// the seed, so a server can send it to every player.
    ///
    /// ```
    /// let view = deskovky::Game::new("mill")?.view();
    /// assert!(view.contains(r#""prompt":"Place a man on an empty point.""#));
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn view(&self) -> String {
        let say = |message| self.voice().say(&message);
        let pieces = self.piece_ids().into_iter().zip(self.pieces());
        let counters = self.counters().into_iter().zip(self.counter_texts());
        let legal_move = |mv: Move| MoveView {
            text: mv,
            action: mv.action(),
            kind: mv.kind(),
            from_square: mv.from_square(),
            to_square: mv.to_square(),
            label: button(mv.kind()).map(say),
        };
        let view = View {
            game: self.info().name,
            spec: self.spec(),
            title: self.info().title,
            language: self.language().tag(),
            names: self.names(),
            position: self.position(),
            board: self.board(),
            pieces: pieces.map(|(id, piece)| PieceView { id, piece }).collect(),
            counters: counters.map(|(counter, text)| CounterView { counter, text }).collect(),
            moves: self.history().len(),
            length: each!(&self.0, |game| game.length()),
            turn: self.turn(),
            whose_turn: self.whose_turn(),
            to_move: self.to_move(),
            is_chance: self.is_chance(),
            phase: self.phase(),
            prompt: self.prompt(),
            status: self.status(),
            legal_moves: self.legal_moves().into_iter().map(legal_move).collect(),
            events: each!(&self.0, |game| game.turn_events()),
            concessions: self.concessions(),
            outcome: self.outcome(),
        };
        serde_json::to_string(&view).expect("plain data always has a JSON form")
    }
}

/// A move with no square to tap needs a button.
fn button(kind: MoveKind) -> Option<Message> {
    match kind {
        MoveKind::Roll => Some(Message::RollButton),
        MoveKind::Stop => Some(Message::StopButton),
        MoveKind::Pass => Some(Message::PassButton),
        _ => None,
    }
}
