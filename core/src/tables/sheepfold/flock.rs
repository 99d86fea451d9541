//! A flock is one arrangement of the sheep that may move, and a place is where a wolf can be.
//!
//! The sheep on c1 and e1 never move, and no wolf can jump a corner. That leaves 31 points, and
//! with one more place for a wolf that is out, a set of places fits 32 bits.

use crate::bits::Bits;
use crate::sheepfold::board::{ALL, FOLD, Point, Points, SHEEP_STEPS, stepping};

/// The two sheep that stay at home.
pub(super) const CORNERS: Points = 0x14;
/// The points that a flock and the wolves share.
pub(super) const PASTURE: Points = ALL ^ CORNERS;

pub(super) const RANKS: usize = 7;

/// A set of places: the twelve points left of file d, their twelve mirror images, file d, and
/// [`OUT`]. So a mirror exchanges two runs of bits.
pub(super) type Places = u32;

/// The points on one side of file d.
pub(super) const WING: usize = 12;
/// The place of a wolf that has left the board.
pub(super) const OUT: usize = 31;

/// The place of each point of the pasture.
const PLACES: [u8; 64] = {
    let (mut places, mut wing, mut point) = ([OUT as u8; 64], 0, 0);
    while point < 64 {
        let (file, rank) = (point % 8, point / 8);
        if PASTURE >> point & 1 == 1 && file < 3 {
            (places[point], places[8 * rank + 6 - file]) = (wing, wing + WING as u8);
            wing += 1;
        } else if file == 3 && rank < RANKS {
            places[point] = (2 * WING + rank) as u8;
        }
        point += 1;
    }
    places
};

/// The place of the lowest of `points`, and [`OUT`] if there is none.
#[inline(always)]
pub(super) const fn place(points: Points) -> usize {
    (PLACES[(points | 1 << 63).trailing_zeros() as usize] % 32) as usize
}

/// The point of a place, as a set that is empty for [`OUT`].
pub(super) fn point(place: usize) -> Points {
    const POINTS: [Points; 32] = {
        let (mut points, mut rest) = ([0; 32], PASTURE);
        while rest != 0 {
            points[self::place(rest)] = 1 << rest.trailing_zeros();
            rest &= rest - 1;
        }
        points
    };
    POINTS[place]
}

#[inline(always)]
pub(super) const fn mirror(places: Places) -> Places {
    let differing = (places ^ places >> WING) & ((1 << WING) - 1);
    places ^ differing ^ differing << WING
}

const fn places(mut points: Points) -> Places {
    let mut places = 0;
    while points != 0 {
        places |= 1 << place(points);
        points &= points - 1;
    }
    places
}

/// The places that a line joins to each place.
pub(super) const NEIGHBOURS: [Places; 32] = {
    let (mut neighbours, mut rest) = ([0; 32], PASTURE);
    while rest != 0 {
        neighbours[place(rest)] = places(Point::first(rest).neighbours() & PASTURE);
        rest &= rest - 1;
    }
    neighbours
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Flock(pub Points);

impl Flock {
    /// The sheep of each rank, as a byte.
    #[inline(always)]
    pub fn ranks(self) -> [u8; RANKS] {
        let [ranks @ .., _] = self.0.to_le_bytes();
        ranks
    }

    #[inline(always)]
    pub const fn mirrored(self) -> Self {
        Self(self.0.reverse_bits().swap_bytes() >> 1)
    }

    /// It or its mirror image, whichever sorts first, and whether that is the image.
    #[inline(always)]
    pub fn lesser(self) -> (Self, bool) {
        (self.min(self.mirrored()), self.mirrored() < self)
    }

    /// For a set of one or two wolves, their places or those of their mirror images.
    #[inline(always)]
    pub fn places(self, is_mirrored: bool) -> [usize; 2] {
        let wolves = if is_mirrored { self.mirrored() } else { self }.0;
        [place(wolves), place(wolves & wolves.wrapping_sub(1))]
    }

    #[inline(always)]
    pub fn fills_the_fold(self) -> bool {
        FOLD & !self.0 == 0
    }

    #[inline(always)]
    pub fn empty(self) -> Points {
        PASTURE ^ self.0
    }

    /// Where a wolf can be, with [`OUT`].
    #[inline(always)]
    pub fn free(self) -> Places {
        static TAKEN: [[Places; 256]; RANKS] = {
            let (mut taken, mut entry) = ([[0; 256]; RANKS], 0);
            while entry < 256 * RANKS {
                let (rank, byte) = (entry / 256, entry % 256);
                taken[rank][byte] = places((byte as Points) << (8 * rank) & PASTURE);
                entry += 1;
            }
            taken
        };
        let ranks = self.ranks();
        (0..RANKS).fold(!0, |free, rank| free ^ TAKEN[rank][usize::from(ranks[rank])])
    }

    /// Visits each step to the side by one of `movers`, with its goal and the flock after it.
    #[inline(always)]
    pub fn sideways(self, movers: Points, visit: impl FnMut(Points, Self)) {
        self.steps(movers, &SHEEP_STEPS[..2], visit);
    }

    /// Visits each step to the next rank, with its goal and the flock after it.
    #[inline(always)]
    pub fn forwards(self, visit: impl FnMut(Points, Self)) {
        self.steps(self.0, &SHEEP_STEPS[2..], visit);
    }

    #[inline(always)]
    fn steps(self, movers: Points, steps: &[i32], mut visit: impl FnMut(Points, Self)) {
        for &step in steps {
            for from in Bits(stepping(self.0 & movers, step, self.empty())) {
                let to = 1 << from.wrapping_add_signed(step);
                visit(to, Self(self.0 ^ 1 << from ^ to));
            }
        }
    }

    /// Visits each sheep that stands between two empty points, with their places.
    #[inline(always)]
    pub fn exposed(self, mut visit: impl FnMut(Points, [usize; 2])) {
        for step in [1, 7, 8, 9] {
            let open_ahead = stepping(self.0, step, self.empty());
            for point in Bits(stepping(open_ahead, -step, self.empty())) {
                let sheep: Points = 1 << point;
                visit(sheep, [place(sheep >> step), place(sheep << step)]);
            }
        }
    }
}
