//! How long a defender who falls can put off the next removal, or the end.
//!
//! A winner who took any winning move might go round in circles. So a solved stage is solved once
//! more, in rounds of one turn for each player, with the value of every removal known beforehand.
//! The round in which a position falls is its *delay*, and the winner can always lower it.
//!
//! A few wins are *late*: now or after some removal, they take so many quiet turns that the usual
//! limit draws the game. The rounds up to `rounds_in_time` count no removal that leads to one of
//! those, and the later rounds count all. So the late wins are those with a greater delay.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use core::{iter, mem};

use super::arrangements::Arrangements;
use super::fallen::Fallen;
use super::rounds::Rounds;
use super::stage::Layer;
use super::turns::{Moved, Workbench, steps};
use super::vector::Vector;
use crate::error::Error;
use crate::tables::cell::Cell;
use crate::tables::memory::allocate;
use crate::tables::mill::rulebook::{ALL, Rulebook};
use crate::tables::progress::Progress;

/// The binary digits of a delay.
const DIGITS: usize = u8::BITS as usize;

/// The vectors of a stage whose delays fill one block. It has them digit after digit.
const RUN: usize = Vector::PER_BLOCK / DIGITS;

/// The wins of the attacker that a table counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tables::mill) enum Wins {
    All,
    InTime,
}

/// The delays of a stage. They are 0 where the defender holds, and where no move is left.
pub(in crate::tables::mill) struct Delays {
    rows: Vec<Row>,
    row_len: usize,
}

#[derive(Default)]
struct Row {
    /// A row of bits for each digit. Most of the higher ones stay empty, and take no memory.
    digits: [Vec<Vector>; DIGITS],
    /// In the current round.
    fallen: Fallen,
}

/// The layout of the table.
impl Delays {
    /// Its length, for a stage of so many vectors.
    pub fn len(vectors: usize) -> usize {
        vectors.next_multiple_of(RUN) * DIGITS
    }

    pub fn cells(&self, wanted: Range<usize>) -> Vec<Vector> {
        let cell = |index: usize| {
            let vector = index / Vector::PER_BLOCK * RUN + index % RUN;
            let row = self.rows.get(vector / self.row_len)?;
            row.digits[index / RUN % DIGITS].get(vector % self.row_len).copied()
        };
        wanted.map(|index| cell(index).unwrap_or_default()).collect()
    }

    /// The block with the delays of a vector of the stage.
    pub fn block_of(vector: usize) -> usize {
        vector / RUN
    }

    /// The delay of a bit of that vector.
    pub fn read(block: &[Vector], vector: usize, bit: usize) -> u8 {
        (0..DIGITS).map(|digit| u8::from(block[digit * RUN + vector % RUN].bit(bit)) << digit).sum()
    }
}

/// Finds the delays of a `solved` stage with empty hands, and its late wins. `smaller` loads the
/// stage with a man fewer, unless a removal ends the game.
pub(in crate::tables::mill) fn solve_delays(
    book: &Rulebook,
    solved: &Layer,
    smaller: &dyn Fn(Wins) -> Result<Option<Layer>, Error>,
    progress: &Progress,
) -> Result<(Delays, Vec<u32>), Error> {
    let (stage, sides) = (solved.stage, solved.rows.sides());
    let mut solver = Solver {
        book,
        solved,
        rounds: Rounds::new(book, stage, &solved.rows, progress)?,
        bits: allocate(solved.bits.len())?,
        rows: iter::repeat_with(Row::default).take(sides.len()).collect(),
    };
    solver.count_all_removals(smaller(Wins::All)?.as_ref())?;
    solver.rounds.lead_to(smaller(Wins::InTime)?.as_ref())?;
    // The defender's own removals stay in the stage, so its late wins depend on each other. Each
    // pass gets them right for one more man of the attacker.
    for pass in 0.. {
        solver.start()?;
        for round in 1..=book.rounds_in_time {
            progress.round(pass * u64::from(book.rounds_in_time) + u64::from(round));
            solver.round(round)?;
        }
        if !solver.count_removals_in_time()? {
            break;
        }
    }

    let late = solved.differences(&solver.bits);
    if !late.is_empty() {
        solver.count_all_removals(smaller(Wins::All)?.as_ref())?;
        solver.rounds.for_each(&mut solver.bits, &|bench, row, own| {
            solver.rounds.attack(bench, row, own, &Fallen::Many);
            *solver.rounds.doubts(row) = Fallen::Many;
        })?;
        let mut round = book.rounds_in_time;
        while solver.rounds.has_doubts() {
            round = round.saturating_add(1);
            solver.round(round)?;
        }
    }
    debug_assert!(solver.bits == solved.bits);
    Ok((Delays { rows: solver.rows, row_len: stage.row_len() }, late))
}

