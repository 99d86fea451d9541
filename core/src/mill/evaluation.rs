//! How good a Mill position is. The weights were tuned by self-play.

use super::board::{CORNERS, Grid, MIDDLES, Points, anticlockwise, clockwise};
use super::moves::{diagonal_slides, slides};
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
const CRAMPED: u32 = 5;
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

/// The empty points that would complete a mill of `men`: along a side, and along a spoke.
#[inline(always)]
fn gaps(grid: Grid, men: Points, empty: Points) -> (Points, Points) {
    let (after, before) = (clockwise(men), anticlockwise(men));
    let corners = (after & clockwise(after)) | (before & anticlockwise(before));
    let sides = (corners & CORNERS) | (after & before & MIDDLES);
    let spokes = ((men >> 8) | (men << 16)) & ((men >> 16) | (men << 8)) & grid.joints();
    (sides & empty, spokes & empty)
}

/// The gaps that a man from outside the line can step into.
#[inline(always)]
fn threats(grid: Grid, men: Points, (sides, spokes): (Points, Points)) -> Points {
    let (after, before) = (clockwise(men), anticlockwise(men));
    let along_spoke = ((men << 8) | (men >> 8)) & grid.joints();
    (sides & (along_spoke | (after & before & CORNERS))) | (spokes & (after | before))
}

impl Position {
    #[inline(always)]
    fn worth(&self, side: Side, other: Side) -> i32 {
        let count = |points: Points| points.count_ones() as i32;
        let (grid, men, empty) = (self.grid(), side.men(), self.empty());
        let lines = gaps(grid, men, empty);
        let open = count(lines.0 | lines.1);
        let material = MAN * i32::from(side.left());
        if self.may_fly(&side) {
            return material + FLIGHT + FLYING_GAP * open;
        }
        let slides =
            slides(men, empty).count_ones() + diagonal_slides(grid, men, empty).count_ones();
        let mills = count(grid.in_mills(men));
        let contested = grid.neighbours(other.men());
        let space = OWN_SPACE * count(grid.neighbours(men) & empty & !contested);
        if self.may_place(&side) {
            return material
                + space
                + FUTURE_SLIDE * slides as i32
                + PLACING_GAP * open
                + PLACED_MILL * mills;
        }
        let threats = threats(grid, men, lines);
        let cramp = CRAMPED.saturating_sub(slides).pow(2) as i32;
        material + space + SLIDE * slides as i32 - CRAMP * cramp
            + GAP * open
            + THREAT * count(threats)
            + FREE_THREAT * count(threats & !contested)
            + MILL * mills
    }
}

impl Evaluate for Position {
    #[inline(always)]
    fn evaluate(&self) -> [i32; MAX_PLAYERS] {
        let lead =
            self.worth(self.mover, self.opponent) - self.worth(self.opponent, self.mover) + TEMPO;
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
        let (grid, men) = (self.grid(), self.mover.men());
        let lines = gaps(grid, men, self.empty());
        let reaches_all = self.may_place(&self.mover) || self.may_fly(&self.mover);
        0 != if reaches_all { lines.0 | lines.1 } else { threats(grid, men, lines) }
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let [mover, opponent] = self.identity();
        mix(mix(mover) ^ opponent) ^ mix(self.quiet.felt(self.options.quiet_limit))
    }
}
