//! Piece ids. Positions do not hold them, so they are found by following the events from the start.
//!
//! That happens only when somebody asks, and so play pays nothing for it.

use alloc::vec::Vec;

use spin::mutex::SpinMutex;

use crate::traits::Rules;
use crate::values::{Event, EventKind, Piece, Square};

/// Where every piece of a game is. A piece's id is its index.
#[derive(Clone)]
pub(super) struct PieceIds {
    /// The moves that have been followed.
    pub moves: usize,
    /// Each piece, on [`Square::NOWHERE`] while it is off the board, and when it last left.
    pieces: Vec<(Piece, Option<usize>)>,
}

impl PieceIds {
    pub fn of(start: &impl Rules) -> Self {
        let pieces = start.pieces().into_iter().chain(start.reserves());
        Self { moves: 0, pieces: pieces.map(|piece| (piece, None)).collect() }
    }

    /// Gives the event the id of its piece, and moves that piece. Of several alike off the board,
    /// the one that has waited longest comes on.
    pub fn follow(&mut self, event: &mut Event) {
        let Some(kind) = event.piece else { return };
        let [from, to] =
            [event.from_square, event.to_square].map(|at| at.unwrap_or(Square::NOWHERE));
        let wanted = Piece { kind, owner: event.owner, square: from };
        let alike = (0..).zip(&mut self.pieces).filter(|(_, (piece, _))| *piece == wanted);
        let (id, (piece, left)) =
            alike.min_by_key(|(_, (_, left))| *left).expect("an event names a piece of its game");
        piece.square = to;
        if event.kind == EventKind::Remove {
            *left = Some(self.moves);
        }
        event.piece_id = Some(id);
    }

    /// The id of each of the pieces on the board.
    pub fn ids(mut self, pieces: &[Piece]) -> Vec<u32> {
        let id = |wanted: &Piece| {
            let id = self.pieces.iter().position(|(piece, _)| piece == wanted);
            let id = id.expect("the events account for every piece");
            // Predators in the den are alike, and each needs its own id.
            self.pieces[id].0.square = Square::NOWHERE;
            id as u32
        };
        pieces.iter().map(id).collect()
    }
}

/// Ids already worked out, by their moves: one for every [`STRIDE`] moves, and the latest.
///
/// The lock lets a shared game fill this in, and is held only to copy one entry.
#[derive(Default)]
pub(super) struct PieceIdCache(SpinMutex<Vec<PieceIds>>);

const STRIDE: usize = 32;

impl PieceIdCache {
    /// The latest that has followed no more than these moves.
    pub fn nearest(&self, moves: usize) -> Option<PieceIds> {
        let known = self.0.lock();
        known[..known.partition_point(|ids| ids.moves <= moves)].last().cloned()
    }

    /// Keeps the ids that are the furthest yet, if they are on a stride or the ones asked for.
    pub fn offer(&self, ids: &PieceIds, asked: usize) {
        if ids.moves == asked || ids.moves.is_multiple_of(STRIDE) {
            let mut known = self.0.lock();
            if known.last().is_none_or(|last| last.moves < ids.moves) {
                known.pop_if(|last| !last.moves.is_multiple_of(STRIDE));
                known.push(ids.clone());
            }
        }
    }

    #[inline]
    pub fn forget_after(&mut self, moves: usize) {
        self.0.get_mut().pop_if(|last| last.moves > moves);
    }
}

/// A copy works its ids out again when it needs them.
impl Clone for PieceIdCache {
    fn clone(&self) -> Self {
        Self::default()
    }
}
