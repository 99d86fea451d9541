//! Bytes as lines of text, in whichever encoding they come, and a place in them.

use alloc::string::String;
use alloc::vec::Vec;
use core::iter::{Fuse, Peekable};

use super::draft::Place;
use super::limits::MAX_BYTES;
use super::words::is_space;

/// The bytes from 0x80 up. The five that stand for nothing are U+FFFD.
const WINDOWS_1250: [char; 128] = [
    '€', '\u{FFFD}', '‚', '\u{FFFD}', '„', '…', '†', '‡', '\u{FFFD}', '‰', 'Š', '‹', 'Ś', 'Ť', 'Ž',
    'Ź', '\u{FFFD}', '‘', '’', '“', '”', '•', '–', '—', '\u{FFFD}', '™', 'š', '›', 'ś', 'ť', 'ž',
    'ź', '\u{A0}', 'ˇ', '˘', 'Ł', '¤', 'Ą', '¦', '§', '¨', '©', 'Ş', '«', '¬', '\u{AD}', '®', 'Ż',
    '°', '±', '˛', 'ł', '´', 'µ', '¶', '·', '¸', 'ą', 'ş', '»', 'Ľ', '˝', 'ľ', 'ż', 'Ŕ', 'Á', 'Â',
    'Ă', 'Ä', 'Ĺ', 'Ć', 'Ç', 'Č', 'É', 'Ę', 'Ë', 'Ě', 'Í', 'Î', 'Ď', 'Đ', 'Ń', 'Ň', 'Ó', 'Ô', 'Ő',
    'Ö', '×', 'Ř', 'Ů', 'Ú', 'Ű', 'Ü', 'Ý', 'Ţ', 'ß', 'ŕ', 'á', 'â', 'ă', 'ä', 'ĺ', 'ć', 'ç', 'č',
    'é', 'ę', 'ë', 'ě', 'í', 'î', 'ď', 'đ', 'ń', 'ň', 'ó', 'ô', 'ő', 'ö', '÷', 'ř', 'ů', 'ú', 'ű',
    'ü', 'ý', 'ţ', '˙',
];

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or Windows-1250 for a line that is not.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// The code units of the input.
struct Units<I> {
    bytes: Fuse<I>,
    /// Known after the first two bytes.
    encoding: Option<Encoding>,
    /// The second byte, until its turn comes.
    waiting: Option<u8>,
}

impl<I: Iterator<Item = u8>> Iterator for Units<I> {
    type Item = (u16, Encoding);

    fn next(&mut self) -> Option<Self::Item> {
        let byte = self.waiting.take().or_else(|| self.bytes.next())?;
        let encoding = *self.encoding.get_or_insert_with(|| {
            self.waiting = self.bytes.next();
            // Without a byte-order mark, the zero half of an ASCII character gives UTF-16 away.
            match (byte, self.waiting) {
                (0xFF, Some(0xFE)) | (1.., Some(0)) => Encoding::Utf16(u16::from_le_bytes),
                (0xFE, Some(0xFF)) | (0, Some(1..)) => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Bytes,
            }
        });
        let unit = match encoding {
            Encoding::Bytes => byte.into(),
            Encoding::Utf16(join) => (self.waiting.take().or_else(|| self.bytes.next()))
                .map_or(char::REPLACEMENT_CHARACTER as u16, |second| join([byte, second])),
        };
        Some((unit, encoding))
    }
}

fn decode(units: &[u16], encoding: Encoding) -> String {
    match encoding {
        Encoding::Utf16(_) => String::from_utf16_lossy(units),
        Encoding::Bytes => String::from_utf8(units.iter().map(|&unit| unit as u8).collect())
            .unwrap_or_else(|error| {
                let high = |byte: u8| Some(WINDOWS_1250[usize::from(byte.checked_sub(0x80)?)]);
                error.as_bytes().iter().map(|&byte| high(byte).unwrap_or(byte.into())).collect()
            }),
    }
}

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
            units: Units { bytes: bytes.fuse(), encoding: None, waiting: None }.peekable(),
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
