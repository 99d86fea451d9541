//! How good a Sheepfold position is. The weights were tuned by self-play.

use super::board::{ALL, FOLD, Point, Points, each, sheep_goals};
use super::position::{Due, PACK};
use super::{Move, Position};
use crate::bits::mix;
use crate::traits::Evaluate;
use crate::values::MAX_PLAYERS;

/// The sheep's standing at the start.
const START: i32 = 900;
const SHEEP: i32 = 825;
/// Divided by one more than the sheep that can still be spared.
const SCARCITY: i32 = 4860;
/// For each rank that a sheep has gained.
const ADVANCE: i32 = 65;
/// For a sheep on rank 5 beside the fold, and more at its far end. It can only go sideways.
const WING: i32 = 35;
const WING_TIP: i32 = 13;
/// For a sheep in the fold, on each of its ranks.
const FOLD_FRONT: i32 = 60;
const FOLD_MIDDLE: i32 = 55;
const FOLD_BACK: i32 = 315;
/// For the sheep in the fold, squared.
const FILLING: i32 = 15;
const WOLF: i32 = 1885;
const WOLF_STEP: i32 = 15;
/// For a wolf in the fold, and for one that has been lured below rank 4.
const WOLF_ON_GUARD: i32 = 130;
const WOLF_ASTRAY: i32 = 200;
/// For each sheep next to a wolf with an empty point behind it, on the sheep's turn.
const EXPOSED: i32 = 145;
/// For each quiet turn, since the sheep are the ones who must make progress, and for their
/// number squared, in hundredths. In the end it is better to give up a sheep than to wait.
const DELAY: i32 = 11;
const IMPATIENCE: i32 = 40;

// A wolf that is walled into the fold leaves only by a jump, so the sheep must clear a point for it
// to land on. They cannot step back, so that takes an empty point on the same rank or above.

/// For a wolf in the fold that cannot step: about the sheep that its jump will cost.
const WALLED_IN: i32 = 1000;
/// For each empty point that those ranks lack of [`ROOM`].
const CROWDING: i32 = 700;
const ROOM: i32 = 3;
/// For each step that it takes to clear a landing point, and for a wolf that no steps can let out.
const CLEARING_STEP: i32 = 60;
const ENTOMBED: i32 = 3240;

const fn rank(number: u32) -> Points {
    ALL & (0xFF << (8 * (number - 1)))
}

#[inline(always)]
fn count(points: Points) -> i32 {
    points.count_ones() as i32
}

impl Position {
    /// How hard it is for the sheep to get this wolf out of the fold.
    #[inline(always)]
    fn eviction(&self, wolf: Point) -> i32 {
        let walled_in = WALLED_IN * i32::from(wolf.neighbours() & self.empty() == 0);
        if wolf.bit() & rank(5) != 0 {
            return walled_in;
        }
        let landing_rank = 8 * (wolf.rank() - 2);
        let cost = walled_in + CROWDING * (ROOM - count(self.empty() >> landing_rank)).max(0);
        let (mut reach, mut steps) = (wolf.landings(ALL) & (0xFF << landing_rank), 0);
        while reach & self.empty() == 0 {
            let wider = reach | sheep_goals(reach & self.sheep);
            if wider == reach {
                return cost + ENTOMBED;
            }
            (reach, steps) = (wider, steps + 1);
        }
        cost + CLEARING_STEP * steps
    }

    /// `jump` is what it is worth to the wolves, on their turn, that they can jump.
    #[inline(always)]
    fn sheep_lead(&self, jump: i32) -> i32 {
        let sheep = |points: Points| count(self.sheep & points);
        let spare = i32::from(self.sheep_left.saturating_sub(9));
        // The ranks gained, in binary: the sheep whose rank has each bit set.
        let advance = sheep(rank(2) | rank(4) | rank(6))
            + 2 * sheep(rank(3) | rank(4) | rank(7))
            + 4 * sheep(rank(5) | rank(6) | rank(7));
        let flock = SHEEP * (i32::from(self.sheep_left) - 20) - SCARCITY / (spare + 1)
            + ADVANCE * (advance - 38)
            - WING * sheep(rank(5) & !FOLD)
            - WING_TIP * sheep(0x41 << 32)
            + FOLD_FRONT * sheep(rank(5) & FOLD)
            + FOLD_MIDDLE * sheep(rank(6))
            + FOLD_BACK * sheep(rank(7))
            + FILLING * sheep(FOLD).pow(2);

        let [first, second] = self.pack();
        let steps =
            count(first.neighbours() & self.empty()) + count(second.neighbours() & self.empty());
        let jumps = count(self.jumps(first)) + count(self.jumps(second));
        let duty = match self.due {
            Due::SheepTurn => EXPOSED * jumps,
            _ => jump * jumps.min(1),
        };
        let mut pack = WOLF * (count(self.wolves) - i32::from(PACK))
            + WOLF_STEP * steps
            + WOLF_ON_GUARD * count(self.wolves & FOLD)
            - WOLF_ASTRAY * count(self.wolves & (rank(1) | rank(2) | rank(3)))
            + duty;
        for wolf in each(self.wolves & FOLD) {
            pack += self.eviction(wolf);
        }
        let quiet = i32::from(self.quiet.0.min(100));
        START + flock - pack - DELAY * quiet - IMPATIENCE * quiet * quiet / 100
    }
}

impl Evaluate for Position {
    #[inline(always)]
    fn evaluate(&self) -> [i32; MAX_PLAYERS] {
        let lead = self.sheep_lead(SHEEP);
        [lead, -lead, 0, 0]
    }

    #[inline(always)]
    fn standing(&self) -> i32 {
        let lead = self.sheep_lead(-WOLF);
        if self.due == Due::SheepTurn { lead } else { -lead }
    }

    #[inline(always)]
    fn is_capture(&self, mv: Move) -> bool {
        matches!(mv, Move::Jump { .. })
    }

    #[inline(always)]
    fn may_capture(&self) -> bool {
        let [first, second] = self.pack();
        self.due != Due::SheepTurn && self.jumps(first) | self.jumps(second) != 0
    }

    fn shirks(&self, mv: Move) -> bool {
        matches!(mv, Move::Step { .. } | Move::Stop) && self.may_capture()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let due = match self.due {
            Due::SheepTurn => 0,
            Due::WolvesTurn => 1,
            Due::Return => 2,
            Due::Chain(wolf) => 3 + wolf.index() as u64,
        };
        // The top byte of a set of points is free.
        let pieces = mix(mix(self.sheep) ^ self.wolves ^ (due << 56));
        pieces ^ mix(self.quiet.felt(self.options.quiet_limit))
    }
}
