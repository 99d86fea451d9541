//! Mill's move generator.

use core::hint::select_unpredictable;
use core::ops::{BitAnd, Not};

use super::board::{Grid, Line, Lines, Point, Points, each};
use super::moves::{slide, slides, step, steps};
use super::{Move, Position, listing};
use crate::bits::Bits;
use crate::bits::cpu::Cpu;
use crate::traits::MoveSet;
use crate::values::MoveList;

#[derive(Clone, Copy)]
pub(super) enum LegalMoves {
    None,
    Place(Points),
    Remove(Points),
    /// Bits of [`slides`].
    Slide(u64),
    /// Bits of [`steps`], for the turns that have more than fits one word.
    Step(u128),
    Fly(Travel),
}

/// The mover's men, and what limits where they go.
#[derive(Clone, Copy)]
pub(super) struct Travel {
    men: Points,
    empty: Points,
    barred_mills: Lines,
}

impl Travel {
    #[inline(always)]
    fn of(position: &Position) -> Self {
        let mover = &position.mover;
        Self { men: mover.men(), empty: position.empty(), barred_mills: mover.barred_mills() }
    }

    /// The point that would complete a barred mill, or no point if it lacks more than one man.
    #[inline(always)]
    fn gap(&self, mill: Line) -> Points {
        let missing = mill.points() & !self.men;
        if missing & missing.wrapping_sub(1) == 0 { missing } else { 0 }
    }

    /// The moves that complete no barred mill, of those that `moves` finds from men to goals.
    #[inline(always)]
    fn unbarred<Set>(&self, moves: impl Fn(Points, Points) -> Set) -> Set
    where
        Set: BitAnd<Output = Set> + Not<Output = Set>,
    {
        // A man from inside the mill only moves its gap along.
        let mut legal = moves(self.men, self.empty);
        for mill in self.barred_mills.iter() {
            legal = legal & !moves(!mill.points() & self.men, self.gap(mill));
        }
        legal
    }

    /// Where the man at `from` may fly.
    #[inline(always)]
    fn goals(&self, from: Point) -> Points {
        let others = self.barred_mills.iter().filter(|mill| mill.points() & from.bit() == 0);
        others.fold(self.empty, |goals, mill| goals & !self.gap(mill))
    }

    /// The same without its neighbours, whose action ids are those of slides.
    #[inline(always)]
    fn far_goals(&self, from: Point) -> Points {
        self.goals(from) & !Grid::PLAIN.neighbours(from.bit())
    }

    #[inline(always)]
    fn count_flights(&self) -> u32 {
        match self.barred_mills {
            Lines::NONE => self.men.count_ones() * self.empty.count_ones(),
            _ => each(self.men).map(|from| self.goals(from).count_ones()).sum(),
        }
    }

    #[inline(always)]
    fn nth_flight(&self, mut n: u32, cpu: impl Cpu) -> Move {
        let nth = |points: Points, n| Point::at(cpu.nth_bit(points.into(), n));
        if self.barred_mills == Lines::NONE {
            let goals = self.empty.count_ones();
            return Move::Slide { from: nth(self.men, n / goals), to: nth(self.empty, n % goals) };
        }
        for from in each(self.men) {
            let goals = self.goals(from);
            match n.checked_sub(goals.count_ones()) {
                Some(rest) => n = rest,
                None => return Move::Slide { from, to: nth(goals, n) },
            }
        }
        unreachable!("n is below the number of flights")
    }
}

impl LegalMoves {
    /// The moves that the board leaves open, as if no count had ended the game.
    #[inline(always)]
    pub fn open_to(position: &Position) -> Self {
        let (mover, grid) = (&position.mover, position.grid());
        let (travel, may_place) = (Travel::of(position), position.may_place(mover));
        if position.removal_due {
            Self::Remove(position.removable())
        } else if !position.may_slide(mover) {
            Self::Place(position.empty())
        } else if position.may_fly(mover) {
            Self::Fly(travel)
        } else if may_place || grid.diagonals {
            Self::Step(travel.unbarred(
                #[inline(always)]
                |men, goals| steps(grid, may_place, men, goals),
            ))
        } else {
            Self::Slide(travel.unbarred(slides))
        }
    }
}

impl MoveSet<Move> for LegalMoves {
    #[inline(always)]
    fn len(&self) -> u32 {
        match *self {
            Self::None => 0,
            Self::Place(points) | Self::Remove(points) => points.count_ones(),
            Self::Slide(slides) => slides.count_ones(),
            Self::Step(steps) => steps.count_ones(),
            Self::Fly(travel) => travel.count_flights(),
        }
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        match *self {
            Self::None => true,
            Self::Place(points) | Self::Remove(points) => points == 0,
            Self::Slide(slides) => slides == 0,
            Self::Step(steps) => steps == 0,
            Self::Fly(travel) => each(travel.men).all(|from| travel.goals(from) == 0),
        }
    }

    #[inline(always)]
    fn nth(&self, n: u32, cpu: impl Cpu) -> Move {
        match *self {
            Self::None => unreachable!("there is no move to pick"),
            Self::Place(points) => Move::Place(Point::at(cpu.nth_bit(points.into(), n))),
            Self::Remove(points) => Move::Remove(Point::at(cpu.nth_bit(points.into(), n))),
            Self::Slide(slides) => slide(cpu.nth_bit(slides, n)),
            Self::Step(steps) => {
                let (low, high) = (steps as u64, (steps >> 64) as u64);
                let passed = low.count_ones();
                let halves = ((low, n, 0), (high, n.wrapping_sub(passed), 64));
                let (half, n, first) = select_unpredictable(n < passed, halves.0, halves.1);
                step(first + cpu.nth_bit(half, n))
            }
            Self::Fly(travel) => travel.nth_flight(n, cpu),
        }
    }

    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(Move)) {
        let slides = match *self {
            Self::None => return,
            Self::Place(points) => {
                for point in each(points) {
                    visit(Move::Place(point));
                }
                return;
            }
            Self::Remove(points) => {
                for point in each(points) {
                    visit(Move::Remove(point));
                }
                return;
            }
            Self::Step(steps) => {
                for first in [0, 64] {
                    for bit in Bits((steps >> first) as u64) {
                        visit(step(first + bit));
                    }
                }
                return;
            }
            Self::Slide(slides) => slides,
            Self::Fly(travel) => travel.unbarred(slides),
        };
        for bit in Bits(slides) {
            visit(slide(bit));
        }
        if let Self::Fly(travel) = self {
            for from in each(travel.men) {
                for to in each(travel.far_goals(from)) {
                    visit(Move::Slide { from, to });
                }
            }
        }
    }

    #[inline(always)]
    fn append_to(&self, list: &mut MoveList<Move>) {
        match *self {
            Self::None => {}
            Self::Place(points) => listing::placements(points, list),
            Self::Remove(points) => listing::removals(points, list),
            Self::Slide(slides) => listing::slides(slides, list),
            Self::Step(steps) => listing::steps(steps, list),
            Self::Fly(travel) => {
                listing::slides(travel.unbarred(slides), list);
                for from in each(travel.men) {
                    listing::flights(from, travel.far_goals(from), list);
                }
            }
        }
    }
}
