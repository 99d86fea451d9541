//! Sheepfold's move generator.

use super::board::{Point, Points, SHEEP_STEPS, each, stepping};
use super::position::Due;
use super::{MissedJump, Move, Position};
use crate::bits::cpu::Cpu;
use crate::bits::locate;
use crate::traits::Masks;

#[derive(Clone, Copy)]
pub(crate) enum LegalMoves {
    None,
    /// For each of [`SHEEP_STEPS`], the sheep that can take it.
    Sheep([Points; 5]),
    /// Each wolf's goals: a neighbour is a step, and any other point a jump.
    Wolves {
        from: [Point; 2],
        goals: [Points; 2],
    },
    Chain {
        wolf: Point,
        landings: Points,
        may_stop: bool,
    },
    Return(Points),
}

impl LegalMoves {
    /// The moves that the board leaves open, as if nothing had ended the game.
    #[inline(always)]
    pub fn open_to(position: &Position) -> Self {
        let empty = position.empty();
        let may_miss = position.options.missed_jump == MissedJump::Huff;
        match position.due {
            Due::SheepTurn => {
                // Not `map`, which the compiler leaves as a call.
                let mut movers = [0; 5];
                for (sheep, step) in movers.iter_mut().zip(SHEEP_STEPS) {
                    *sheep = stepping(position.sheep, step, empty);
                }
                Self::Sheep(movers)
            }
            Due::WolvesTurn => {
                let from = position.pack();
                let jumps = [position.jumps(from[0]), position.jumps(from[1])];
                let open = if may_miss || jumps == [0, 0] { empty } else { 0 };
                let goals = [0, 1].map(|wolf| jumps[wolf] | (from[wolf].neighbours() & open));
                Self::Wolves { from, goals }
            }
            Due::Chain(wolf) => {
                Self::Chain { wolf, landings: position.jumps(wolf), may_stop: may_miss }
            }
            Due::Return => Self::Return(empty),
        }
    }

    #[inline(always)]
    pub fn jumps(self) -> Self {
        match self {
            Self::Wolves { from, goals } => {
                Self::Wolves { from, goals: [0, 1].map(|it| goals[it] & !from[it].neighbours()) }
            }
            Self::Chain { wolf, landings, .. } => Self::Chain { wolf, landings, may_stop: false },
            Self::None | Self::Sheep(_) | Self::Return(_) => Self::None,
        }
    }

    #[inline(always)]
    pub fn at(self, point: Point) -> Self {
        match self {
            Self::Sheep(movers) => Self::Sheep(movers.map(|sheep| sheep & point.bit())),
            Self::Wolves { from, goals } => Self::Wolves {
                from,
                goals: [0, 1].map(|it| goals[it] * u64::from(from[it] == point)),
            },
            Self::Chain { wolf, .. } if wolf == point => self.jumps(),
            Self::Return(points) if points & point.bit() != 0 => Self::Return(point.bit()),
            Self::None | Self::Chain { .. } | Self::Return(_) => Self::None,
        }
    }
}

#[inline(always)]
fn wolf_move(from: Point, to: Point) -> Move {
    if from.neighbours() & to.bit() != 0 {
        Move::Step { from, to }
    } else {
        Move::Jump { from, to }
    }
}

impl Masks<Move> for LegalMoves {
    #[inline(always)]
    fn len(&self) -> u32 {
        match *self {
            Self::None => 0,
            Self::Sheep(movers) => movers.iter().map(|sheep| sheep.count_ones()).sum(),
            Self::Wolves { goals, .. } => goals[0].count_ones() + goals[1].count_ones(),
            Self::Chain { landings, may_stop, .. } => landings.count_ones() + u32::from(may_stop),
            Self::Return(points) => points.count_ones(),
        }
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        match *self {
            Self::None => true,
            Self::Sheep(movers) => movers.iter().fold(0, |all, sheep| all | sheep) == 0,
            Self::Wolves { goals, .. } => goals == [0; 2],
            Self::Chain { .. } | Self::Return(_) => false,
        }
    }

    #[inline(always)]
    fn nth(&self, n: u32, cpu: impl Cpu) -> Move {
        let nth = |points, n| Point::at(cpu.nth_bit(points, n));
        match *self {
            Self::None => unreachable!("there is no move to pick"),
            Self::Sheep(movers) => {
                let (step, n) = locate(movers.map(u64::count_ones), n);
                let from = cpu.nth_bit(movers[step], n);
                let to = from.wrapping_add_signed(SHEEP_STEPS[step]);
                Move::Step { from: Point::at(from), to: Point::at(to) }
            }
            Self::Wolves { from, goals } => {
                let (wolf, n) = locate(goals.map(u64::count_ones), n);
                wolf_move(from[wolf], nth(goals[wolf], n))
            }
            Self::Chain { landings, .. } if n == landings.count_ones() => Move::Stop,
            Self::Chain { wolf, landings, .. } => Move::Jump { from: wolf, to: nth(landings, n) },
            Self::Return(points) => Move::Return(nth(points, n)),
        }
    }

    #[inline(always)]
    fn contains(&self, mv: Move) -> bool {
        match (*self, mv) {
            (Self::Sheep(movers), Move::Step { from, to }) => {
                let step = to.index() as i32 - from.index() as i32;
                SHEEP_STEPS
                    .iter()
                    .zip(movers)
                    .any(|(&it, sheep)| it == step && sheep & from.bit() != 0)
            }
            (
                Self::Wolves { from: wolves, goals },
                Move::Step { from, to } | Move::Jump { from, to },
            ) => {
                let reaches = |wolf: usize| wolves[wolf] == from && goals[wolf] & to.bit() != 0;
                (reaches(0) || reaches(1)) && wolf_move(from, to) == mv
            }
            (Self::Chain { wolf, landings, .. }, Move::Jump { from, to }) => {
                from == wolf && landings & to.bit() != 0
            }
            (Self::Chain { may_stop, .. }, Move::Stop) => may_stop,
            (Self::Return(points), Move::Return(point)) => points & point.bit() != 0,
            _ => false,
        }
    }

    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(Move)) {
        match *self {
            Self::None => {}
            Self::Sheep(movers) => {
                for from in each(movers.iter().fold(0, |all, sheep| all | sheep)) {
                    let steps = movers.iter().zip(SHEEP_STEPS);
                    let goals = steps.fold(0, |goals, (sheep, step)| {
                        goals | (sheep & from.bit()).rotate_left(step as u32)
                    });
                    for to in each(goals) {
                        visit(Move::Step { from, to });
                    }
                }
            }
            Self::Wolves { from, goals } => {
                for (from, goals) in from.into_iter().zip(goals) {
                    for to in each(goals) {
                        visit(wolf_move(from, to));
                    }
                }
            }
            Self::Chain { wolf, landings, may_stop } => {
                for to in each(landings) {
                    visit(Move::Jump { from: wolf, to });
                }
                if may_stop {
                    visit(Move::Stop);
                }
            }
            Self::Return(points) => {
                for point in each(points) {
                    visit(Move::Return(point));
                }
            }
        }
    }
}
