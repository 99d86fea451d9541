//! The count of quiet turns, which ends a game that goes nowhere.

use core::fmt;

use crate::error::ParseError;
use crate::language::Part;
use crate::text::Field;
use crate::values::OptionValues;

/// Turns in a row with no progress. The default is 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Quiet(pub u16);

impl Quiet {
    pub const MAX: u16 = 10_000;

    /// A search tells positions apart by their count only this many turns before the limit.
    pub const HORIZON: u16 = 32;

    /// The values of the `quiet_limit` option.
    pub const LIMITS: OptionValues = OptionValues::Range { min: 0, max: Self::MAX };

    pub fn parse(field: Field<'_>) -> Result<Self, ParseError> {
        field.number(Part::QuietCount, Self::MAX).map(Self)
    }

    /// The count after one more turn without progress.
    #[inline(always)]
    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0 + u16::from(self.0 < Self::MAX))
    }

    /// The count as far as a search can feel it: 0 while the limit is beyond its horizon.
    #[inline(always)]
    pub fn felt(self, limit: u16) -> u64 {
        u64::from(self.0 + 1) * u64::from(Self(self.0 + Self::HORIZON).reaches(limit))
    }

    /// For an observation: how near the limit is, and the count itself.
    #[inline(always)]
    pub fn encode(self, limit: u16) -> [f32; 2] {
        let lateness = f32::from(self.0.min(limit)) / f32::from(limit.max(1));
        [lateness, f32::from(self.0) / f32::from(Self::MAX)]
    }

    /// The quiet turns that would bring the count to `limit`, if there is one.
    pub fn left(self, limit: u16) -> Option<u16> {
        (limit > 0).then(|| limit.saturating_sub(self.0))
    }

    /// Whether the count has reached `limit`. A limit of 0 wraps, and is never reached.
    #[inline(always)]
    pub fn reaches(self, limit: u16) -> bool {
        self.0 > limit.wrapping_sub(1)
    }
}

impl fmt::Display for Quiet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
