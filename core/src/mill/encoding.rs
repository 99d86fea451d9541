//! Mill's observations and symmetries.

use alloc::vec::Vec;

use super::Position;
use super::board::{ALL, Point, Points, each};
use super::legal::LegalMoves;
use super::moves::{FIRST_REMOVAL, FIRST_SLIDE};
use crate::traits::{Encode, Engine, Fact, Rules, flag, longest_game, spread};
use crate::values::Square;

const PLANES: usize = 4;

impl Encode for Position {
    /// Those of a square, each with or without swapping the inner and the outer ring.
    const SYMMETRIES: usize = 16;

    fn layout(&self) -> (usize, usize) {
        (PLANES, 9)
    }

    fn plane(&self) -> Vec<Square> {
        each(ALL).map(Point::square).collect()
    }

    fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::from_iter(self.removal_due.then(|| Fact::plain(0)));
        for (number, side) in (1..).zip(self.sides()) {
            facts.extend(side.barred_mills().iter().map(|mill| Fact(number, mill.ends().into())));
        }
        facts
    }

    #[inline(always)]
    fn observe(&self, observer: usize, out: &mut [f32]) {
        let to_move = observer == self.whose_turn();
        let sides = if to_move { [self.mover, self.opponent] } else { [self.opponent, self.mover] };
        let barred =
            sides.map(|side| side.barred_mills().iter().fold(0, |all, mill| all | mill.points()));
        let planes: [Points; PLANES] = [sides[0].men(), sides[1].men(), barred[0], barred[1]];
        let (board, scalars) = out.split_at_mut(PLANES * Point::COUNT);
        for (plane, points) in board.chunks_exact_mut(Point::COUNT).zip(planes) {
            spread(points.into(), plane);
        }
        let hands = sides.map(|side| f32::from(side.hand()) / f32::from(self.options().men));
        let [lateness, quiet] = self.quiet.encode(self.options().quiet_limit);
        scalars.copy_from_slice(&[
            flag(to_move),
            flag(!self.removal_due && self.may_place(&self.mover)),
            flag(self.removal_due),
            hands[0],
            hands[1],
            flag(self.may_fly(&sides[0])),
            flag(self.may_fly(&sides[1])),
            lateness,
            quiet,
        ]);
    }

    #[inline(always)]
    fn mark_actions(&self, mask: &mut [u8]) {
        match self.moves() {
            LegalMoves::Place(points) => spread(points.into(), &mut mask[..FIRST_REMOVAL]),
            LegalMoves::Remove(points) => {
                spread(points.into(), &mut mask[FIRST_REMOVAL..FIRST_SLIDE]);
            }
            LegalMoves::Slide(slides) => spread(slides, &mut mask[FIRST_SLIDE..][..64]),
            moves => self.mark_each(moves, mask),
        }
    }

    fn mirror(symmetry: usize, square: Square) -> Square {
        let has = |bit: usize| symmetry & (1 << bit) != 0;
        let (x, y) = (square.file() as i8 - 3, square.rank() as i8 - 3);
        let (x, y) = (if has(0) { -x } else { x }, if has(1) { -y } else { y });
        let (x, y) = if has(2) { (y, x) } else { (x, y) };
        let radius = x.abs().max(y.abs());
        let radius = if has(3) { 4 - radius } else { radius };
        Square::at((3 + radius * x.signum()) as u8, (3 + radius * y.signum()) as u8)
    }

    /// Each man is placed and removed at most once, and only a removal adds a move to its turn.
    fn longest_game(&self) -> Option<u64> {
        let men = 2 * u64::from(self.options().men);
        Some(longest_game(2 * men, self.options().quiet_limit, 1)? + men)
    }

    fn most_remembered(&self) -> Option<usize> {
        match (self.options().repetitions, self.options().quiet_limit) {
            (0, _) => Some(0),
            (_, 0) => None,
            (_, limit) => Some(usize::from(limit) + 1),
        }
    }
}
