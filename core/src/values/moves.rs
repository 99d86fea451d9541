//! A move of any game.

use core::fmt;

use super::{Die, MoveKind, Square};

/// A move of any game, as the dynamic [`Game`](crate::Game) hands it out.
///
/// `Display` writes its move text. It can be played in any game with the same board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    game: u16,
    action: u16,
    parts: MoveParts,
}

impl Move {
    #[inline(always)]
    pub(crate) fn new(game: u16, action: usize, parts: MoveParts) -> Self {
        Self { game, action: action as u16, parts }
    }

    /// What undo and redo give for a resignation, a loss on time or an agreed draw.
    pub(crate) fn off_the_board(game: u16, kind: MoveKind) -> Self {
        Self { game, action: u16::MAX, parts: MoveParts::bare(kind) }
    }

    pub(crate) fn parts(self) -> MoveParts {
        self.parts
    }

    /// The action id. It depends only on the game and the board size, and never changes.
    ///
    /// What stands for an undone [`Concession`](crate::Concession) gives 65535, which is no id.
    #[inline]
    pub fn action(self) -> usize {
        usize::from(self.action)
    }

    /// A stable number for the game and board size that this move belongs to. Two games take each
    /// other's moves exactly when their [`Game::game_id`](crate::Game::game_id) is the same.
    #[inline]
    pub fn game_id(self) -> u16 {
        self.game
    }

    /// What sort of move it is.
    #[inline]
    pub fn kind(self) -> MoveKind {
        self.parts.kind
    }

    /// The square of the piece that moves, shoots or is removed.
    #[inline]
    pub fn from_square(self) -> Option<Square> {
        self.parts.from.present()
    }

    /// The square that a piece goes to, or that a shot aims at.
    #[inline]
    pub fn to_square(self) -> Option<Square> {
        self.parts.to.present()
    }

    /// The number thrown, if the move is a roll.
    #[inline]
    pub fn die(self) -> Option<Die> {
        self.parts.die
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts.fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

/// All that move text says. A square that the kind does not use is [`Square::NOWHERE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MoveParts {
    kind: MoveKind,
    from: Square,
    to: Square,
    die: Option<Die>,
}

impl MoveParts {
    #[inline(always)]
    pub fn between(kind: MoveKind, from: Square, to: Square) -> Self {
        Self { kind, from, to, die: None }
    }

    #[inline(always)]
    pub fn onto(kind: MoveKind, to: Square) -> Self {
        Self::between(kind, Square::NOWHERE, to)
    }

    #[inline(always)]
    pub fn off(kind: MoveKind, from: Square) -> Self {
        Self::between(kind, from, Square::NOWHERE)
    }

    #[inline(always)]
    pub fn bare(kind: MoveKind) -> Self {
        Self::onto(kind, Square::NOWHERE)
    }

    #[inline(always)]
    pub fn roll(die: Die) -> Self {
        Self { die: Some(die), ..Self::bare(MoveKind::Roll) }
    }
}

impl fmt::Display for MoveParts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        let Self { kind, from, to, die } = *self;
        // Gathered first, so that a width such as `{:8}` applies to the whole move.
        let mut text = arrayvec::ArrayString::<12>::new();
        match kind {
            MoveKind::Roll => write!(text, "roll{}", die.map_or(0, Die::pips)),
            MoveKind::Place => write!(text, "{to}"),
            MoveKind::Slide | MoveKind::Step | MoveKind::March => write!(text, "{from}-{to}"),
            MoveKind::Remove => write!(text, "x{from}"),
            MoveKind::Jump => write!(text, "{from}x{to}"),
            MoveKind::Return => write!(text, "@{to}"),
            MoveKind::Predator => write!(text, "{from}>{to}"),
            MoveKind::Shot => write!(text, "{from}*{to}"),
            MoveKind::Stop
            | MoveKind::Pass
            | MoveKind::Resign
            | MoveKind::TimeOut
            | MoveKind::AgreeDraw => write!(text, "{kind}"),
        }?;
        f.pad(&text)
    }
}
