//! Files of many games.

use alloc::string::ToString;
use alloc::sync::Arc;
use core::fmt;
use core::iter::FusedIterator;
use std::io::{self, BufReader, Read};
use std::sync::OnceLock;

use super::scanner::Scanner;
use super::{Record, identify};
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
    let asked = spec.map(identify::start).transpose()?;
    let failure = Arc::default();
    let bytes = Bytes { bytes: BufReader::new(reader).bytes(), failure: Arc::clone(&failure) };
    Ok(Records { scanner: Some(Scanner::new(bytes)), failure, asked })
}

/// The games of a file. See [`read_records`].
pub struct Records<R: Read> {
    /// Gone once the reader has failed.
    scanner: Option<Scanner<Bytes<R>>>,
    failure: Arc<OnceLock<io::Error>>,
    asked: Option<Game>,
}

/// A reader's bytes, which end at its first error and leave that for [`Records`] to find.
struct Bytes<R> {
    bytes: io::Bytes<BufReader<R>>,
    failure: Arc<OnceLock<io::Error>>,
}

impl<R: Read> Iterator for Bytes<R> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.bytes.next()?.map_err(|error| self.failure.set(error)).ok()
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let draft = self.scanner.as_mut()?.next();
        if let Some(error) = self.failure.get() {
            self.scanner = None;
            return Some(Err(Error::Io(error.to_string())));
        }
        Some(draft?.and_then(|draft| draft.replay(self.asked.as_ref())).map_err(Error::Parse))
    }
}

impl<R: Read> FusedIterator for Records<R> {}

impl<R: Read> fmt::Debug for Records<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").finish_non_exhaustive()
    }
}
