//! Mill's move generator.

use core::hint::select_unpredictable;

use super::board::{ALL, Grid, Point, Points, each};
use super::moves::{slide, slides, step, steps};
use super::travel::{Flights, Travel};
use super::{Move, Position, listing};
use crate::bits::Bits;
use crate::bits::cpu::Cpu;
use crate::traits::Masks;
use crate::values::MoveList;

#[derive(Clone, Copy)]
pub(crate) enum LegalMoves {
    None,
    Place(Points),
    Remove(Points),
    /// Bits of [`slides`].
    Slide(u64),
    /// Bits of [`steps`], for the turns that have more than fits one word.
    Step(u128),
    Fly(Travel),
    /// Only narrowing makes this one, so it costs the generator's own loops nothing.
    SomeFlights(Flights),
}

/// The board with the most lines, for a mask that only narrows another.
const EVERY_LINE: Grid = Grid { diagonals: true };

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

    #[inline(always)]
    pub fn captures(self, position: &Position) -> Self {
        let (travel, grid) = (Travel::of(position), position.grid());
        match self {
            Self::None | Self::Remove(_) => self,
            _ if position.removable() == 0 => Self::None,
            Self::Place(points) => Self::Place(points & travel.closing(grid, |_, gap| gap)),
            Self::Slide(all) => Self::Slide(all & travel.closing(grid, slides)),
            Self::Step(all) => {
                Self::Step(all & travel.closing(grid, |men, gap| steps(grid, true, men, gap)))
            }
            Self::Fly(travel) => Self::SomeFlights(travel.flights().closing(grid)),
            Self::SomeFlights(flights) => Self::SomeFlights(flights.closing(grid)),
        }
    }

    #[inline(always)]
    pub fn at(self, point: Point) -> Self {
        let here = point.bit();
        match self {
            Self::None => self,
            Self::Place(points) => Self::Place(points & here),
            Self::Remove(points) => Self::Remove(points & here),
            Self::Slide(all) => Self::Slide(all & slides(here, ALL)),
            Self::Step(all) => {
                Self::Step(all & (steps(EVERY_LINE, false, here, ALL) | u128::from(here)))
            }
            Self::Fly(travel) => Self::SomeFlights(travel.flights().of_man(point)),
            Self::SomeFlights(flights) => Self::SomeFlights(flights.of_man(point)),
        }
    }
}

impl Masks<Move> for LegalMoves {
    #[inline(always)]
    fn len(&self) -> u32 {
        match *self {
            Self::None => 0,
            Self::Place(points) | Self::Remove(points) => points.count_ones(),
            Self::Slide(slides) => slides.count_ones(),
            Self::Step(steps) => steps.count_ones(),
            Self::Fly(travel) => travel.count_flights(),
            Self::SomeFlights(flights) => flights.len(),
        }
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        match *self {
            Self::None => true,
            Self::Place(points) | Self::Remove(points) => points == 0,
            Self::Slide(slides) => slides == 0,
            Self::Step(steps) => steps == 0,
            Self::Fly(travel) => travel.flights().is_empty(),
            Self::SomeFlights(flights) => flights.is_empty(),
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
            Self::SomeFlights(flights) => flights.nth(n, cpu),
        }
    }

    #[inline(always)]
    fn contains(&self, mv: Move) -> bool {
        match (*self, mv) {
            (Self::Place(points), Move::Place(point))
            | (Self::Remove(points), Move::Remove(point)) => points & point.bit() != 0,
            (Self::Slide(all), Move::Slide { from, to }) => all & slides(from.bit(), to.bit()) != 0,
            (Self::Step(all), Move::Place(point)) => all & u128::from(point.bit()) != 0,
            (Self::Step(all), Move::Slide { from, to }) => {
                all & steps(EVERY_LINE, false, from.bit(), to.bit()) != 0
            }
            (Self::Fly(travel), Move::Slide { from, to }) => travel.flights().contains(from, to),
            (Self::SomeFlights(flights), Move::Slide { from, to }) => flights.contains(from, to),
            _ => false,
        }
    }

    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(Move)) {
        let (slides, flights) = match *self {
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
            Self::Slide(slides) => (slides, None),
            Self::Fly(travel) => (travel.unbarred(slides), Some(travel.flights())),
            Self::SomeFlights(flights) => (flights.slides(), Some(flights)),
        };
        for bit in Bits(slides) {
            visit(slide(bit));
        }
        if let Some(flights) = flights {
            for from in each(flights.men) {
                for to in each(flights.far_goals(from)) {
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
            Self::Fly(_) | Self::SomeFlights(_) => self.for_each(|mv| list.push(mv)),
        }
    }
}
