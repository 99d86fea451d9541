//! How good a Sheepfold position is. The weights were tuned by self-play.

use super::board::{ALL, FOLD, Points};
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
const WOLF: i32 = 1885;
const WOLF_STEP: i32 = 15;
/// For a wolf in the fold, and for one that has been lured below rank 4.
const WOLF_ON_GUARD: i32 = 130;
const WOLF_ASTRAY: i32 = 200;
/// For each sheep next to a wolf with an empty point behind it, on the sheep's turn.
const EXPOSED: i32 = 145;
/// For each quiet turn, since the sheep are the ones who must make progress.
const DELAY: i32 = 11;

const fn rank(number: u32) -> Points {
    ALL & (0xFF << (8 * (number - 1)))
}

impl Position {
    /// `jump` is what it is worth to the wolves, on their turn, that they can jump.
    #[inline(always)]
    fn sheep_lead(&self, jump: i32) -> i32 {
        let count = |points: Points| points.count_ones() as i32;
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
            + FOLD_BACK * sheep(rank(7));

        let [first, second] = self.pack();
        let steps =
            count(first.neighbours() & self.empty()) + count(second.neighbours() & self.empty());
        let jumps = count(self.jumps(first)) + count(self.jumps(second));
        let duty = match self.due {
            Due::SheepTurn => EXPOSED * jumps,
            _ => jump * jumps.min(1),
        };
        let pack = WOLF * (count(self.wolves) - i32::from(PACK))
            + WOLF_STEP * steps
            + WOLF_ON_GUARD * count(self.wolves & FOLD)
            - WOLF_ASTRAY * count(self.wolves & (rank(1) | rank(2) | rank(3)))
            + duty;
        START + flock - pack - DELAY * i32::from(self.quiet.0.min(100))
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
