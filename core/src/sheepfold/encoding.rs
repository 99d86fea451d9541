//! Sheepfold's observations and symmetry.

use alloc::vec::Vec;

use super::board::{ALL, Points, each};
use super::legal::LegalMoves;
use super::moves::sheep_actions;
use super::position::Due;
use super::{Point, Position, Side};
use crate::traits::{Encode, Engine, Fact, Rules, flag, longest_game, spread};
use crate::values::Square;

const PLANES: usize = 3;

/// The points with no gaps between them, as a plane has them.
#[inline(always)]
fn packed(points: Points) -> u64 {
    let (mut packed, mut len) = (0, 0);
    for (rank, board) in points.to_le_bytes().into_iter().zip(ALL.to_le_bytes()) {
        packed |= (u64::from(rank & board) >> board.trailing_zeros()) << len;
        len += board.count_ones();
    }
    packed
}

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
            spread(packed(points), plane);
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

    /// A sheep's steps are written at once. The zeros after them fall on the ids of later sheep.
    #[inline(always)]
    fn mark_actions(&self, mask: &mut [u8]) {
        match self.moves() {
            LegalMoves::Sheep(movers) => {
                for from in each(movers.iter().fold(0, |all, sheep| all | sheep)) {
                    let (first, steps) = sheep_actions(from, self.empty());
                    spread(steps.into(), &mut mask[first..][..8]);
                }
            }
            moves => self.mark_each(moves, mask),
        }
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
