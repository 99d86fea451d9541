//! What a move does, for animation, sound and narration.

use alloc::string::String;
use core::fmt;

use super::{Cause, CounterKind, EventKind, PieceKind, Square};

/// One thing that a move does.
///
/// Applied in order, the events other than notes turn the old pieces and counters into the new.
/// Between two events of one move, two pieces may share a square, so match a piece by its id.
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
    /// That piece's id, as in [`Game::piece_ids`](crate::Game::piece_ids).
    pub piece_id: Option<u32>,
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
    /// A sentence for the players, in the game's language. `Display` writes it too.
    pub text: String,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
