//! Bytes as text, in whichever encoding they come.

use alloc::string::String;
use core::iter::Fuse;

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
pub(super) enum Encoding {
    /// UTF-8, or Windows-1250 for a line that is not.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// The code units of the input.
pub(super) struct Units<I> {
    bytes: Fuse<I>,
    /// Known after the first two bytes.
    encoding: Option<Encoding>,
    /// The second byte, until its turn comes.
    waiting: Option<u8>,
}

impl<I: Iterator<Item = u8>> Units<I> {
    pub fn new(bytes: I) -> Self {
        Self { bytes: bytes.fuse(), encoding: None, waiting: None }
    }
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

pub(super) fn decode(units: &[u16], encoding: Encoding) -> String {
    match encoding {
        Encoding::Utf16(_) => String::from_utf16_lossy(units),
        Encoding::Bytes => String::from_utf8(units.iter().map(|&unit| unit as u8).collect())
            .unwrap_or_else(|error| windows_1250(error.as_bytes())),
    }
}

fn windows_1250(bytes: &[u8]) -> String {
    let high = |byte: u8| Some(WINDOWS_1250[usize::from(byte.checked_sub(0x80)?)]);
    bytes.iter().map(|&byte| high(byte).unwrap_or(byte.into())).collect()
}

/// A few Czech words in Windows-1250, such as `Plášť` and `KNÍŽE`, are also valid UTF-8: a stray
/// accent, Arabic letter or rune among Latin letters. This reads them as they were meant.
pub(super) fn prefer_czech(text: String) -> String {
    let is_stray =
        |c| matches!(c, '\u{30D}'..='\u{35E}' | '\u{64A}'..='\u{69E}' | '\u{1680}'..='\u{179E}');
    let is_mixed = |word: &str| {
        word.contains(|c: char| c.is_ascii_alphabetic())
            && word.chars().all(|c| c.is_ascii() || is_stray(c))
    };
    let czech = windows_1250(text.as_bytes());
    let is_czech = czech.chars().all(|c| c.is_ascii() || "áĚÍÚŮšťžŠŤŽ".contains(c));
    if is_czech && text.split(' ').all(|word| word.is_ascii() || is_mixed(word)) {
        czech
    } else {
        text
    }
}
