//! A Mill position, and what a move does to it.

use super::board::{ALL, Grid, Lines, Point, Points};
use super::legal::LegalMoves;
use super::packed_options::PackedOptions;
use super::side::Side;
use super::{IllegalMove, Move, Options, RemoveFromMills, moves};
use crate::common::Quiet;
use crate::traits::{Engine, Masks, Repetition, Rules};
use crate::values::{EndReason, Outcome, Phase, Square};

/// A position of Mill with its options. Its methods are those of [`Rules`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // The sides swap at the end of a turn, so no rule has to ask who is moving.
    pub(super) mover: Side,
    pub(super) opponent: Side,
    pub(super) player: u8,
    pub(super) removal_due: bool,
    pub(super) quiet: Quiet,
    pub(super) options: PackedOptions,
}

impl Position {
    /// White's side, then Black's.
    pub(super) fn sides(&self) -> [Side; 2] {
        if self.player == 0 { [self.mover, self.opponent] } else { [self.opponent, self.mover] }
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> Points {
        ALL ^ self.mover.men() ^ self.opponent.men()
    }

    #[inline(always)]
    pub(super) fn grid(&self) -> Grid {
        Grid { diagonals: self.options().diagonals }
    }

    #[inline(always)]
    pub(super) fn may_place(&self, side: &Side) -> bool {
        side.hand() > 0
    }

    /// Whether the side may move a man that is on the board.
    #[inline(always)]
    pub(super) fn may_slide(&self, side: &Side) -> bool {
        !self.may_place(side) || self.options().early_slides
    }

    #[inline(always)]
    pub(super) fn may_fly(&self, side: &Side) -> bool {
        !self.may_place(side) && side.left() <= self.options().fly_at
    }

    /// The opposing men that a mill may take.
    #[inline(always)]
    pub(super) fn removable(&self) -> Points {
        let men = self.opponent.men();
        match (men & !self.grid().in_mills(men), self.options().remove_from_mills) {
            (0, RemoveFromMills::IfAll) => men,
            (loose, _) => loose,
        }
    }

    /// Whether the game has ended by a count alone, whatever moves there might be.
    #[inline(always)]
    pub(super) fn is_counted_out(&self) -> bool {
        !self.removal_due
            && (self.mover.has_lost()
                | self.opponent.has_lost()
                | self.quiet.reaches(self.options().quiet_limit))
    }

    /// Ends the turn with the count `quiet`, unless the man at `point` has earned a removal.
    #[inline(always)]
    fn arrive(&mut self, point: Point, quiet: Quiet) {
        if self.grid().has_mill_at(point, self.mover.men()) && self.removable() != 0 {
            self.removal_due = true;
        } else {
            self.end_turn(quiet);
        }
    }

    #[inline(always)]
    fn end_turn(&mut self, quiet: Quiet) {
        (self.mover, self.opponent) = (self.opponent, self.mover);
        self.player ^= 1;
        self.removal_due = false;
        self.quiet = quiet;
    }
}

impl Rules for Position {
    type Options = Options;
    type Move = Move;
    type IllegalMove = IllegalMove;

    #[inline(always)]
    fn options(&self) -> Options {
        self.options.get()
    }

    #[inline]
    fn whose_turn(&self) -> usize {
        self.player.into()
    }

    fn phase(&self) -> Phase {
        match self.count_moves() {
            0 => Phase::Over,
            _ if self.removal_due => Phase::Remove,
            _ if !self.may_slide(&self.mover) => Phase::Place,
            _ if self.may_place(&self.mover) => Phase::PlaceOrSlide,
            _ if self.may_fly(&self.mover) => Phase::Fly,
            _ => Phase::Slide,
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let (mover, opponent) = (self.whose_turn(), self.whose_turn() ^ 1);
        if self.removal_due {
            None
        } else if self.mover.has_lost() {
            Some(Outcome::win(EndReason::TwoMen, opponent))
        } else if self.opponent.has_lost() {
            Some(Outcome::win(EndReason::TwoMen, mover))
        } else if LegalMoves::open_to(self).is_empty() {
            Some(Outcome::win(EndReason::Blocked, opponent))
        } else if self.quiet.reaches(self.options().quiet_limit) {
            Some(Outcome::draw(EndReason::NoProgress, 2))
        } else {
            None
        }
    }

    #[inline]
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.judge(mv)
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        match mv {
            Move::Place(point) => {
                self.mover.bar(Lines::NONE);
                self.mover.place(point);
                self.quiet = Quiet::default();
                self.arrive(point, self.quiet);
            }
            Move::Slide { from, to } => {
                if self.options().reform_delay {
                    self.mover.bar(self.grid().mills_at(from, self.mover.men()));
                }
                self.mover.slide(from, to);
                self.arrive(to, self.quiet.next());
            }
            Move::Remove(point) => {
                self.opponent.lose(point);
                self.end_turn(Quiet::default());
            }
        }
    }

    fn num_actions(&self) -> usize {
        moves::NUM_ACTIONS
    }

    fn action(&self, mv: Move) -> Option<usize> {
        (!matches!(mv, Move::Slide { from, to } if from == to)).then(|| moves::action(mv))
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
        if self.is_counted_out() { LegalMoves::None } else { LegalMoves::open_to(self) }
    }

    #[inline(always)]
    fn captures<'a>(&'a self, moves: Self::Masks<'a>) -> Self::Masks<'a> {
        moves.captures(self)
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
        1
    }

    #[inline(always)]
    fn specialised<T>(&self, work: impl FnOnce(&Self) -> T) -> T {
        if self.options().diagonals || self.options().early_slides {
            return work(self);
        }
        let options = Options { diagonals: false, early_slides: false, ..self.options() };
        work(&Self { options: PackedOptions::of(options), ..*self })
    }

    #[inline]
    fn starts_turn(&self) -> bool {
        !self.removal_due
    }

    #[inline]
    fn repetition(&self) -> Option<Repetition> {
        // A placement is progress, so a position that allows nothing else never comes back.
        let counts =
            self.options().repetitions != 0 && !self.removal_due && self.may_slide(&self.mover);
        counts.then(|| Repetition {
            key: self.identity(),
            limit: self.options().repetitions,
            follows_progress: self.quiet.0 == 0,
        })
    }
}

impl Position {
    /// All of the position apart from the quiet count and the options.
    #[inline(always)]
    pub(super) fn identity(&self) -> [u64; 2] {
        [self.mover.tagged(self.player != 0), self.opponent.tagged(self.removal_due)]
    }
}
