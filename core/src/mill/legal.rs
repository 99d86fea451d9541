//! Mill's move generator.

use super::board::{Line, Lines, Point, Points, each, neighbours};
use super::moves::{slide, slides};
use super::{Move, Position};
use crate::bits::Bits;
use crate::bits::cpu::Cpu;
use crate::traits::MoveSet;

#[derive(Clone, Copy)]
pub(super) enum LegalMoves {
    None,
    Place(Points),
    Remove(Points),
    /// Bits of [`slides`].
    Slide(u64),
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

    #[inline(always)]
    fn slides(&self) -> u64 {
        // A man from inside the mill only moves its gap along.
        self.barred_mills.iter().fold(slides(self.men, self.empty), |legal, mill| {
            legal & !slides(!mill.points() & self.men, self.gap(mill))
        })
    }

    /// Where the man at `from` may fly.
    #[inline(always)]
    fn goals(&self, from: Point) -> Points {
        let others = self.barred_mills.iter().filter(|mill| mill.points() & from.bit() == 0);
        others.fold(self.empty, |goals, mill| goals & !self.gap(mill))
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
        if position.removal_due {
            Self::Remove(position.removable())
        } else if position.mover.hand() > 0 {
            Self::Place(position.empty())
        } else if position.may_fly(&position.mover) {
            Self::Fly(Travel::of(position))
        } else {
            Self::Slide(Travel::of(position).slides())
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
            Self::Fly(travel) => travel.count_flights(),
        }
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        match *self {
            Self::None => true,
            Self::Place(points) | Self::Remove(points) => points == 0,
            Self::Slide(slides) => slides == 0,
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
            Self::Slide(slides) => slides,
            Self::Fly(travel) => travel.slides(),
        };
        for bit in Bits(slides) {
            visit(slide(bit));
        }
        if let Self::Fly(travel) = self {
            for from in each(travel.men) {
                for to in each(travel.goals(from) & !neighbours(from.bit())) {
                    visit(Move::Slide { from, to });
                }
            }
        }
    }
}
