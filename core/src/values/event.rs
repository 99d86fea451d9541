//! What a move does, for animation, sound and narration.

use alloc::string::String;
use core::fmt;
use core::hash::{Hash, Hasher};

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
#[derive(Clone, Debug, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Event {
    /// What happens to the picture.
    pub kind: EventKind,
    /// Why it happens.
    pub cause: Cause,
    /// The piece that is put, moved or removed.
    pub piece: Option<PieceKind>,
    /// That piece's id, as in [`Game::piece_ids`](crate::Game::piece_ids). It depends on the
    /// game's history, so comparisons leave it out: one move in one position gives equal events.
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

impl Event {
    fn compared(&self) -> impl Eq + Hash {
        let Self {
            kind,
            cause,
            piece,
            piece_id: _,
            owner,
            from_square,
            to_square,
            counter,
            value,
            text,
        } = self;
        (kind, cause, piece, owner, from_square, to_square, counter, value, text)
    }
}

impl PartialEq for Event {
    fn eq(&self, other: &Self) -> bool {
        self.compared() == other.compared()
    }
}

impl Hash for Event {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.compared().hash(state);
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
