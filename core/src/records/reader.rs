//! Files of many games.

use alloc::string::ToString;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use std::io::{self, Read};
use std::sync::OnceLock;

use super::parse::ReadOptions;
use super::read::Games;
use super::record::Record;
use crate::dynamic::Game;
use crate::error::Error;

/// Reads one game at a time, in memory that does not grow with the file.
///
/// Each game gives a [`Record`] or an error, and a bad game does not hide the later ones. Only
/// [`Error::Io`] ends the reading early. The forms and `spec` are those of [`Record::parse`], and
/// this call fails only if `spec` is wrong. The reader need not be buffered.
///
/// ```
/// let file = "1. d2 d6 *\n1. d2 d2 *\n1. f4 0-1\n".as_bytes();
/// let records: Vec<_> = deskovky::read_records(file, Some("mill"))?.collect();
/// assert!(matches!(records[..], [Ok(_), Err(_), Ok(_)]));
/// # Ok::<(), deskovky::Error>(())
/// ```
pub fn read_records<R: Read>(reader: R, spec: Option<&str>) -> Result<Records<R>, Error> {
    read_records_with(reader, &ReadOptions { spec, encoding: None })
}

/// Like [`read_records`], and can name the encoding too.
pub fn read_records_with<R: Read>(
    reader: R,
    options: &ReadOptions<'_>,
) -> Result<Records<R>, Error> {
    let (asked, decoder) = options.checked()?;
    let failure = Arc::default();
    let chunks = Chunks { reader, buffer: alloc::vec![0; CHUNK], failure: Arc::clone(&failure) };
    Ok(Records { games: Some(Games::new(chunks, decoder)), failure, asked })
}

/// The games of a file. See [`read_records`].
pub struct Records<R: Read> {
    /// Gone once the reader has failed.
    games: Option<Games<Chunks<R>>>,
    failure: Arc<OnceLock<io::Error>>,
    asked: Option<Game>,
}

const CHUNK: usize = 1 << 16;

/// A reader's bytes, which end at its first error and leave that for [`Records`] to find.
struct Chunks<R> {
    reader: R,
    buffer: Vec<u8>,
    failure: Arc<OnceLock<io::Error>>,
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        loop {
            match self.reader.read(&mut self.buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return self.failure.set(error).ok().and(None),
                Ok(len) => return self.buffer.get(..len).filter(|_| len > 0).map(Vec::from),
            }
        }
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let draft = self.games.as_mut()?.next();
        // A game that has its result is whole, whatever happened while looking for its footer.
        let is_whole = matches!(&draft, Some(Ok(draft)) if draft.closing.is_some());
        if let Some(error) = self.failure.get().filter(|_| !is_whole) {
            self.games = None;
            return Some(Err(Error::Io(error.to_string())));
        }
        Some(draft?.and_then(|draft| draft.load(self.asked.as_ref())).map_err(Error::Parse))
    }
}

impl<R: Read> FusedIterator for Records<R> {}

impl<R: Read> fmt::Debug for Records<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").finish_non_exhaustive()
    }
}
