//! A short cut for a defender who flies.
//!
//! The flights of a man lead to the same families wherever he has come from. So they are worked out
//! once for the men that he leaves on the board. He may land anywhere but where he stood, and for
//! that it is enough to know whether none, one or more of the landings hold.

use alloc::vec;
use alloc::vec::Vec;

use super::defend::{Moved, Step};
use super::family::Family;
use super::layer::Layout;
use super::overlay::Overlay;
use super::stage::Stage;
use super::vector::Vector;
use super::workbench::{Workbench, emptied};
use crate::error::Error;
use crate::mill::point_sets::Points;
use crate::tables::mill::numbering::Rows;
use crate::tables::mill::rulebook::{Rulebook, Side, each};
use crate::tables::parallel;
use crate::tables::progress::Progress;

/// The landings that complete no mill, for some families of one man fewer.
pub(super) struct Landings {
    rows: Rows,
    all: Vec<Option<InTheAir>>,
}

struct InTheAir {
    /// Only its row with no bar.
    family: Family,
    /// Where one landing holds, and where two do.
    holds: [Vec<Vector>; 2],
}

/// The men whose flights can take the short cut. A man from a mill would leave a bar behind.
pub(super) fn loose(book: &Rulebook, men: Points) -> Points {
    men & !book.in_mills(men)
}

/// For each loose man, the family that he leaves and the symmetry that takes the board there.
fn take_offs(book: &Rulebook, rows: &Rows, men: Points) -> impl Iterator<Item = (usize, usize)> {
    each(loose(book, men)).map(move |man| rows.find(book, Side::unbarred(men ^ 1 << man)))
}

impl Landings {
    /// Those that the defender needs with each of the `wanted` sets of men, if they fly.
    pub fn of(
        book: &Rulebook,
        layout: &Layout,
        wanted: impl Iterator<Item = Points>,
        moved: &[Moved<'_>],
        progress: &Progress,
    ) -> Result<Option<Self>, Error> {
        if !book.flies(layout.stage.men) {
            return Ok(None);
        }
        let stage = Stage::moving(layout.stage.men - 1);
        let rows = Rows::new(book, stage.men, &book.bars()[..1]);
        let mut is_needed = vec![false; rows.sides().len()];
        for (family, _) in wanted.flat_map(|men| take_offs(book, &rows, men)) {
            is_needed[family] = true;
        }
        let (all, bench) = (rows.sides().iter().zip(is_needed), || Workbench::new(book, stage));
        let all = parallel::map(all, bench, |bench, (side, is_needed)| {
            progress.go_on()?;
            Ok(is_needed.then(|| {
                let family = Family::new(book, stage, side.men, layout.starts.is_some());
                let steps = Step::all(book, side.men, 1, &layout.rows, moved);
                InTheAir::new(bench, family, &steps, moved)
            }))
        })?;
        Ok(Some(Self { rows, all }))
    }

    /// Fills the empty row with no bar, for the flights of [`loose`] men that complete no mill.
    pub fn fly(&self, own: &Moved<'_>, overlay: &mut Overlay<'_>, holds: &mut [Vector]) {
        let mut add = |count: usize, holds: &mut [Vector]| {
            for (family, symmetry) in take_offs(overlay.book, &self.rows, own.family.men()) {
                if let Some(air) = &self.all[family] {
                    let source = (&air.family.rows[0], &air.holds[count][..], symmetry);
                    overlay.add_row(source, &own.family.rows[0], holds);
                }
            }
        };
        add(0, holds);
        holds.iter_mut().zip(&*own.plain).for_each(|(it, &by_staying)| *it = *it & !by_staying);
        add(1, holds);
    }
}

impl InTheAir {
    /// `steps` are the placements of a man beside those of the `family`.
    fn new(
        bench: &mut Workbench<'_>,
        mut family: Family,
        steps: &[Step],
        moved: &[Moved<'_>],
    ) -> Self {
        family.keep_unbarred();
        let [mut once, mut twice] = [(); 2].map(|()| vec![Vector::NONE; family.len]);
        for step in steps.iter().filter(|step| !step.closes_mill) {
            let holds = emptied(&mut bench.falls, family.len);
            step.add_to(&family.rows[0], moved, &mut bench.overlay, holds);
            for ((once, twice), &holds) in once.iter_mut().zip(&mut twice).zip(&*holds) {
                *twice |= *once & holds;
                *once |= holds;
            }
        }
        Self { family, holds: [once, twice] }
    }
}
