//! Which table a file holds.

use alloc::format;
use alloc::string::String;

/// A letter for the kind of table, and up to three numbers. A header holds these four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label(pub [u8; 4]);

impl Label {
    pub const ENDGAME: u8 = b'E';
    pub const WHOLE: u8 = b'W';
    pub const BARRED: u8 = b'B';
    pub const LENGTHY: u8 = b'N';
    pub const DELAYS: u8 = b'D';
    pub const LATE: u8 = b'L';
    pub const FLOCKS: u8 = b'F';

    pub fn file_name(self) -> String {
        match self.0 {
            [Self::ENDGAME, mover, waiter, _] => format!("endgame-{mover}v{waiter}.table"),
            [Self::WHOLE, hand, other, men] => format!("hands-{hand}v{other}-men-{men}.table"),
            [Self::BARRED, hand, other, men] => format!("barred-{hand}v{other}-men-{men}.table"),
            [Self::LENGTHY, men, ..] => format!("lengthy-men-{men}.table"),
            [Self::DELAYS, men, ..] => format!("delays-men-{men}.table"),
            [Self::LATE, hand, other, men] => format!("late-{hand}v{other}-men-{men}.table"),
            [_, sheep, advance, _] => format!("flocks-{sheep}-advance-{advance}.table"),
        }
    }
}
