//! A place on a board.

use core::fmt;

/// A place on a board, such as `d2`: a file from the left and a rank from the bottom.
///
/// Squares sort by file and then by rank.
///
/// ```
/// let square: deskovky::Square = "d2".parse()?;
/// assert_eq!((square.file(), square.rank()), (3, 1));
/// # Ok::<(), deskovky::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u16);

impl Square {
    /// The most files, and the most ranks.
    const SIDE: u8 = 26;

    /// What one file adds to a square's number. One rank adds 1.
    pub(crate) const FILE_STEP: i16 = 32;

    /// Stands for no square. It sorts last, and lies far from every board.
    pub(crate) const NOWHERE: Self = Self(1023);

    /// The square at this file and rank, both counted from 0 and below 26.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::SIDE && rank < Self::SIDE { Some(Self::at(file, rank)) } else { None }
    }

    /// A key for sorting by file and then by rank.
    pub(crate) fn order(self) -> [i32; 1] {
        [self.0.into()]
    }

    /// A key for sorting from the top left, rank by rank.
    pub(crate) fn reading_order(self) -> [i32; 2] {
        [-i32::from(self.rank()), self.file().into()]
    }

    /// The file, from 0 for `a`.
    #[inline]
    pub const fn file(self) -> u8 {
        (self.0 / Self::FILE_STEP as u16) as u8
    }

    /// The rank, from 0 for `1`.
    #[inline]
    pub const fn rank(self) -> u8 {
        (self.0 % Self::FILE_STEP as u16) as u8
    }

    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self(file as u16 * Self::FILE_STEP as u16 + rank as u16)
    }

    #[inline]
    pub(crate) fn present(self) -> Option<Self> {
        (self != Self::NOWHERE).then_some(self)
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let digit = |byte: u8| byte - b'0';
        let (file, number) = match *name.as_bytes() {
            [file, ones @ b'1'..=b'9'] => (file, digit(ones)),
            [file, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                (file, 10 * digit(tens) + digit(ones))
            }
            _ => return None,
        };
        Self::new(file.checked_sub(b'a')?, number - 1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
