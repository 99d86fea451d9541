//! The input, one line at a time, and a place in it.

use alloc::string::String;
use alloc::vec::Vec;
use core::iter::Peekable;

use super::draft::Place;
use super::encoding::{Encoding, Units, decode};
use super::limits::MAX_BYTES;
use super::words::is_space;

/// Holds one line at a time. Once a record has used up its bytes, the input seems to end.
pub(super) struct Lines<I: Iterator<Item = u8>> {
    units: Peekable<Units<I>>,
    line: String,
    /// The bytes of the line that have been taken.
    taken: usize,
    place: Place,
    next_number: usize,
    /// The bytes that the record may still have, or `None` if it has had too many.
    allowance: Option<usize>,
    /// Whether only space has been taken from the line.
    pub at_line_start: bool,
    /// Whether the line before this one is empty.
    pub after_gap: bool,
}

impl<I: Iterator<Item = u8>> Lines<I> {
    pub fn new(bytes: I) -> Self {
        Self {
            units: Units::new(bytes).peekable(),
            line: String::new(),
            taken: 0,
            place: Place::default(),
            next_number: 1,
            allowance: Some(MAX_BYTES),
            at_line_start: true,
            after_gap: true,
        }
    }

    pub fn start_record(&mut self) {
        self.allowance = Some(MAX_BYTES);
    }

    pub fn record_is_too_long(&self) -> bool {
        self.allowance.is_none()
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// What is left of the line.
    pub fn rest(&self) -> &str {
        &self.line[self.taken..]
    }

    pub fn take(&mut self, bytes: usize) {
        self.place = self.place.after(&self.rest()[..bytes]);
        self.taken += bytes;
        self.at_line_start = false;
    }

    pub fn take_rest(&mut self) {
        self.take(self.rest().len());
    }

    /// Goes on to the next character that is not space, and says whether there is one.
    pub fn skip_space(&mut self) -> bool {
        loop {
            let at_line_start = self.at_line_start;
            self.take(self.rest().len() - self.rest().trim_start_matches(is_space).len());
            self.at_line_start = at_line_start;
            if !self.rest().is_empty() {
                return true;
            }
            if !self.next_line() {
                return false;
            }
        }
    }

    /// Drops what is left of the line, and says whether there is another. A line ends with LF,
    /// CRLF or CR.
    pub fn next_line(&mut self) -> bool {
        let Some(&(_, encoding)) = self.units.peek().filter(|_| self.allowance.is_some()) else {
            self.take_rest();
            return false;
        };
        self.after_gap = self.line.chars().all(is_space);
        (self.taken, self.at_line_start) = (0, true);
        self.place = Place { line: self.next_number, column: 1 };
        self.line.clear();
        let mut units = Vec::new();
        let width = if matches!(encoding, Encoding::Bytes) { 1 } else { 2 };
        while let Some((unit, _)) = self.units.next() {
            self.allowance = self.allowance.and_then(|bytes| bytes.checked_sub(width));
            if matches!(unit, 0x0A | 0x0D) {
                self.units.next_if(|&(next, _)| (unit, next) == (0x0D, 0x0A));
                self.next_number += 1;
                break;
            }
            if self.allowance.is_none() {
                return false;
            }
            units.push(unit);
        }
        self.line = decode(&units, encoding);
        // A byte-order mark takes no column.
        self.taken = self.line.len() - self.line.trim_start_matches('\u{FEFF}').len();
        true
    }
}
