//! What a move does, for animation, sound and narration.

use alloc::string::String;
use core::fmt;

use super::{Cause, Counter, CounterKind, EventKind, Piece, PieceKind, Square};

/// One thing that a move does.
///
/// Applied in order, the events other than notes turn the old pieces and counters into the new.
/// Between two events of one move, two pieces may share a square, so match a piece by its kind
/// and owner too.
///
/// ```
/// use deskovky::{Cause, Game};
///
/// let mut game = Game::new("sheepfold")?;
/// game.play("d4-d5")?;
/// let loses_a_wolf = game.preview("c5-c6")?.iter().any(|event| event.cause == Cause::Huffed);
/// assert!(!loses_a_wolf);
/// # Ok::<(), deskovky::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Event {
    /// What happens to the picture.
    pub kind: EventKind,
    /// Why it happens.
    pub cause: Cause,
    /// The piece that is put, moved or removed.
    pub piece: Option<PieceKind>,
    /// The owner of the piece or the counter, or the player whom a note is about.
    pub owner: Option<usize>,
    /// The square that the piece leaves. In a note: one end of a mill, or the shooting hunter.
    pub from_square: Option<Square>,
    /// The square that the piece reaches. In a note: the mill's other end, or the target.
    pub to_square: Option<Square>,
    /// The counter that changes.
    pub counter: Option<CounterKind>,
    /// The counter's new value, or the number thrown.
    pub value: Option<u32>,
    /// A sentence for the players. `Display` writes it too.
    pub text: String,
}

impl Event {
    pub(crate) fn note(cause: Cause, owner: Option<usize>, text: String) -> Self {
        Self {
            kind: EventKind::Note,
            cause,
            piece: None,
            owner,
            from_square: None,
            to_square: None,
            counter: None,
            value: None,
            text,
        }
    }

    pub(crate) fn put(cause: Cause, piece: Piece, text: String) -> Self {
        Self { to_square: Some(piece.square), ..Self::of_piece(EventKind::Put, cause, piece, text) }
    }

    pub(crate) fn moved(cause: Cause, piece: Piece, to: Square, text: String) -> Self {
        Self::of_piece(EventKind::Move, cause, piece, text).between(piece.square, to)
    }

    pub(crate) fn remove(cause: Cause, piece: Piece, text: String) -> Self {
        let event = Self::of_piece(EventKind::Remove, cause, piece, text);
        Self { from_square: Some(piece.square), ..event }
    }

    /// The event that gives `counter` its value.
    pub(crate) fn count(cause: Cause, counter: Counter, text: String) -> Self {
        Self {
            kind: EventKind::Counter,
            counter: Some(counter.kind),
            value: Some(counter.value),
            ..Self::note(cause, counter.owner, text)
        }
    }

    pub(crate) fn between(self, from: Square, to: Square) -> Self {
        Self { from_square: Some(from), to_square: Some(to), ..self }
    }

    fn of_piece(kind: EventKind, cause: Cause, piece: Piece, text: String) -> Self {
        Self { kind, piece: Some(piece.kind), ..Self::note(cause, piece.owner, text) }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
