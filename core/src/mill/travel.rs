//! Where the mover's men may go, under barred mills and in flight.

use core::ops::{BitAnd, BitOr, Not};

use super::board::{Grid, Line, Lines, Point, Points, each};
use super::moves::slides;
use super::{Move, Position};
use crate::bits::cpu::Cpu;

/// The mover's men, and what limits where they go.
#[derive(Clone, Copy)]
pub(crate) struct Travel {
    men: Points,
    empty: Points,
    barred_mills: Lines,
}

impl Travel {
    #[inline(always)]
    pub(super) fn of(position: &Position) -> Self {
        let mover = &position.mover;
        Self { men: mover.men(), empty: position.empty(), barred_mills: mover.barred_mills() }
    }

    /// The point that would complete a mill, or no point if it lacks more than one man.
    #[inline(always)]
    fn gap(&self, mill: Line) -> Points {
        let missing = mill.points() & !self.men;
        if missing & missing.wrapping_sub(1) == 0 { missing } else { 0 }
    }

    /// The moves that complete no barred mill, of those that `moves` finds from men to goals.
    #[inline(always)]
    pub(super) fn unbarred<Set>(&self, moves: impl Fn(Points, Points) -> Set) -> Set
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

    /// The moves that complete a mill, of those that `moves` finds from men to goals.
    #[inline(always)]
    pub(super) fn closing<Set>(&self, grid: Grid, moves: impl Fn(Points, Points) -> Set) -> Set
    where
        Set: BitOr<Output = Set> + Default,
    {
        let completing = |mill: Line| moves(!mill.points() & self.men, self.gap(mill));
        grid.lines().iter().fold(Set::default(), |all, mill| all | completing(mill))
    }

    #[inline(always)]
    pub(super) fn flights(self) -> Flights {
        Flights { travel: self, men: self.men, closing: None }
    }

    #[inline(always)]
    pub(super) fn count_flights(self) -> u32 {
        match self.barred_mills {
            Lines::NONE => self.men.count_ones() * self.empty.count_ones(),
            _ => self.flights().len(),
        }
    }

    #[inline(always)]
    pub(super) fn nth_flight(self, n: u32, cpu: impl Cpu) -> Move {
        if self.barred_mills != Lines::NONE {
            return self.flights().nth(n, cpu);
        }
        let nth = |points: Points, n| Point::at(cpu.nth_bit(points.into(), n));
        let goals = self.empty.count_ones();
        Move::Slide { from: nth(self.men, n / goals), to: nth(self.empty, n % goals) }
    }
}

/// The flights of some men.
#[derive(Clone, Copy)]
pub(crate) struct Flights {
    travel: Travel,
    pub(super) men: Points,
    /// The board's lines, if only the flights that close a mill count.
    closing: Option<Grid>,
}

impl Flights {
    #[inline(always)]
    pub(super) fn closing(self, grid: Grid) -> Self {
        Self { closing: Some(grid), ..self }
    }

    #[inline(always)]
    pub(super) fn of_man(self, from: Point) -> Self {
        Self { men: self.men & from.bit(), ..self }
    }

    /// Where the man at `from` may fly.
    #[inline(always)]
    fn goals(&self, from: Point) -> Points {
        let own = |men: Points, goals| if men & from.bit() != 0 { goals } else { 0 };
        let wanted = self.closing.map_or(!0, |grid| self.travel.closing(grid, own));
        let barred = self.travel.barred_mills.iter().filter(|mill| mill.points() & from.bit() == 0);
        barred.fold(self.travel.empty & wanted, |goals, mill| goals & !self.travel.gap(mill))
    }

    /// The same without its neighbours, whose action ids are those of slides.
    #[inline(always)]
    pub(super) fn far_goals(&self, from: Point) -> Points {
        self.goals(from) & !Grid::PLAIN.neighbours(from.bit())
    }

    /// The flights to a neighbour, as bits of [`slides`].
    pub(super) fn slides(&self) -> u64 {
        each(self.men).fold(0, |all, from| all | slides(from.bit(), self.goals(from)))
    }

    #[inline(always)]
    pub(super) fn len(&self) -> u32 {
        each(self.men).map(|from| self.goals(from).count_ones()).sum()
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        each(self.men).all(|from| self.goals(from) == 0)
    }

    #[inline(always)]
    pub(super) fn nth(&self, mut n: u32, cpu: impl Cpu) -> Move {
        for from in each(self.men) {
            let goals = self.goals(from);
            match n.checked_sub(goals.count_ones()) {
                Some(rest) => n = rest,
                None => return Move::Slide { from, to: Point::at(cpu.nth_bit(goals.into(), n)) },
            }
        }
        unreachable!("n is below the number of flights")
    }

    #[inline(always)]
    pub(super) fn contains(&self, from: Point, to: Point) -> bool {
        self.men & from.bit() != 0 && self.goals(from) & to.bit() != 0
    }
}
