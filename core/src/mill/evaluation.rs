//! How good a Mill position is. The weights were tuned by self-play.

use super::board::Points;
use super::prospects::Prospects;
use super::side::Side;
use super::{Move, Position};
use crate::bits::mix;
use crate::traits::Evaluate;
use crate::values::MAX_PLAYERS;

const MAN: i32 = 325;
/// For each slide that a side has, while men are being placed and afterwards.
const FUTURE_SLIDE: i32 = 65;
const SLIDE: i32 = 50;
/// For each slide that a side lacks of [`CRAMPED`], squared.
const CRAMP: i32 = 30;
const CRAMPED: i32 = 5;
/// For each empty point that only this side can step to.
const OWN_SPACE: i32 = 25;
/// For each point that would complete a mill, while placing and afterwards.
const PLACING_GAP: i32 = 95;
const GAP: i32 = 4;
/// For a gap that a man can step into, and more if no opposing man can step there first.
const THREAT: i32 = 155;
const FREE_THREAT: i32 = 260;
/// For each man in a mill, while placing and afterwards.
const PLACED_MILL: i32 = 6;
const MILL: i32 = 40;
/// What flying is worth in place of slides, and for each gap.
const FLIGHT: i32 = 585;
const FLYING_GAP: i32 = 160;
const TEMPO: i32 = 155;

impl Position {
    #[inline(always)]
    fn prospects(&self) -> Prospects {
        Prospects::new(self.grid(), self.mover.men(), self.opponent.men())
    }

    /// What the mover has (`who` is 0), or the opponent (1).
    #[inline(always)]
    fn worth(&self, side: Side, prospects: &Prospects, who: usize) -> i32 {
        let (gaps, material) = (prospects.gaps.count(who), MAN * i32::from(side.left()));
        if self.may_fly(&side) {
            return material + FLIGHT + FLYING_GAP * gaps;
        }
        let (slides, mills) = (prospects.slides(who), prospects.in_mills.count(who));
        let standing = material + OWN_SPACE * prospects.own_space.count(who);
        if self.may_place(&side) {
            return standing + FUTURE_SLIDE * slides + PLACING_GAP * gaps + PLACED_MILL * mills;
        }
        standing + SLIDE * slides - CRAMP * (CRAMPED - slides).max(0).pow(2)
            + GAP * gaps
            + THREAT * prospects.threats.count(who)
            + FREE_THREAT * (prospects.threats & prospects.own_space).count(who)
            + MILL * mills
    }

    /// The points on which the mover can complete a mill, unless it is barred.
    #[inline(always)]
    fn capture_points(&self) -> Points {
        let prospects = self.prospects();
        let reaches_all = self.may_place(&self.mover) | self.may_fly(&self.mover);
        if reaches_all { prospects.gaps } else { prospects.threats }.of(0)
    }
}

impl Evaluate for Position {
    #[inline(always)]
    fn evaluate(&self) -> [i32; MAX_PLAYERS] {
        let prospects = self.prospects();
        let lead = self.worth(self.mover, &prospects, 0) - self.worth(self.opponent, &prospects, 1)
            + TEMPO;
        // A lead that brings no removal fades, so that the leader looks for one.
        let lead = lead * (256 - i32::from(self.quiet.0.min(128))) / 256;
        let white = if self.player == 0 { lead } else { -lead };
        [white, -white, 0, 0]
    }

    #[inline(always)]
    fn is_capture(&self, mv: Move) -> bool {
        match mv {
            Move::Place(point) => self.grid().has_mill_at(point, self.mover.men() | point.bit()),
            Move::Slide { from, to } => {
                self.grid().has_mill_at(to, self.mover.men() ^ from.bit() ^ to.bit())
            }
            Move::Remove(_) => false,
        }
    }

    #[inline(always)]
    fn may_capture(&self) -> bool {
        self.capture_points() != 0
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let [mover, opponent] = self.identity();
        // The two mixes do not wait for each other, and the table is asked that much sooner.
        mix(mover) ^ mix(!opponent).wrapping_add(self.quiet.felt(self.options.get().quiet_limit))
    }
}
