//! Bytes as lines of text.

use alloc::string::String;
use alloc::vec::Vec;

use crate::records::draft::Place;
use crate::records::encoding::Decoder;
use crate::records::limits::MAX_BYTES;

/// The input, which comes in chunks, as lines that end with LF, CRLF or CR.
pub(super) struct Text<I> {
    /// Gone at the end.
    chunks: Option<I>,
    pub decoder: Decoder,
    ahead: alloc::collections::VecDeque<u8>,
    pub line: Line,
    /// The bytes that the record may still have. At `None` the input seems to end.
    pub allowance: Option<usize>,
}

/// A line, and how much of it has been taken.
#[derive(Default)]
pub(super) struct Line {
    text: String,
    taken: usize,
    ending: Option<u8>,
    pub place: Place,
    /// Where it is not in the file's encoding.
    pub bad_byte: Option<Place>,
}

impl<I: Iterator<Item: AsRef<[u8]>>> Text<I> {
    pub fn new(chunks: I, decoder: Decoder) -> Self {
        let (ahead, line) = Default::default();
        Self { chunks: Some(chunks), decoder, ahead, line, allowance: Some(MAX_BYTES) }
    }

    /// What is left of the line.
    pub fn rest(&self) -> &str {
        &self.line.text[self.line.taken..]
    }

    pub fn take(&mut self, bytes: usize) -> &str {
        let taken = &self.line.text[self.line.taken..][..bytes];
        self.line.place = self.line.place.after(taken);
        self.line.taken += bytes;
        taken
    }

    /// Whether more than space can be had without waiting for the input.
    pub fn has_more_at_hand(&self) -> bool {
        !self.rest().trim_start().is_empty() || !self.ahead.iter().all(u8::is_ascii_whitespace)
    }

    /// Drops what is left of the line, and says whether there is another.
    pub fn next_line(&mut self) -> bool {
        let (mut bytes, mut after_return) = (Vec::new(), self.line.ending == Some(b'\r'));
        let ending = loop {
            match (self.next_byte(), core::mem::take(&mut after_return)) {
                (Some(b'\n'), true) => {}
                (ending @ (None | Some(b'\n' | b'\r')), _) => break ending,
                (Some(byte), _) => bytes.push(byte),
            }
        };
        if self.allowance.is_none() || (bytes.is_empty() && ending.is_none()) {
            self.take(self.rest().len());
            return false;
        }
        let line = self.line.place.line + usize::from(self.line.ending.is_some());
        let place = Place { line, column: 1 };
        // Joined files have a byte-order mark in the middle. No text has a NUL, but UTF-16 does.
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
        let valid = bytes.utf8_chunks().next().and_then(|it| it.valid().split('\0').next());
        let bad_byte = valid.filter(|it| it.len() < bytes.len()).map(|it| place.after(it));
        let text = String::from_utf8_lossy(bytes).into();
        self.line = Line { text, taken: 0, ending, place, bad_byte };
        true
    }

    fn next_byte(&mut self) -> Option<u8> {
        while self.ahead.is_empty() {
            let chunk = self.chunks.as_mut()?.next();
            self.chunks.take_if(|_| chunk.is_none());
            self.ahead = self.decoder.decode(chunk.as_ref().map(AsRef::as_ref)).into();
        }
        self.allowance = self.allowance?.checked_sub(1);
        self.allowance.and_then(|_| self.ahead.pop_front())
    }
}
