//! Solving the stages of the whole game, from its end back to its start.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::fallen::Fallen;
use super::rounds::Rounds;
use super::stage::{Layer, Stage};
use super::turns::{Moved, Replies, Workbench, steps};
use super::vector::Vector;
use crate::error::Error;
use crate::tables::memory::allocate;
use crate::tables::mill::numbering::Rows;
use crate::tables::mill::rulebook::Rulebook;
use crate::tables::parallel;
use crate::tables::progress::Progress;

/// Solves a stage with empty hands. Each row passes its news on at once, which saves rounds.
pub(in crate::tables::mill) fn solve_moving(
    book: &Rulebook,
    stage: Stage,
    rows: Arc<Rows>,
    smaller: Option<Layer>,
    progress: &Progress,
) -> Result<Layer, Error> {
    let mut rounds = Rounds::new(book, stage, &rows, progress)?;
    rounds.lead_to(smaller.as_ref())?;
    drop(smaller);

    let mut bits = allocate::<Vector>(rows.sides().len() * stage.row_len())?;
    rounds.for_each(&mut bits, &|bench, row, own| {
        stage.hold_everywhere(book, own);
        rounds.attack(bench, row, own, &Fallen::Many);
        rounds.remove(bench, row, &Fallen::Many);
    })?;
    for round in (0..).take_while(|_| rounds.has_doubts()) {
        progress.round(round);
        rounds.for_each(&mut bits, &|bench, row, own| {
            let fallen = rounds.defend(bench, row, own);
            let broken = rounds.attack(bench, row, own, &fallen);
            rounds.remove(bench, row, &broken);
        })?;
    }
    Ok(Layer { stage, rows, bits })
}

/// Solves a stage in which the defender places a man. No position comes back, so each row is worked
/// out once, from the `next` stage and from the `smaller` one of that.
///
/// `placed` has the defender's sides after the placement.
pub(in crate::tables::mill) fn solve_placing(
    book: &Rulebook,
    stage: Stage,
    [rows, placed]: [Arc<Rows>; 2],
    (next, smaller): (&Layer, Option<Layer>),
    progress: &Progress,
) -> Result<Layer, Error> {
    let bench = || Workbench::new(book, stage.men);
    let moved: Vec<Moved> = parallel::map(placed.sides().iter(), bench, |bench, &side| {
        progress.go_on()?;
        let plain = next.row(next.rows.find(book, side).0);
        let after_mill = bench.after_losing_a_man(side, next.stage, smaller.as_ref());
        let replies =
            Replies { men: side.men, stage: next.stage, plain, after_mill: after_mill.as_deref() };
        let mut moved = Moved::default();
        bench.attack(&replies, stage.attacker_hand, &mut moved);
        if book.in_mills(side.men) != 0 {
            bench.remove(side.men, Stage { men: next.stage.men, ..stage }, &mut moved);
        }
        Ok(moved)
    })?;
    drop(smaller);

    let mut bits = allocate::<Vector>(rows.sides().len() * stage.row_len())?;
    let all = bits.chunks_mut(stage.row_len()).zip(rows.sides());
    parallel::for_each(all, bench, |bench, (own, &side)| {
        let steps = steps(book, side, stage.hand, &placed);
        bench.defend(side, stage, &steps, |row| &moved[row], own);
        progress.go_on()
    })?;
    Ok(Layer { stage, rows, bits })
}
