//! Solving the stages of the whole game, from its end back to its start.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{PoisonError, RwLock};

use rayon::prelude::*;

use super::stage::{Layer, Stage};
use super::turns::{Moved, Replies, Workbench, steps};
use super::vector::Vector;
use crate::error::Error;
use crate::tables::memory::allocate;
use crate::tables::mill::numbering::Rows;
use crate::tables::mill::rulebook::Rulebook;
use crate::tables::progress::Progress;

/// Solves a stage with empty hands, in which play can go round in circles.
///
/// The defender is first taken to hold everywhere. A row is then worked out anew whenever one that
/// it leads to has changed. Bits are only ever cleared, so this ends, and in any order of visits it
/// ends with the same table: all that the attacker cannot force.
pub(in crate::tables::mill) fn solve_moving(
    book: &Rulebook,
    stage: Stage,
    rows: Arc<Rows>,
    smaller: Option<Layer>,
    progress: &Progress,
) -> Result<Layer, Error> {
    let sides = rows.sides();
    let bench = || Workbench::new(book, stage.men);
    let after_mill: Vec<Option<Vec<Vector>>> = (sides.par_iter())
        .map_init(bench, |bench, &side| {
            progress.go_on().map(|()| bench.after_losing_a_man(side, stage, smaller.as_ref()))
        })
        .collect::<Result<_, _>>()?;
    drop(smaller);

    let mut comes_from = vec![Vec::new(); sides.len()];
    for (row, &side) in sides.iter().enumerate() {
        progress.go_on()?;
        steps(book, side, 0, &rows).iter().for_each(|step| comes_from[step.row].push(row as u32));
    }

    let mut bits = allocate::<Vector>(sides.len() * stage.row_len())?;
    let moved: Vec<RwLock<Moved>> = sides.iter().map(|_| RwLock::default()).collect();
    let attack = |bench: &mut Workbench<'_>, row: usize, plain: &[Vector]| {
        let replies =
            Replies { men: sides[row].men, stage, plain, after_mill: after_mill[row].as_deref() };
        bench.attack(&replies, 0, &mut moved[row].write().unwrap_or_else(PoisonError::into_inner))
    };
    (bits.par_chunks_mut(stage.row_len()).enumerate()).try_for_each_init(
        bench,
        |bench, (row, own)| {
            own.fill(Vector::ALL);
            attack(bench, row, own);
            // Some bits are always set, as the attacker may be beaten. So the first visit is a change.
            own.fill(Vector::NONE);
            progress.go_on()
        },
    )?;

    let is_stale: Vec<AtomicBool> = sides.iter().map(|_| true.into()).collect();
    let mut round = 0;
    while is_stale.iter().any(|flag| flag.load(SeqCst)) {
        progress.round(round);
        let all = bits.par_chunks_mut(stage.row_len()).enumerate();
        all.try_for_each_init(bench, |bench, (row, own)| {
            if is_stale[row].swap(false, SeqCst) {
                let steps = steps(book, sides[row], 0, &rows);
                let read = |row: usize| moved[row].read().unwrap_or_else(PoisonError::into_inner);
                let has_changed = bench.defend(sides[row], stage, &steps, read, own);
                if has_changed && attack(bench, row, own) {
                    comes_from[row]
                        .iter()
                        .for_each(|&row| is_stale[row as usize].store(true, SeqCst));
                }
            }
            progress.go_on()
        })?;
        round += 1;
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
    (next, smaller): (Layer, Option<Layer>),
    progress: &Progress,
) -> Result<Layer, Error> {
    let bench = || Workbench::new(book, stage.men);
    let moved: Vec<Moved> = (placed.sides().par_iter())
        .map_init(bench, |bench, &side| {
            progress.go_on()?;
            let plain = next.row(next.rows.find(book, side).0);
            let after_mill = bench.after_losing_a_man(side, next.stage, smaller.as_ref());
            let replies = Replies {
                men: side.men,
                stage: next.stage,
                plain,
                after_mill: after_mill.as_deref(),
            };
            let mut moved = Moved::default();
            bench.attack(&replies, stage.attacker_hand, &mut moved);
            Ok(moved)
        })
        .collect::<Result<_, Error>>()?;
    drop((next, smaller));

    let mut bits = allocate::<Vector>(rows.sides().len() * stage.row_len())?;
    let all = bits.par_chunks_mut(stage.row_len()).zip(rows.sides());
    all.try_for_each_init(bench, |bench, (own, &side)| {
        let steps = steps(book, side, stage.hand, &placed);
        bench.defend(side, stage, &steps, |row| &moved[row], own);
        progress.go_on()
    })?;
    Ok(Layer { stage, rows, bits })
}
