//! What the evaluation counts, found for both sides at once: a set of points takes 24 bits, so one
//! word holds two, and each shift and mask does double work.

use core::ops::BitAnd;

use super::board::{ALL, CORNERS, Grid, MIDDLES, Points};

/// A set of points for the mover in the low half, and one for the opponent in the high half.
#[derive(Clone, Copy)]
pub(super) struct Pair(u64);

impl Pair {
    #[inline(always)]
    pub fn of(self, who: usize) -> Points {
        (self.0 >> (32 * who)) as Points
    }

    #[inline(always)]
    pub fn count(self, who: usize) -> i32 {
        self.of(who).count_ones() as i32
    }
}

impl BitAnd for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

#[inline(always)]
const fn twice(points: Points) -> u64 {
    points as u64 * 0x1_0000_0001
}

#[inline(always)]
fn clockwise(pair: u64) -> u64 {
    ((pair << 1) & twice(0xFE_FEFE)) | ((pair >> 7) & twice(0x01_0101))
}

#[inline(always)]
fn anticlockwise(pair: u64) -> u64 {
    ((pair >> 1) & twice(0x7F_7F7F)) | ((pair << 7) & twice(0x80_8080))
}

pub(super) struct Prospects {
    /// The empty points that would complete a mill.
    pub gaps: Pair,
    /// The gaps that a man from outside the line can step into.
    pub threats: Pair,
    pub in_mills: Pair,
    /// The empty points that only this side can step to.
    pub own_space: Pair,
    /// For each of the four directions, the empty points that a man can step to.
    goals: [Pair; 4],
}

impl Prospects {
    #[inline(always)]
    pub fn new(grid: Grid, mover: Points, opponent: Points) -> Self {
        let men = u64::from(mover) | (u64::from(opponent) << 32);
        let (empty, joints) = (twice(ALL) ^ men ^ men.rotate_left(32), twice(grid.joints()));
        // The points that have a man next to them, in each direction.
        let (after, before) = (clockwise(men), anticlockwise(men));
        let (inside, outside) = ((men << 8) & joints, (men >> 8) & joints);
        let (along_ring, along_spoke) = (after | before, inside | outside);

        // The points whose line has a man on both of its other points.
        let between = after & before;
        let corners = clockwise(men & after) | ((men & before) >> 1);
        let sides = (corners & twice(CORNERS)) | (between & twice(MIDDLES));
        let spokes = (inside & (outside | (inside << 8))) | (outside & (outside >> 8));

        let threats = (sides & (along_spoke | (between & twice(CORNERS)))) | (spokes & along_ring);
        let reach = (along_ring | along_spoke) & empty;
        Self {
            gaps: Pair((sides | spokes) & empty),
            threats: Pair(threats & empty),
            in_mills: Pair((sides | spokes) & men),
            own_space: Pair(reach & !reach.rotate_left(32)),
            goals: [
                Pair(after & empty),
                Pair(before & empty),
                Pair(inside & empty),
                Pair(outside & empty),
            ],
        }
    }

    #[inline(always)]
    pub fn slides(&self, who: usize) -> i32 {
        let [after, before, inside, outside] = self.goals;
        after.count(who) + before.count(who) + inside.count(who) + outside.count(who)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::mix;
    use crate::mill::board::each;

    #[test]
    fn both_halves_agree_with_a_look_at_each_point() {
        for seed in 0..2000 {
            let (grid, taken) = (Grid { diagonals: seed % 2 == 1 }, mix(seed) as Points & ALL);
            let mover = taken & (mix(seed) >> 32) as Points;
            let (sides, empty) = ([mover, taken ^ mover], ALL ^ taken);
            let prospects = Prospects::new(grid, sides[0], sides[1]);
            for (who, men) in sides.into_iter().enumerate() {
                let (mut gaps, mut threats, mut slides) = (0, 0, 0);
                for to in each(empty) {
                    gaps |= to.bit() * Points::from(grid.has_mill_at(to, men | to.bit()));
                    for from in each(men & grid.neighbours(to.bit())) {
                        let after = men ^ from.bit() ^ to.bit();
                        threats |= to.bit() * Points::from(grid.has_mill_at(to, after));
                        slides += 1;
                    }
                }
                let space = empty & grid.neighbours(men) & !grid.neighbours(sides[1 - who]);
                assert_eq!(prospects.gaps.of(who), gaps);
                assert_eq!(prospects.threats.of(who), threats);
                assert_eq!(prospects.in_mills.of(who), grid.in_mills(men));
                assert_eq!((prospects.own_space.of(who), prospects.slides(who)), (space, slides));
            }
        }
    }
}
