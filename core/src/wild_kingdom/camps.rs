//! The four camps, and who holds which.

use core::fmt;

use crate::values::{MAX_PLAYERS, Square};

/// A corner of the board, from 0 at a1 clockwise. The number printed on it is 2 more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Camp(pub u8);

impl Camp {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub const fn number(self) -> u8 {
        self.0 + 2
    }

    /// The square so many files and ranks inward from the camp's corner.
    #[inline]
    const fn inward(self, size: u8, files: u8, ranks: u8) -> Square {
        let file = if self.0 < 2 { files } else { size - 1 - files };
        let rank = if matches!(self.0, 0 | 3) { ranks } else { size - 1 - ranks };
        Square::at(file, rank)
    }

    #[inline]
    pub const fn corner(self, size: u8) -> Square {
        self.inward(size, 0, 0)
    }

    /// The posts, in the order in which they are taken.
    #[inline]
    pub const fn posts(self, size: u8) -> [Square; 3] {
        [self.inward(size, 1, 1), self.inward(size, 0, 2), self.inward(size, 2, 0)]
    }

    /// The camp that holds a square of the board, if any.
    pub const fn around(square: Square, size: u8) -> Option<Self> {
        let mut camp = 0;
        while camp < 4 {
            let corner = Self(camp).corner(size);
            if corner.file().abs_diff(square.file()) + corner.rank().abs_diff(square.rank()) <= 2 {
                return Some(Self(camp));
            }
            camp += 1;
        }
        None
    }
}

/// The players' camps in turn order. `Display` writes their numbers, as in `camps=24`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Camps {
    /// Two bits a seat, the first player's lowest. An empty seat repeats the first camp, which
    /// keeps a position within 64 bytes.
    corners: u8,
}

impl Camps {
    /// `24`.
    pub(super) const OPPOSITE: Self = Self { corners: 2 << 2 };

    /// The camps with these numbers: two to four different ones from 2 to 5.
    pub fn new(numbers: &[u8]) -> Option<Self> {
        let is_new = |(index, number): (usize, &u8)| !numbers[..index].contains(number);
        let valid = (2..=MAX_PLAYERS).contains(&numbers.len())
            && numbers.iter().all(|number| (2..=5).contains(number))
            && numbers.iter().enumerate().all(is_new);
        let corner = |seat: usize| (numbers.get(seat).unwrap_or(&numbers[0]) - 2) << (2 * seat);
        valid.then(|| Self { corners: (0..MAX_PLAYERS).map(corner).sum() })
    }

    /// The usual camps for two, three or four players: `24`, `234` or `2345`.
    pub fn for_players(players: usize) -> Option<Self> {
        Self::new(if players == 2 { &[2, 4] } else { [2, 3, 4, 5].get(..players)? })
    }

    /// The number of players.
    #[inline]
    pub fn players(self) -> usize {
        self.count()
    }

    #[inline(always)]
    pub(super) const fn count(self) -> usize {
        let first = self.of(0).0;
        2 + (self.of(2).0 != first) as usize + (self.of(3).0 != first) as usize
    }

    #[inline(always)]
    pub(super) const fn of(self, player: usize) -> Camp {
        Camp((self.corners >> (2 * player)) & 3)
    }

    /// Whether these digits are the camps' numbers.
    pub(super) const fn is_written(self, digits: &[u8]) -> bool {
        let mut player = 0;
        while player < digits.len() && digits[player] == b'0' + self.of(player).number() {
            player += 1;
        }
        player == digits.len() && player == self.count()
    }
}

impl fmt::Display for Camps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.players()).try_for_each(|player| write!(f, "{}", self.of(player).number()))
    }
}

impl fmt::Debug for Camps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Camps({self})")
    }
}
