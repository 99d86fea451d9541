//! What reviews, hints and puzzles say, as data.
//!
//! A number of turns counts only those of the winner, as puzzles do everywhere.

use super::message::Role;
use crate::values::{Move, PieceKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    Remark(Remark),
    /// A move as an instruction, with the piece that it moves.
    Advice(Move, Option<PieceKind>),
    Merit(Merit),
    Puzzle(PuzzleText),
}

/// What a review says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub slip: Slip,
    pub harm: Option<Harm>,
    /// The win that it hands to the opponent. With no turns the move itself ends the game.
    pub defeat: Option<Win>,
    pub better: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    Mistake,
    Blunder,
    MissesWin(Win),
}

/// A proved win, and its turns if they are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Win(pub Option<u32>);

/// What a player can gain from the others, or lose to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stake {
    Mill,
    Man,
    Wolf,
    Sheep,
    /// A point of the fold, which a sheep enters.
    Fold,
    Predator,
    Coin,
}

/// What a move does worse than the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Harm {
    Loses(Stake, u32),
    Misses(Stake, u32),
    /// These two depend on the dice.
    Risks(Stake),
    MissesChance(Stake),
    Cramps,
    Weakens,
}

/// Why a move is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    OnlyMove,
    Wins(Win),
    /// Every move loses.
    Resists,
    /// Every other move loses.
    OnlyDefence,
    Gains(Stake, u32),
    /// So many of the die's six throws gain it.
    Chance(Stake, u32),
    Guards(Stake),
    Prepares(Stake),
    Threatens(Stake),
    Frees,
    Strengthens,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleText {
    /// Who is to win, and in how many turns.
    Task(Role, u32),
    Right,
    RightSoFar,
    Wrong,
    Heading,
    Instructions,
    Solutions,
    /// These three are faults.
    DiceDecide,
    NoneFound,
    NotAPuzzle,
}
