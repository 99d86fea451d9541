//! A Sheepfold position, and what a move does to it.

use core::hint::select_unpredictable;

use super::board::{ALL, FOLD, Point, Points};
use super::legal::LegalMoves;
use super::{IllegalMove, Move, NoProgress, Options, Side, moves};
use crate::common::Quiet;
use crate::traits::{Engine, Masks, Rules};
use crate::values::{EndReason, Outcome, Phase, Square};

pub(super) const FLOCK: u8 = 20;
pub(super) const PACK: u8 = 2;

/// A position of Sheepfold with its options. Its methods are those of [`Rules`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) sheep: Points,
    pub(super) wolves: Points,
    /// The number of sheep, kept so that no move has to count bits.
    pub(super) sheep_left: u8,
    pub(super) due: Due,
    pub(super) quiet: Quiet,
    pub(super) options: Options,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Due {
    SheepTurn,
    WolvesTurn,
    /// The wolf on this point has jumped and can jump again.
    Chain(Point),
    Return,
}

impl Due {
    pub fn turn_of(side: Side) -> Self {
        match side {
            Side::Sheep => Self::SheepTurn,
            Side::Wolves => Self::WolvesTurn,
        }
    }
}

impl Position {
    #[inline(always)]
    pub(super) fn empty(&self) -> Points {
        ALL ^ self.sheep ^ self.wolves
    }

    /// Where a wolf on this point could land.
    #[inline(always)]
    pub(super) fn jumps(&self, wolf: Point) -> Points {
        wolf.landings(self.sheep) & self.empty()
    }

    /// Both wolves' points. A wolf that is out is given one that has no lines.
    #[inline(always)]
    pub(super) fn pack(&self) -> [Point; 2] {
        [Point::first(self.wolves), Point::first(self.wolves & self.wolves.wrapping_sub(1))]
    }

    /// The wolf that leaves if the one on `from` steps, as a set that is empty if none does.
    #[inline(always)]
    pub(super) fn huffed(&self, from: Point) -> Points {
        let [first, second] = self.pack().map(|wolf| wolf.bit() * u64::from(self.jumps(wolf) != 0));
        let jumpers = first | second;
        select_unpredictable(jumpers & from.bit() != 0, from.bit(), jumpers)
    }

    /// The end that the pieces alone decide, at the start of a turn.
    #[inline(always)]
    pub(super) fn decided(&self) -> Option<(EndReason, Side)> {
        if self.sheep_left < self.options.min_sheep {
            Some((EndReason::TooFewSheep, Side::Wolves))
        } else if FOLD & !self.sheep == 0 {
            Some((EndReason::FoldFilled, Side::Sheep))
        } else if self.wolves == 0 {
            Some((EndReason::WolvesGone, Side::Sheep))
        } else {
            None
        }
    }

    /// What follows a turn's last jump. No wolf leaves in mid-chain, so a wolf that is missing
    /// now was already out when the turn began.
    #[inline(always)]
    fn after_catch(&self) -> Due {
        if self.wolves & (self.wolves - 1) == 0 { Due::Return } else { Due::SheepTurn }
    }
}

impl Rules for Position {
    type Options = Options;
    type Move = Move;
    type IllegalMove = IllegalMove;

    #[inline]
    fn options(&self) -> Options {
        self.options
    }

    #[inline]
    fn whose_turn(&self) -> usize {
        usize::from(self.due != Due::SheepTurn)
    }

    fn phase(&self) -> Phase {
        match self.due {
            _ if self.moves().is_empty() => Phase::Over,
            Due::SheepTurn => Phase::MoveSheep,
            Due::WolvesTurn => Phase::MoveWolf,
            Due::Chain(_) => Phase::JumpAgain,
            Due::Return => Phase::ReturnWolf,
        }
    }

    #[inline(always)]
    fn outcome(&self) -> Option<Outcome> {
        let blocked = match self.due {
            Due::SheepTurn => (EndReason::SheepBlocked, Side::Wolves),
            Due::WolvesTurn => (EndReason::WolvesBlocked, Side::Sheep),
            Due::Chain(_) | Due::Return => return None,
        };
        let end = match self.decided() {
            None if LegalMoves::open_to(self).is_empty() => Some(blocked),
            decided => decided,
        };
        match (end, self.options.no_progress) {
            (Some((reason, winner)), _) => Some(Outcome::win(reason, winner.player())),
            _ if !self.quiet.reaches(self.options.quiet_limit) => None,
            (_, NoProgress::Wolves) => {
                Some(Outcome::win(EndReason::NoProgress, Side::Wolves.player()))
            }
            (_, NoProgress::Draw) => Some(Outcome::draw(EndReason::NoProgress, 2)),
        }
    }

    #[inline]
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.judge(mv)
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        match mv {
            Move::Step { from, to } if self.due == Due::SheepTurn => {
                self.sheep ^= from.bit() | to.bit();
                let advances = to.rank() > from.rank();
                self.quiet = select_unpredictable(advances, Quiet::default(), self.quiet.next());
                self.due = Due::WolvesTurn;
            }
            Move::Step { from, to } => {
                let stays = self.wolves & !self.huffed(from);
                let arrives = to.bit() * u64::from(stays & from.bit() != 0);
                self.wolves = (stays & !from.bit()) | arrives;
                self.quiet = self.quiet.next();
                self.due = Due::SheepTurn;
            }
            Move::Jump { from, to } => {
                self.wolves ^= from.bit() | to.bit();
                self.sheep ^= from.towards(to).bit();
                self.sheep_left -= 1;
                self.quiet = Quiet::default();
                self.due = if self.sheep_left < self.options.min_sheep {
                    Due::SheepTurn
                } else if self.jumps(to) != 0 {
                    Due::Chain(to)
                } else {
                    self.after_catch()
                };
            }
            Move::Stop => {
                let Due::Chain(wolf) = self.due else { return };
                self.due = self.after_catch();
                self.wolves ^= wolf.bit();
                self.quiet = Quiet::default();
            }
            Move::Return(point) => {
                self.wolves |= point.bit();
                self.quiet = Quiet::default();
                self.due = Due::SheepTurn;
            }
        }
    }

    fn num_actions(&self) -> usize {
        moves::NUM_ACTIONS
    }

    fn action(&self, mv: Move) -> Option<usize> {
        Some(moves::action(mv)).filter(|&action| moves::decode(action) == Some(mv))
    }

    #[inline]
    fn decode_action(&self, action: usize) -> Option<Move> {
        moves::decode(action)
    }
}

impl Engine<Move> for Position {
    type Masks<'a> = LegalMoves;

    #[inline(always)]
    fn moves(&self) -> Self::Masks<'_> {
        let is_over = self.decided().is_some() | self.quiet.reaches(self.options.quiet_limit);
        if is_over && self.starts_turn() { LegalMoves::None } else { LegalMoves::open_to(self) }
    }

    #[inline(always)]
    fn captures<'a>(&'a self, moves: Self::Masks<'a>) -> Self::Masks<'a> {
        moves.jumps()
    }

    #[inline(always)]
    fn moves_at<'a>(&'a self, moves: Self::Masks<'a>, square: Square) -> Self::Masks<'a> {
        Point::new(square).map_or(LegalMoves::None, |point| moves.at(point))
    }

    #[inline(always)]
    fn action_of(&self, mv: Move) -> usize {
        moves::action(mv)
    }

    #[inline]
    fn game_id(&self) -> u16 {
        2
    }

    #[inline(always)]
    fn starts_turn(&self) -> bool {
        matches!(self.due, Due::SheepTurn | Due::WolvesTurn)
    }
}