struct Solver<'a> {
    book: &'a Rulebook,
    solved: &'a Layer,
    rounds: Rounds<'a>,
    /// Where the defender has held so far.
    bits: Vec<Vector>,
    rows: Vec<Row>,
}

impl Solver<'_> {
    /// Gives the removals of both players the values that they have with no quiet limit.
    fn count_all_removals(&mut self, smaller: Option<&Layer>) -> Result<(), Error> {
        self.rounds.lead_to(smaller)?;
        self.rounds.for_each(&mut self.rows, &|bench, row, _| {
            if self.book.in_mills(self.solved.rows.sides()[row].men) != 0 {
                let plain = mem::take(&mut self.rounds.moved(row).plain);
                self.rounds.attack(bench, row, self.solved.row(row), &Fallen::Many);
                self.rounds.remove(bench, row, &Fallen::Many);
                self.rounds.moved(row).plain = plain;
            }
        })
    }

    /// Lets a removal by the defender hold unless the attacker has broken through by now. Says
    /// whether that changes any.
    fn count_removals_in_time(&mut self) -> Result<bool, Error> {
        let has_changed = AtomicBool::new(false);
        self.rounds.for_each(&mut self.rows, &|bench, row, _| {
            let before = self.rounds.moved(row).with_removal.clone();
            self.rounds.remove(bench, row, &Fallen::Many);
            has_changed.fetch_or(before != self.rounds.moved(row).with_removal, Relaxed);
        })?;
        Ok(has_changed.into_inner())
    }

    /// Round 0, in which only a defender who cannot move falls.
    fn start(&mut self) -> Result<(), Error> {
        let Layer { stage, rows, .. } = self.solved;
        let holds = vec![Vector::ALL; stage.row_len()];
        let anywhere = Moved { plain: holds.clone(), with_removal: holds };
        self.rows.fill_with(Row::default);
        self.rounds.for_each(&mut self.bits, &|bench, row, own| {
            let side = rows.sides()[row];
            bench.defend(side, *stage, &steps(self.book, side, 0, rows), |_| &anywhere, own);
            self.rounds.attack(bench, row, own, &Fallen::Many);
            *self.rounds.doubts(row) = Fallen::Many;
        })
    }

    /// All rows defend before any attacks, so no news travels further than one round.
    fn round(&mut self, round: u8) -> Result<(), Error> {
        let Self { solved, rounds, bits, rows, .. } = self;
        let mut all: Vec<_> = bits.chunks_mut(solved.stage.row_len()).zip(rows).collect();
        rounds.for_each(&mut all, &|bench, number, share| {
            let (own, row) = &mut share[0];
            row.fallen = rounds.defend(bench, number, own);
            row.note(round, bench, solved, number);
        })?;
        rounds.for_each(&mut all, &|bench, number, share| {
            let (own, row) = &mut share[0];
            rounds.attack(bench, number, own, &mem::take(&mut row.fallen));
        })
    }
}

impl Row {
    /// Gives what has just fallen in the row with this `number` its delay.
    fn note(&mut self, delay: u8, bench: &Workbench<'_>, solved: &Layer, number: usize) {
        let all = Arrangements::on(ALL ^ solved.rows.sides()[number].men);
        for (digit, bits) in self.digits.iter_mut().enumerate() {
            if delay >> digit & 1 == 0 || self.fallen.is_empty() {
                continue;
            }
            if bits.is_empty() {
                *bits = vec![Vector::NONE; solved.stage.row_len()];
            }
            match &self.fallen {
                Fallen::Many => bench.add_fallen(solved.stage, bits),
                Fallen::Few(few) => {
                    for &men in few {
                        all.set(bits, men, true);
                    }
                }
            }
        }
    }
}
