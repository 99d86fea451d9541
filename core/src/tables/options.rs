//! Settings for long work on tables.

use std::path::PathBuf;

use crate::values::CancelToken;

/// Settings for building and verifying [`Tables`](crate::Tables). Start from `default()` and set
/// fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TablesOptions {
    /// Builds the endgames with at most this many men a side, 3 to 12, or in Sheepfold with at most
    /// this many sheep, 11 to 20. Without it, the whole game is solved.
    pub up_to: Option<u8>,
    /// Where the tables are kept. Without it they live in memory.
    pub folder: Option<PathBuf>,
    /// The threads to work on, 1 to 1024. Without it, one for each core.
    pub threads: Option<usize>,
    /// Makes the call fail with [`Error::Cancelled`]. The parts that are finished stay in the folder.
    pub cancel: CancelToken,
}
