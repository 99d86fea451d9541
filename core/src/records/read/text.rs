//! Bytes as lines of text.

use alloc::string::String;
use alloc::vec::Vec;

use super::decode::Decoder;
use crate::error::ParseError;
use crate::language::RecordFault;
use crate::records::draft::Place;
use crate::records::limits::MAX_BYTES;

/// The input, which comes in chunks, and a place in its current line.
pub(super) struct Text<I> {
    /// Gone at the end.
    chunks: Option<I>,
    decoder: Decoder,
    /// Decoded input, and where the next line starts in it.
    ahead: Vec<u8>,
    next: usize,
    next_number: usize,
    after_return: bool,
    /// The current line, and how much of it has been taken.
    line: String,
    taken: usize,
    pub place: Place,
    /// Set by a line that is not in the encoding.
    pub fault: Option<ParseError>,
    /// The bytes that the record may still have. At `None` the input seems to end.
    pub allowance: Option<usize>,
}

impl<I: Iterator<Item: AsRef<[u8]>>> Text<I> {
    pub fn new(chunks: I, decoder: Decoder) -> Self {
        Self {
            chunks: Some(chunks),
            decoder,
            ahead: Vec::new(),
            next: 0,
            next_number: 1,
            after_return: false,
            line: String::new(),
            taken: 0,
            place: Place::default(),
            fault: None,
            allowance: Some(MAX_BYTES),
        }
    }

    /// What is left of the line.
    pub fn rest(&self) -> &str {
        &self.line[self.taken..]
    }

    pub fn take(&mut self, bytes: usize) -> &str {
        let taken = &self.line[self.taken..][..bytes];
        self.place = self.place.after(taken);
        self.taken += bytes;
        taken
    }

    /// Whether more than space can be had without waiting for the input.
    pub fn has_more_at_hand(&self) -> bool {
        !self.rest().trim_start().is_empty()
            || !self.ahead[self.next..].trim_ascii_start().is_empty()
    }

    /// Drops what is left of the line, and says whether there is another. A line ends with LF,
    /// CRLF or CR.
    pub fn next_line(&mut self) -> bool {
        self.take(self.rest().len());
        let Some(allowance) = self.allowance else { return false };
        let mut searched = 0;
        let len = loop {
            if self.after_return && self.next < self.ahead.len() {
                self.next += usize::from(self.ahead[self.next] == b'\n');
                self.after_return = false;
            }
            let ahead = &self.ahead[self.next..];
            if let Some(end) = ahead[searched..].iter().position(|byte| b"\n\r".contains(byte)) {
                break searched + end;
            }
            searched = ahead.len();
            if searched > allowance || !self.decode_chunk() {
                break searched;
            }
        };
        if self.next == self.ahead.len() {
            return false;
        }
        self.place = Place { line: self.next_number, column: 1 };
        let (start, ending) = (self.next, self.ahead.get(self.next + len).copied());
        self.next += len + usize::from(ending.is_some());
        self.next_number += usize::from(ending.is_some());
        self.after_return = ending == Some(b'\r');
        self.allowance = allowance.checked_sub(self.next - start);
        self.load(start..start + self.allowance.map_or(0, |_| len));
        self.allowance.is_some()
    }

    fn load(&mut self, line: core::ops::Range<usize>) {
        let bytes = &self.ahead[line];
        // A byte-order mark takes no column. Joined files have one in the middle too.
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        // No text has a NUL, but UTF-16 is full of them.
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let valid = valid.split('\0').next().unwrap_or_default();
        if valid.len() < bytes.len() && self.fault.is_none() {
            let fault = RecordFault::NotInEncoding(self.decoder.name());
            self.fault = Some(self.place.after(valid).error(fault));
        }
        (self.line, self.taken) = (String::from_utf8_lossy(bytes).into(), 0);
    }

    /// Says whether the input had not ended before.
    fn decode_chunk(&mut self) -> bool {
        let Some(chunks) = &mut self.chunks else { return false };
        let chunk = chunks.next();
        self.chunks.take_if(|_| chunk.is_none());
        self.ahead.drain(..core::mem::take(&mut self.next));
        let bytes = chunk.as_ref().map_or(&[][..], AsRef::as_ref);
        self.decoder.decode(bytes, chunk.is_none(), &mut self.ahead);
        true
    }
}
