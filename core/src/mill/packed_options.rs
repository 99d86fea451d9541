//! The options as a position holds them.

use super::{Options, RemoveFromMills};

/// They share one word, with a byte for each number. Were they separate, a loop that has read one
/// of them would copy a position field by field, which takes longer than a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PackedOptions(u64);

const REFORM_DELAY: u64 = 1 << 40;
const REMOVE_IF_ALL: u64 = 1 << 41;
const DIAGONALS: u64 = 1 << 42;
const EARLY_SLIDES: u64 = 1 << 43;

impl PackedOptions {
    #[inline(always)]
    pub fn of(options: Options) -> Self {
        let Options {
            men,
            fly_at,
            reform_delay,
            remove_from_mills,
            quiet_limit,
            repetitions,
            diagonals,
            early_slides,
        } = options;
        let [low, high] = quiet_limit.to_le_bytes();
        let flag = |is_on: bool, bit: u64| if is_on { bit } else { 0 };
        Self(
            u64::from_le_bytes([low, high, men, fly_at, repetitions, 0, 0, 0])
                | flag(reform_delay, REFORM_DELAY)
                | flag(remove_from_mills == RemoveFromMills::IfAll, REMOVE_IF_ALL)
                | flag(diagonals, DIAGONALS)
                | flag(early_slides, EARLY_SLIDES),
        )
    }

    #[inline(always)]
    pub fn get(self) -> Options {
        let ([low, high, men, fly_at, repetitions, ..], is_on) =
            (self.0.to_le_bytes(), |bit| self.0 & bit != 0);
        Options {
            men,
            fly_at,
            reform_delay: is_on(REFORM_DELAY),
            remove_from_mills: match is_on(REMOVE_IF_ALL) {
                true => RemoveFromMills::IfAll,
                false => RemoveFromMills::Never,
            },
            quiet_limit: u16::from_le_bytes([low, high]),
            repetitions,
            diagonals: is_on(DIAGONALS),
            early_slides: is_on(EARLY_SLIDES),
        }
    }
}
