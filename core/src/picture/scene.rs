//! Everything that a picture shows.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::history::Played;
use crate::traits::Rules;
use crate::values::{Board, Counter, EventKind, Move, Outcome, Phase, Piece, PieceKind, Square};

/// A game at one moment, as plain data.
pub(crate) struct Scene {
    pub(super) board: Board,
    pub(super) pieces: Vec<Piece>,
    pub(super) counters: Vec<Counter>,
    pub(super) player_names: &'static [&'static str],
    /// The piece that stands for each player.
    pub(super) piece_kinds: Vec<PieceKind>,
    /// The moves of the turn in progress, or of the last one if none is.
    pub(super) latest_turn: Vec<Move>,
    /// The squares from which those moves took a piece.
    pub(super) latest_losses: Vec<Square>,
    whose_turn: usize,
    phase: Phase,
    outcome: Option<Outcome>,
}

impl Scene {
    pub fn of<R: Rules>(game: &Played<R>) -> Self {
        let position = game.position();
        let (pieces, at_start) = (position.pieces(), R::default().pieces());
        let piece_kind = |player| {
            // A player may have no piece on the board just now, or ever have had one.
            let mut known = pieces.iter().chain(&at_start).filter(|piece| piece.owner.is_some());
            let own = known.clone().find(|piece| piece.owner == Some(player));
            own.or(known.next()).map_or(PieceKind::Man, |piece| piece.kind)
        };
        let (mut latest_turn, mut events) = (Vec::new(), Vec::new());
        for (before, mv) in game.latest_turn() {
            latest_turn.push(Move::of(before, mv));
            before.narrate(mv, &mut events);
        }
        let removals = events.iter().filter(|event| event.kind == EventKind::Remove);
        Self {
            board: position.board(),
            counters: position.counters(),
            player_names: position.player_names(),
            piece_kinds: (0..position.players()).map(piece_kind).collect(),
            pieces,
            latest_turn,
            latest_losses: removals.filter_map(|event| event.from_square).collect(),
            whose_turn: position.whose_turn(),
            phase: game.phase(),
            outcome: game.outcome(),
        }
    }

    /// Who must do what, or how the game ended.
    pub(super) fn status(&self, names: &[&str]) -> String {
        match self.outcome {
            Some(outcome) => outcome.sentence(names),
            None => format!("{}: {}", names[self.whose_turn], self.phase.prompt()),
        }
    }

    /// Whether it is the player's turn, or the player has won.
    pub(super) fn stands_out(&self, player: usize) -> bool {
        self.outcome.map_or(player == self.whose_turn, |outcome| outcome.is_winner(player))
    }

    /// The counters of one owner, such as `coins 10, predators 0`.
    pub(super) fn counter_text(&self, owner: Option<usize>) -> String {
        let counters = self.counters.iter().filter(|counter| counter.owner == owner);
        let values: Vec<String> =
            counters.map(|counter| format!("{} {}", counter.kind, counter.value)).collect();
        values.join(", ")
    }
}
