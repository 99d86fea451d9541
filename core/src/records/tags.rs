//! Tag pairs, such as `[White "Žlutý tým"]`.

use alloc::string::String;
use core::fmt::{self, Write};

use super::limits::{MAX_TAG_NAME, MAX_TAG_VALUE, MAX_TAGS};
use crate::language::RecordFault;

/// The tags that the format defines. All others are free.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Own {
    Version,
    Spec,
    Position,
    Seed,
    Result,
}

impl Own {
    pub const ALL: [Self; 5] =
        [Self::Version, Self::Spec, Self::Position, Self::Seed, Self::Result];

    pub fn name(self) -> &'static str {
        ["Deskovky", "Spec", "Position", "Seed", "Result"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tag| tag.name().eq_ignore_ascii_case(name))
    }
}

fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

/// Says why this cannot be a free tag, if it cannot.
pub(super) fn check(name: &str, value: &str, has_room: bool) -> Result<(), RecordFault> {
    let is_name = name.starts_with(char::is_alphabetic) && name.chars().all(is_name_character);
    Err(if !is_name || name.chars().count() > MAX_TAG_NAME {
        RecordFault::BadTagName { found: name.into(), longest: MAX_TAG_NAME }
    } else if Own::named(name).is_some() {
        RecordFault::OwnTag(name.into())
    } else if value.chars().count() > MAX_TAG_VALUE {
        RecordFault::TagTooLong(name.into(), MAX_TAG_VALUE)
    } else if !has_room {
        RecordFault::TooManyTags(MAX_TAGS)
    } else {
        return Ok(());
    })
}

/// Whether a text that starts with `[` is meant as a tag pair, be it right or wrong. Other words in
/// square brackets are a note, unless they would have said what is being played.
pub(super) fn opens_pair(text: &str) -> bool {
    let from_name = text.strip_prefix('[').unwrap_or_default().trim_start();
    let after_name = from_name.trim_start_matches(is_name_character);
    let name = &from_name[..from_name.len() - after_name.len()];
    let is_binding = Own::named(name).is_some()
        || ["FEN", "Variant", "GameType"].iter().any(|tag| tag.eq_ignore_ascii_case(name));
    let value = after_name.trim_start().trim_start_matches([':', '=']).trim_start();
    name.starts_with(char::is_alphabetic) && (is_binding || value.starts_with(['"', '“', '”', '„']))
}

/// A tag pair at the start of some text.
pub(super) struct Pair<'a> {
    pub name: &'a str,
    /// All that stands before the value.
    pub head: &'a str,
    /// With its escapes.
    pub value: &'a str,
    /// The length of the whole, in bytes.
    pub len: usize,
}

impl<'a> Pair<'a> {
    /// The value ends at the first quote that a `]` follows, since people leave inner quotes bare.
    pub fn read(text: &'a str) -> Option<Self> {
        // Word processors curl the quotes.
        const CURLED: [char; 3] = ['“', '”', '„'];
        let from_name = text.strip_prefix('[')?.trim_start();
        let after_name = from_name.trim_start_matches(is_name_character);
        let name = &from_name[..from_name.len() - after_name.len()];
        let quoted = after_name.trim_start().trim_start_matches([':', '=']).trim_start();
        let quotes: &[char] = if quoted.starts_with('"') { &['"'] } else { &CURLED };
        let value = quoted.strip_prefix(quotes).filter(|_| !name.is_empty())?;
        let mut characters = value.char_indices();
        while let Some((at, c)) = characters.next() {
            if c == '\\' {
                characters.next();
            } else if quotes.contains(&c)
                && let Some(rest) = characters.as_str().trim_start().strip_prefix(']')
            {
                let head = &text[..text.len() - value.len()];
                return Some(Self {
                    name,
                    head,
                    value: &value[..at],
                    len: text.len() - rest.len(),
                });
            }
        }
        None
    }
}

/// A tag's value without its escapes. An unknown one stays as it is, like `\g` in `C:\games`.
pub(super) fn unescape(value: &str) -> String {
    without_escapes(value, is_unseen, &[('"', '"'), ('\\', '\\')])
}

/// The same for a comment of our own.
pub(super) fn unescape_comment(text: &str) -> String {
    without_escapes(text, |_| true, &[('n', '\n'), ('\\', '\\')])
}

fn without_escapes(mut rest: &str, has_code: fn(char) -> bool, letters: &[(char, char)]) -> String {
    let mut text = String::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        let code = || {
            let digits = escape.strip_prefix('u')?.get(..4)?;
            char::from_u32(u32::from_str_radix(digits, 16).ok()?).filter(|&c| has_code(c))
        };
        let (c, len) = match letters.iter().find(|(letter, _)| escape.starts_with(*letter)) {
            Some(&(_, c)) => (c, 1),
            None => code().map_or(('\\', 0), |c| (c, 5)),
        };
        text.push_str(plain);
        text.push(c);
        rest = &escape[len..];
    }
    text + rest
}

/// Characters that would break the line, steer a terminal or reorder the text around them.
pub(super) fn is_unseen(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    // Sanmill expects numbered points wherever it finds the very text `[Site "PlayOK"]`.
    let gap = if (name, value) == ("Site", "PlayOK") { "  " } else { " " };
    write!(f, "[{name}{gap}\"")?;
    for c in value.chars() {
        match c {
            '"' | '\\' => write!(f, "\\{c}"),
            _ if is_unseen(c) => write!(f, "\\u{:04x}", u32::from(c)),
            _ => f.write_char(c),
        }?;
    }
    f.write_str("\"]\n")
}

/// A comment in braces, on one line. Other programs know no escapes here, so a `}` is written as a
/// code, which does not end the comment for them either.
pub(super) fn write_comment(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    // A quote at the start would make it look like JSON.
    let first = text.len() - text.trim_start().len();
    f.write_char('{')?;
    for (at, c) in text.char_indices() {
        match c {
            '\\' => f.write_str("\\\\"),
            '\n' => f.write_str("\\n"),
            _ if is_unseen(c) || c == '}' || (c == '"' && at == first) => {
                write!(f, "\\u{:04x}", u32::from(c))
            }
            _ => f.write_char(c),
        }?;
    }
    f.write_char('}')
}

/// The most bytes that a text takes in either format.
pub(super) fn written_len(text: &str) -> usize {
    let escapes = text.chars().map(|c| match c {
        '\\' | '\n' | '"' => 1,
        _ if is_unseen(c) || c == '}' => 5,
        _ => 0,
    });
    text.len() + escapes.sum::<usize>()
}
