//! What a build will take, and whether the machine has it.

use std::path::Path;

use super::file::cannot_read;
use super::memory::{free_memory, reserve};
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
    /// For a build that works in this much memory, and makes this many bytes of tables.
    pub(super) fn of((working, packed): (u64, u64), on_disk: bool) -> Self {
        let (in_memory, disk) = if on_disk { (0, packed) } else { (packed, 0) };
        Self { memory: OVERHEAD + working + in_memory, disk }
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
