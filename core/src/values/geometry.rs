//! What a client draws: the board, the pieces and the counters, as plain data.

use alloc::vec::Vec;

use super::{BoardStyle, CounterKind, HighlightKind, PieceKind, Square, ZoneKind};

/// A board without its pieces. A square is drawn at its file and rank, with rank 0 at the bottom.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Board {
    /// Whether pieces stand on points or in cells.
    pub style: BoardStyle,
    /// The number of files.
    pub files: u8,
    /// The number of ranks.
    pub ranks: u8,
    /// Every square, in reading order: from the top rank down, and left to right.
    pub squares: Vec<Square>,
    /// Each pair of neighbours that a drawn line joins. A board of cells has none.
    pub lines: Vec<(Square, Square)>,
    /// The marked areas. They may overlap.
    pub zones: Vec<Zone>,
}

impl Board {
    /// A board of points. `squares` are in reading order.
    pub(crate) fn of_points(
        squares: Vec<Square>,
        joined: impl Fn(Square, Square) -> bool,
        zones: Vec<Zone>,
    ) -> Self {
        let pairs = squares.iter().flat_map(|&a| squares.iter().map(move |&b| (a, b)));
        let lines = pairs.filter(|&(a, b)| a < b && joined(a, b)).collect();
        let span = |of: fn(Square) -> u8| squares.iter().map(|&at| of(at) + 1).max().unwrap_or(0);
        let (files, ranks) = (span(Square::file), span(Square::rank));
        Self { style: BoardStyle::Points, files, ranks, squares, lines, zones }
    }
}

/// A marked area of a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Zone {
    /// What the area is.
    pub kind: ZoneKind,
    /// The number printed on it, if any.
    pub number: Option<u8>,
    /// The player whom it serves. A camp has an owner only while it is live.
    pub owner: Option<usize>,
    /// Its squares.
    pub squares: Vec<Square>,
}

/// A piece on the board. Several predators may share the den.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Piece {
    /// What the piece is.
    pub kind: PieceKind,
    /// Whose it is. A predator is nobody's.
    pub owner: Option<usize>,
    /// Where it stands.
    pub square: Square,
}

/// A number shown beside the board. Its kind and owner together identify it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Counter {
    /// What is counted.
    pub kind: CounterKind,
    /// Whose it is. The bank is nobody's.
    pub owner: Option<usize>,
    /// The count.
    pub value: u32,
}

/// Something that a board should mark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Highlight {
    /// What is marked.
    pub kind: HighlightKind,
    /// Whose mill, wolves, hunters or shot it is.
    pub owner: usize,
    /// The squares. Those of a mill or a shot run from one end to the other.
    pub squares: Vec<Square>,
}
