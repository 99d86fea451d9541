//! A face of a die.

/// A face of a six-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Die {
    One = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
}

impl Die {
    /// The faces in the order of their action ids, 0 to 5.
    pub const ALL: [Self; 6] =
        [Self::One, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six];

    /// The face with this many pips, if there is one.
    pub fn new(pips: u8) -> Option<Self> {
        Self::ALL.get(usize::from(pips).checked_sub(1)?).copied()
    }

    /// The number shown, 1 to 6.
    #[inline]
    pub const fn pips(self) -> u8 {
        self as u8
    }

    /// The action id of this roll, which is the same in every game with dice.
    #[inline]
    pub(crate) const fn action(self) -> usize {
        self as usize - 1
    }
}
