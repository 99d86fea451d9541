//! Wild Kingdom's move generator.

use super::board::{Bearing, MARCH, Marches, march_goal, step, up_to};
use super::march::March;
use super::position::{Due, PREDATORS};
use super::{DenExit, Edges, Move, Position};
use crate::bits::cpu::Cpu;
use crate::bits::{Bits, locate};
use crate::traits::Masks;
use crate::values::{Die, Square};

/// A hunter's choices are his marches, and from this bit on a shot at each predator.
const FIRST_SHOT: u32 = 24;

/// A predator has a bit for each direction, and this one for the way back to the den.
const BACK_TO_DEN: u32 = 8;
const PREDATOR_BITS: u32 = 16;

#[derive(Clone, Copy)]
pub(crate) struct LegalMoves<'a> {
    position: &'a Position,
    choices: Choices,
}

#[derive(Clone, Copy)]
enum Choices {
    None,
    Roll,
    Hunters { choices: [u32; 3], must_pass: bool },
    Predators { choices: u64 },
}

/// The directions in which a throw sends a predator. Where there is only one, it is given twice.
#[inline(always)]
pub(super) fn thrown(die: Die, edges: Edges) -> [usize; 2] {
    const FOUR: [[u8; 2]; 6] = [[3, 4], [0, 0], [2, 2], [7, 7], [5, 5], [1, 6]];
    const TWO: [[u8; 2]; 6] = [[4, 4], [0, 0], [2, 2], [7, 7], [5, 5], [3, 3]];
    let [first, second] = match edges {
        Edges::Four => FOUR[die.action()],
        Edges::Two => TWO[die.action()],
    };
    [first.into(), second.into()]
}

impl Position {
    /// Whether a predator may land on a square, which may be off the board.
    #[inline(always)]
    pub(super) fn may_land(&self, square: Square) -> bool {
        let grid = self.grid();
        grid.contains(square) & ((square == grid.den()) | !self.has_predator_on(square))
    }

    /// One bit for each predator that a hunter on this square may shoot at.
    #[inline(always)]
    pub(super) fn targets(&self, hunter: Square) -> u32 {
        let den = self.grid().den();
        (0..PREDATORS).fold(0, |targets, index| {
            let predator = self.predators[index];
            let is_target = Bearing::of(hunter, predator).is_in_range() & (predator != den);
            targets | (u32::from(is_target) << index)
        })
    }

    #[inline(always)]
    fn hunter_choices(&self, march: March) -> Choices {
        let mut choices = self.march_parts(march);
        let mut must_pass = false;
        if march.left == MARCH {
            must_pass = choices[0] | choices[1] | choices[2] == 0;
            for (choices, hunter) in choices.iter_mut().zip(self.own_hunters()) {
                *choices |= self.targets(hunter) << FIRST_SHOT;
            }
        }
        Choices::Hunters { choices, must_pass }
    }

    /// Whether the die has no say in where the predator on this square goes.
    #[inline(always)]
    pub(super) fn goes_any_way(&self, predator: Square) -> bool {
        self.options.den_exit == DenExit::Any && predator == self.grid().den()
    }

    #[inline(always)]
    fn predator_choices(&self, die: Die) -> Choices {
        let [first, second] = thrown(die, self.options.edges);
        let (mut choices, mut previous) = (0, Square::NOWHERE);
        for (index, from) in (0..).zip(self.predators) {
            let way = |direction| u64::from(self.may_land(step(from, direction, 2))) << direction;
            let ahead = match self.goes_any_way(from) {
                true => (0..8).map(way).sum(),
                false => way(first) | way(second),
            };
            let back = u64::from((ahead == 0) & self.grid().is_on_edge(from)) << BACK_TO_DEN;
            // Predators in the den are alike. An absent one is far from the board and its edge.
            choices |= ((ahead | back) * u64::from(from != previous)) << (PREDATOR_BITS * index);
            previous = from;
        }
        Choices::Predators { choices }
    }
}

impl<'a> LegalMoves<'a> {
    #[inline(always)]
    pub fn of(position: &'a Position) -> Self {
        let choices = match position.due {
            Due::March(_) if position.end_reason().is_some() => Choices::None,
            Due::March(march) => position.hunter_choices(march),
            Due::Predator(die) => position.predator_choices(die),
            Due::Throw | Due::Shot { .. } => Choices::Roll,
        };
        Self { position, choices }
    }

    pub fn captures(self) -> Self {
        self.keeping([!0 << FIRST_SHOT; 3], |_, to| self.position.hunter_on(to).is_some())
    }

