//! Bytes as lines of text.

use alloc::string::String;
use alloc::vec::Vec;

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1250};

use crate::records::draft::Place;
use crate::records::limits::MAX_BYTES;

/// The input, which comes in chunks, and a place in its current line.
pub(super) struct Text<I> {
    /// Gone at the end.
    chunks: Option<I>,
    /// The start of a character whose end has not come yet.
    partial: Vec<u8>,
    /// None while the input is UTF-8.
    decoder: Option<Decoder>,
    has_begun: bool,
    decoded: String,
    /// What is left of the current line in `decoded`, and where the next line starts.
    rest: core::ops::Range<usize>,
    next: usize,
    after_return: bool,
    pub place: Place,
    /// The bytes that the record may still have. At `None` the input seems to end.
    pub allowance: Option<usize>,
    next_number: usize,
}

impl<I: Iterator<Item: AsRef<[u8]>>> Text<I> {
    pub fn new(chunks: I) -> Self {
        Self {
            chunks: Some(chunks),
            partial: Vec::new(),
            decoder: None,
            has_begun: false,
            decoded: String::new(),
            rest: 0..0,
            next: 0,
            after_return: false,
            place: Place::default(),
            allowance: Some(MAX_BYTES),
            next_number: 1,
        }
    }

    /// What is left of the line.
    pub fn rest(&self) -> &str {
        &self.decoded[self.rest.clone()]
    }

    pub fn take(&mut self, bytes: usize) -> &str {
        let taken = &self.decoded[self.rest.start..][..bytes];
        self.place = self.place.after(taken);
        self.rest.start += bytes;
        taken
    }

    /// Whether more than space can be had without waiting for the input.
    pub fn has_more_at_hand(&self) -> bool {
        !self.decoded[self.rest.start..].trim_start().is_empty()
    }

    /// Drops what is left of the line, and says whether there is another. A line ends with LF,
    /// CRLF or CR.
    pub fn next_line(&mut self) -> bool {
        self.take(self.rest.len());
        let Some(allowance) = self.allowance else { return false };
        let mut searched = 0;
        let len = loop {
            if self.after_return && self.next < self.decoded.len() {
                self.next += usize::from(self.decoded[self.next..].starts_with('\n'));
                self.after_return = false;
            }
            let ahead = &self.decoded[self.next..];
            if let Some(end) = ahead[searched..].find(['\n', '\r']) {
                break searched + end;
            }
            searched = ahead.len();
            if searched > allowance || !self.decode_chunk() {
                break searched;
            }
        };
        if self.next == self.decoded.len() {
            return false;
        }
        self.place = Place { line: self.next_number, column: 1 };
        let (start, end) = (self.next, self.next + len);
        let ending = self.decoded.as_bytes().get(end).copied();
        self.next = end + usize::from(ending.is_some());
        self.next_number += usize::from(ending.is_some());
        self.after_return = ending == Some(b'\r');
        self.allowance = allowance.checked_sub(self.next - start);
        // A byte-order mark takes no column.
        let line = self.allowance.map_or("", |_| self.decoded[start..end].trim_start_matches(BOM));
        self.rest = end - line.len()..end;
        self.allowance.is_some()
    }

    /// Says whether the input had not ended before.
    fn decode_chunk(&mut self) -> bool {
        let Some(chunks) = &mut self.chunks else { return false };
        let chunk = chunks.next();
        let is_last = chunk.is_none();
        self.chunks.take_if(|_| is_last);
        self.decoded.drain(..self.next);
        (self.rest, self.next) = (0..0, 0);
        let mut bytes = core::mem::take(&mut self.partial);
        bytes.extend(chunk.iter().flat_map(AsRef::as_ref));
        if !self.has_begun && bytes.len() < 3 && !is_last {
            self.partial = bytes;
            return true;
        }
        if !core::mem::replace(&mut self.has_begun, true) {
            self.decoder = announced(&bytes).map(Encoding::new_decoder);
        }
        if self.decoder.is_none() {
            let (valid, tail) = bytes.split_at(Encoding::utf8_valid_up_to(&bytes));
            if str::from_utf8(tail).err().is_none_or(|cut| cut.error_len().is_none() && !is_last) {
                self.decoded += &String::from_utf8_lossy(valid);
                self.partial = tail.into();
                return true;
            }
        }
        let decoder = self.decoder.get_or_insert_with(|| WINDOWS_1250.new_decoder());
        self.decoded.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        _ = decoder.decode_to_string(&bytes, &mut self.decoded, is_last);
        true
    }
}

const BOM: char = '\u{FEFF}';

/// The encoding that the first bytes give away: by a byte-order mark, or by the zero half of an
/// ASCII character.
fn announced(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
    }
}
