//! Solving a stage in which the defender places a man. No position comes back, so each family is
//! worked out once.

use alloc::vec::Vec;

use super::breakthrough::{Kind, Turns};
use super::defend::{Moved, Step};
use super::fallen::Fallen;
use super::family::Family;
use super::layer::{Layer, Layout};
use super::stage::Stage;
use super::vector::Vector;
use super::workbench::Workbench;
use crate::error::Error;
use crate::tables::memory::allocate;
use crate::tables::mill::rulebook::Rulebook;
use crate::tables::parallel;
use crate::tables::progress::Progress;

/// Solves a stage from the `next` one, and from the `smaller` one of that.
pub(in crate::tables::mill) fn solve_placing(
    book: &Rulebook,
    layout: Layout,
    (next, smaller): (&Layer, Option<Layer>),
    progress: &Progress,
) -> Result<Layer, Error> {
    let (stage, rows) = (layout.stage, &next.layout.rows);
    let placed = Stage { men: stage.men + 1, ..stage };
    let families = Layout { stage: placed, starts: None, ..next.layout.clone() }.families(book);
    let mut room = allocate(families.iter().map(|it| Moved::room(book, it)).sum())?;
    let mut moved = Moved::all(book, &families, &mut room);
    let bench = || Workbench::new(book, stage);
    parallel::for_each(moved.iter_mut().enumerate(), bench, |bench, (number, moved)| {
        let has_moved = stage.attacker_hand == 0 && next.layout.starts.is_some();
        let mut family = Family::new(book, next.layout.stage, moved.family.men(), has_moved);
        // The defender has not moved yet, and so is under no bar.
        family.keep_unbarred();
        let (plain, after_mill) =
            (next.family(number), bench.after_losing_a_man(&family, smaller.as_ref()));
        let kind = if stage.attacker_hand > 0 { Kind::Placements } else { Kind::SlidesAndFlights };
        let closing = Turns::closing(&family, after_mill.as_deref().unwrap_or(plain), kind);
        moved.hold_everywhere();
        for turns in [Turns::quiet(&family, plain, kind), closing] {
            bench.attack(moved.family, turns);
            Fallen::by_clearing(moved.family, stage, &mut bench.falls, moved.plain);
        }
        if !moved.with_removal.is_empty() {
            bench.remove(moved.family, moved.plain);
            Fallen::by_clearing(moved.family, stage, &mut bench.falls, moved.with_removal);
        }
        progress.go_on()
    })?;
    drop(smaller);

    let mut bits: Vec<Vector> = allocate(layout.len())?;
    parallel::for_each(
        bits.chunks_mut(stage.main_len()).enumerate(),
        bench,
        |bench, (it, own)| {
            let family = layout.family(book, it);
            let steps = Step::all(book, family.men(), stage.hand, rows, &moved);
            bench.defend(&family, &steps, &moved, None);
            family.hold_everywhere(own);
            Fallen::by_clearing(&family, stage, &mut bench.falls, own);
            progress.go_on()
        },
    )?;
    Ok(Layer { layout, bits })
}