    pub fn at(self, square: Square) -> Self {
        let hunters = self.position.own_hunters().map(|at| if at == square { !0 } else { 0 });
        self.keeping(hunters, |from, _| from == square)
    }

    /// Each hunter's marches, and all the other moves.
    #[inline(always)]
    pub fn split_off_marches(self) -> ([Marches; 3], Self) {
        let Choices::Hunters { choices, must_pass } = self.choices else { return ([0; 3], self) };
        let shots = choices.map(|bits| bits & !up_to(MARCH));
        let others = Self { choices: Choices::Hunters { choices: shots, must_pass }, ..self };
        (choices.map(|bits| bits & up_to(MARCH)), others)
    }

    /// Keeps these bits of each hunter's choices, and the predators' moves that pass a test.
    fn keeping(self, hunters: [u32; 3], keeps: impl Fn(Square, Square) -> bool) -> Self {
        let choices = match self.choices {
            Choices::None | Choices::Roll => Choices::None,
            Choices::Hunters { choices, .. } => {
                let choices = [0, 1, 2].map(|hunter| choices[hunter] & hunters[hunter]);
                Choices::Hunters { choices, must_pass: false }
            }
            Choices::Predators { choices } => {
                let is_kept = |&bit: &u32| matches!(self.predator_move(bit), Move::Predator { from, to } if keeps(from, to));
                Choices::Predators {
                    choices: Bits(choices).filter(is_kept).map(|bit| 1 << bit).sum(),
                }
            }
        };
        Self { choices, ..self }
    }

    #[inline(always)]
    fn hunter_move(&self, hunter: usize, bit: u32) -> Move {
        let from = self.position.own_hunters()[hunter];
        match bit.checked_sub(FIRST_SHOT) {
            None => Move::March { from, to: march_goal(from, bit) },
            Some(target) => {
                Move::Shot { from, to: self.position.predators[target as usize % PREDATORS] }
            }
        }
    }

    #[inline(always)]
    fn predator_move(&self, bit: u32) -> Move {
        let from = self.position.predators[(bit / PREDATOR_BITS) as usize % PREDATORS];
        let ahead = step(from, bit as usize % 8, 2);
        let is_back = bit % PREDATOR_BITS == BACK_TO_DEN;
        let to = core::hint::select_unpredictable(is_back, self.position.grid().den(), ahead);
        Move::Predator { from, to }
    }
}

impl Masks<Move> for LegalMoves<'_> {
    #[inline(always)]
    fn len(&self) -> u32 {
        match self.choices {
            Choices::None => 0,
            Choices::Roll => 6,
            Choices::Hunters { choices, must_pass } => {
                choices.iter().map(|bits| bits.count_ones()).sum::<u32>() + u32::from(must_pass)
            }
            Choices::Predators { choices } => choices.count_ones(),
        }
    }

    #[inline(always)]
    fn nth(&self, n: u32, cpu: impl Cpu) -> Move {
        match self.choices {
            Choices::None => unreachable!("there is no move to pick"),
            Choices::Roll => Move::Roll(Die::ALL[n as usize]),
            Choices::Hunters { must_pass: true, .. } if n + 1 == self.len() => Move::Pass,
            Choices::Hunters { choices, .. } => {
                let (hunter, n) = locate(choices.map(u32::count_ones), n);
                self.hunter_move(hunter, cpu.nth_bit(choices[hunter].into(), n))
            }
            Choices::Predators { choices } => self.predator_move(cpu.nth_bit(choices, n)),
        }
    }

    fn contains(&self, mv: Move) -> bool {
        let few = match mv {
            Move::Roll(_) => return matches!(self.choices, Choices::Roll),
            Move::Pass => return matches!(self.choices, Choices::Hunters { must_pass: true, .. }),
            Move::March { from, .. } | Move::Shot { from, .. } | Move::Predator { from, .. } => {
                self.at(from)
            }
        };
        let mut is_there = false;
        few.for_each(|other| is_there |= other == mv);
        is_there
    }

    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(Move)) {
        match self.choices {
            Choices::None => {}
            Choices::Roll => {
                for die in Die::ALL {
                    visit(Move::Roll(die));
                }
            }
            Choices::Hunters { choices, must_pass } => {
                if must_pass {
                    visit(Move::Pass);
                }
                for (hunter, choices) in choices.into_iter().enumerate() {
                    for bit in Bits(choices.into()) {
                        visit(self.hunter_move(hunter, bit));
                    }
                }
            }
            Choices::Predators { choices } => {
                for bit in Bits(choices) {
                    visit(self.predator_move(bit));
                }
            }
        }
    }
}
