//! Sheepfold's observations and symmetry.

use alloc::vec::Vec;

use super::board::{ALL, each};
use super::position::Due;
use super::{Point, Position, Side};
use crate::traits::{Encode, Fact, Rules, flag, longest_game};
use crate::values::Square;

const PLANES: usize = 3;

/// For each point's bit, its place in a plane.
const PLACES: [u8; 64] = {
    let mut places = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        places[bit] = (ALL & ((1 << bit) - 1)).count_ones() as u8;
        bit += 1;
    }
    places
};

impl Encode for Position {
    /// Left and right may swap.
    const SYMMETRIES: usize = 2;

    fn layout(&self) -> (usize, usize) {
        (PLANES, 5)
    }

    fn plane(&self) -> Vec<Square> {
        each(ALL).map(Point::square).collect()
    }

    fn facts(&self) -> Vec<Fact> {
        Vec::from_iter(match self.due {
            Due::SheepTurn | Due::WolvesTurn => None,
            Due::Chain(wolf) => Some(Fact::at(0, wolf.square())),
            Due::Return => Some(Fact::plain(1)),
        })
    }

    #[inline(always)]
    fn observe(&self, observer: usize, out: &mut [f32]) {
        let jumping = if let Due::Chain(wolf) = self.due { wolf.bit() } else { 0 };
        let (board, scalars) = out.split_at_mut(PLANES * Point::COUNT);
        for (plane, points) in
            board.chunks_exact_mut(Point::COUNT).zip([self.sheep, self.wolves, jumping])
        {
            for point in each(points) {
                plane[usize::from(PLACES[point.index()])] = 1.0;
            }
        }
        let [lateness, quiet] = self.quiet.encode(self.options.quiet_limit);
        scalars.copy_from_slice(&[
            flag(observer == self.whose_turn()),
            flag(observer == Side::Sheep.player()),
            flag(self.due == Due::Return),
            lateness,
            quiet,
        ]);
    }

    /// Each sheep gains at most six ranks and is eaten once, which may add a stop and a return.
    fn longest_game(&self) -> Option<u64> {
        let sheep = u64::from(self.sheep_left);
        Some(longest_game(7 * sheep, self.options.quiet_limit, 1)? + 2 * (sheep + 1))
    }

    fn mirror(symmetry: usize, square: Square) -> Square {
        if symmetry == 0 { square } else { Square::at(6 - square.file(), square.rank()) }
    }
}
