//! What the tables prove of a position.

use crate::bots::Known;
use crate::values::GameValue;

/// The value of a position with best play on both sides, were there no quiet limit and no draw by
/// repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Verdict {
    /// For the player whose turn it is.
    pub value: GameValue,
    /// The turns to the end with the fastest win and the slowest loss, counting everybody's and the
    /// current one. A draw has none, nor has a position beyond the endgames.
    pub turns: Option<u32>,
    /// Whether the value is sure to stand under the two draw rules too. It always is for a draw. If
    /// not, the win may still come in time, but the tables do not prove it.
    pub in_time: bool,
}

impl Verdict {
    pub(super) const DRAW: Self = Self { value: GameValue::Draw, turns: None, in_time: true };
}

impl From<Verdict> for Known {
    fn from(Verdict { value, turns, in_time }: Verdict) -> Self {
        let value = i32::from(value == GameValue::Win) - i32::from(value == GameValue::Loss);
        Self { least: value, most: value, turns, in_time }
    }
}
