//! What a build will take, and whether the machine has it.

use std::path::Path;

use super::endgame::{Distance, Flights};
use super::file::cannot_read;
use super::memory::{free_memory, reserve};
use super::numbering::{Numbering, Rows, choose};
use super::part::Part;
use super::rulebook::{ALL, POINTS, Rulebook};
use super::whole::{Stage, Vector};
use crate::error::Error;
use crate::language::TablesFault;

/// What is left of a build will need about this much, in bytes. See [`Tables::sizes`].
///
/// [`Tables::sizes`]: crate::Tables::sizes
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableSizes {
    /// The most memory at any one time.
    pub memory: u64,
    /// The new files. It is 0 when nothing is left to build, or with no folder.
    pub disk: u64,
}

/// The threads, the numberings and the like.
const OVERHEAD: u64 = 50_000_000;

impl TableSizes {
    /// For a build that has yet to make the `missing` parts of its `plan`.
    pub(super) fn of(book: &Rulebook, plan: &[Part], missing: &[Part], on_disk: bool) -> Self {
        let Some(working) = missing.iter().map(|part| part.working_memory(book)).max() else {
            return Self::default();
        };
        // Endgames stay loaded, as the larger ones look into the smaller.
        let endgames = plan.iter().filter(|part| matches!(part, Part::Endgame(..)));
        let memory = OVERHEAD + working + endgames.map(|part| part.bytes(book)).sum::<u64>();
        let packed = missing.iter().map(|part| part.packed_bytes(book)).sum();
        if on_disk {
            Self { memory, disk: packed }
        } else {
            Self { memory: memory + packed, disk: 0 }
        }
    }

    pub(super) fn check(self, folder: Option<&Path>) -> Result<(), Error> {
        // The folder itself may not be there yet.
        let existing = folder.and_then(|folder| folder.ancestors().find(|path| path.exists()));
        let disk =
            existing.map(|path| fs4::available_space(path).map_err(|why| cannot_read(path, why)));
        self.fit(free_memory(), disk.transpose()?)?;
        // Where the system does not say what is free, or limits the process, it refuses this.
        reserve::<u8>(usize::try_from(self.memory).unwrap_or(usize::MAX)).map(|room| {
            core::hint::black_box(room);
        })
    }

    pub(super) fn fit(self, memory: Option<u64>, disk: Option<u64>) -> Result<(), Error> {
        match (memory, disk) {
            (Some(free), _) if free < self.memory => {
                Err(TablesFault::Memory { need: self.memory, free: Some(free) }.into())
            }
            (_, Some(free)) if free < self.disk => {
                Err(TablesFault::Disk { need: self.disk, free }.into())
            }
            _ => Ok(()),
        }
    }
}

/// Estimates, each a little above what was measured for the presets.
impl Part {
    /// The table, unpacked.
    fn bytes(self, book: &Rulebook) -> u64 {
        match self {
            Self::Endgame(mover, waiter) => {
                let sides = Numbering::new(mover, ALL, book.bars()).len() as u64;
                let sets = |points: usize| u64::from(choose(points as u32, mover.into()));
                let columns = sides * sets(POINTS - usize::from(waiter)) / sets(POINTS);
                Rows::estimate(waiter, book.bars()) * columns * size_of::<Distance>() as u64
            }
            Self::Whole(stage) => {
                let row = stage.row_len() * size_of::<Vector>();
                Rows::estimate(stage.men, stage.bars(book)) * row as u64
            }
        }
    }

    fn packed_bytes(self, book: &Rulebook) -> u64 {
        self.bytes(book) * 2 / 5
    }

    /// What solving it takes beside the endgames.
    fn working_memory(self, book: &Rulebook) -> u64 {
        let bytes = |stage: Option<Stage>| stage.map_or(0, |stage| Self::Whole(stage).bytes(book));
        match self {
            // The counts of open turns and the news, and then the packed blocks.
            Self::Endgame(mover, waiter) if mover == waiter => {
                self.bytes(book) + flight_bytes(book, mover, waiter)
            }
            Self::Endgame(mover, waiter) => {
                let flights = flight_bytes(book, mover, waiter) + flight_bytes(book, waiter, mover);
                2 * self.bytes(book) + flights
            }
            // The table, the rows after the attacker's mill, and up to two after the defender's move.
            Self::Whole(stage) if stage.hand == 0 => 4 * self.bytes(book),
            Self::Whole(stage) => {
                let (next, placed) = (stage.next(), Stage { hand: 1, ..stage.next() });
                bytes(Some(next)) + bytes(next.smaller()) + 3 * bytes(Some(placed))
            }
        }
    }

    /// The time that it takes, in no particular unit.
    pub(super) fn effort(self, book: &Rulebook) -> u64 {
        let weight = match self {
            Self::Endgame(mover, _) if book.flies(mover) => 40,
            Self::Endgame(..) => 30,
            Self::Whole(Stage { hand: 0, men, .. }) if book.flies(men) => 60,
            Self::Whole(Stage { hand: 0, .. }) => 25,
            Self::Whole(_) => 1,
        };
        weight * self.bytes(book).div_ceil(1000)
    }
}

/// What an endgame's solver keeps of the mover's flights.
fn flight_bytes(book: &Rulebook, mover: u8, waiter: u8) -> u64 {
    let in_a_row = if book.flies(mover) { Flights::bytes(mover, waiter) } else { 0 };
    Rows::estimate(waiter, book.bars()) * in_a_row
}
