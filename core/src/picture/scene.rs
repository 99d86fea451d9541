//! Everything that a picture shows.

use alloc::string::String;
use alloc::vec::Vec;

use crate::history::Played;
use crate::language::{Message, Role, Voice};
use crate::traits::Rules;
use crate::values::{Board, Counter, EventKind, Move, Outcome, Piece, PieceKind, Square};

/// A game at one moment, as plain data.
pub(crate) struct Scene {
    pub(super) board: Board,
    pub(super) pieces: Vec<Piece>,
    pub(super) counters: Vec<Counter>,
    pub(super) roles: &'static [Role],
    pub(super) voice: Voice,
    /// Who must do what, or how the game ended.
    pub(super) status: String,
    /// The piece that stands for each player.
    pub(super) piece_kinds: Vec<PieceKind>,
    /// The moves of the turn in progress, or of the last one if none is.
    pub(super) latest_turn: Vec<Move>,
    /// The squares from which those moves took a piece.
    pub(super) latest_losses: Vec<Square>,
    whose_turn: usize,
    outcome: Option<Outcome>,
}

impl Scene {
    /// With any `names`, those replace the game's.
    pub fn of<R: Rules>(game: &Played<R>, names: &[String]) -> Self {
        let mut voice = game.voice.clone();
        if !names.is_empty() {
            voice.names = Some(names.into());
        }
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
        let events = events.iter().map(|raw| &raw.event);
        let removals = events.filter(|event| event.kind == EventKind::Remove);
        Self {
            board: position.board(),
            counters: position.counters(),
            roles: position.roles(),
            status: game.status_in(&voice),
            voice,
            piece_kinds: (0..position.players()).map(piece_kind).collect(),
            pieces,
            latest_turn,
            latest_losses: removals.filter_map(|event| event.from_square).collect(),
            whose_turn: position.whose_turn(),
            outcome: game.outcome(),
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
            counters.map(|&counter| self.voice.say(&Message::Count(counter))).collect();
        values.join(", ")
    }
}
