//! What a word looks like by itself, before it is known which game it belongs to.

use alloc::string::String;

use crate::records::tags::Pair;
use crate::records::{concessions, sanmill, score};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::records) enum Kind {
    /// A move that names its squares, or one of [`MOVE_WORDS`].
    Move,
    /// Nearly a move, such as `dd2`. It is played, so that the error names it.
    Slip,
    /// Numbered points, as in `10-1x23`, unless it is a time or a date.
    Points,
    /// A move number, a numbered point or a throw.
    Bare(usize),
    /// `12.`, `12...` or `12)`.
    Number(usize),
    Result,
    /// `resign1` and its like.
    Concession,
    /// `!?`, `+-` or `$2`.
    Mark,
    Open,
    Close,
    /// Any other word.
    Word,
    /// Words that are kept as they are.
    Text(Fence),
    Tag,
    BadTag,
    Fen,
    /// A `{` that is not closed, which takes the rest of the line.
    Unclosed,
    Json,
}

/// What tells a text from the moves around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::records) enum Fence {
    Braces,
    Semicolon,
    /// `%`, `#` or `//` at the start of its line.
    Aside,
    /// A column that other rows fill with notes.
    Column,
    /// A column whose heading says that it has notes.
    NamedColumn,
    /// Only that it reads as prose.
    Nothing,
}

impl Kind {
    pub fn names_squares(self) -> bool {
        matches!(self, Self::Move | Self::Slip)
    }

    pub fn may_be_move(self) -> bool {
        matches!(self, Self::Move | Self::Slip | Self::Points | Self::Bare(_))
    }
}

/// The moves that name no square, without their number.
const MOVE_WORDS: [&str; 3] = ["roll", "stop", "pass"];

pub(in crate::records) fn is_dash(c: char) -> bool {
    matches!(narrow(c), '-' | '\u{2010}'..='\u{2015}' | '−' | '→')
}

fn is_capture(c: char) -> bool {
    matches!(narrow(c), 'x' | 'X' | '×' | '✕' | ':')
}

/// White space, and what editors and joined files leave behind unseen.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// What tables and lists put between moves.
pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || matches!(narrow(c), ',' | ';' | '|' | '"' | '\'' | '`' | '、')
}

fn is_mark(c: char) -> bool {
    "!?+#=.…±∓‼⁇⁈⁉".contains(narrow(c))
}

/// East Asian keyboards type a wide form of each ASCII character.
pub(super) fn narrow(c: char) -> char {
    let wide = ('！'..='～').contains(&c).then(|| u32::from(c) - 0xFEE0);
    wide.and_then(char::from_u32).unwrap_or(c)
}

/// A move in lower case, with one sign for each meaning.
pub(in crate::records) fn plain(word: &str) -> String {
    let characters = word.trim_end_matches(is_mark).chars().filter(|&c| !is_space(c));
    let plain = characters.map(|c| match c {
        _ if is_dash(c) => '-',
        _ if is_capture(c) => 'x',
        _ => narrow(c).to_ascii_lowercase(),
    });
    plain.collect()
}

/// Whether a word belongs to a sentence: three letters, another script, or a year.
pub(super) fn is_prose(word: &str) -> bool {
    let is_year = word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_digit());
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    is_year || letters >= 3 || word == "vs" || word.contains(|c| c >= '\u{2600}')
}

/// The words of some text, each with its kind.
pub(in crate::records) fn words(mut text: &str) -> impl Iterator<Item = (Kind, &str)> {
    core::iter::from_fn(move || {
        let rest = Some(text.trim_start_matches(is_separator)).filter(|rest| !rest.is_empty())?;
        let (kind, len) = first(rest);
        text = &rest[len..];
        Some((kind, &rest[..len]))
    })
}

/// The kind and length of the word at the start of `text`, which is no separator.
pub(super) fn first(text: &str) -> (Kind, usize) {
    let up_to = |rest: &str| text.len() - rest.len();
    let start = text.chars().next().unwrap_or(' ');
    let after = &text[start.len_utf8()..];
    match narrow(start) {
        '(' => (Kind::Open, up_to(after)),
        ')' => (Kind::Close, up_to(after)),
        '{' => match after.split_once(if start == '{' { '}' } else { '｝' }) {
            Some((_, rest)) => (Kind::Text(Fence::Braces), up_to(rest)),
            None => (Kind::Unclosed, text.len()),
        },
        '[' if after.trim_start().starts_with(char::is_alphabetic) => {
            Pair::read(text).map_or((Kind::BadTag, text.len()), |pair| (Kind::Tag, pair.len))
        }
        '$' if after.starts_with(is_digit) => {
            (Kind::Mark, up_to(after.trim_start_matches(is_digit)))
        }
        '}' | '[' | ']' | '$' => (Kind::Word, up_to(after)),
        _ => (sanmill::fen_at(text).map(|len| (Kind::Fen, len)))
            .or_else(|| move_number(text))
            .unwrap_or_else(|| word(text)),
    }
}

fn is_digit(c: char) -> bool {
    narrow(c).is_ascii_digit()
}

fn move_number(text: &str) -> Option<(Kind, usize)> {
    let is_dot = |c| matches!(narrow(c), '.' | '…');
    let after = text.trim_start_matches(is_digit);
    let number = plain(&text[..text.len() - after.len()]).parse().ok().filter(|&n| n > 0)?;
    let rest = match after.strip_prefix(|c| is_dot(c) || matches!(narrow(c), ')' | ':'))? {
        // `1:0` and `3:5` are a result and a capture.
        rest if after.starts_with(':') && !rest.trim_start().starts_with(char::is_alphabetic) => {
            return None;
        }
        rest if rest.trim_start_matches(' ').starts_with(is_dot) => {
            rest.trim_start_matches(' ').trim_start_matches(is_dot)
        }
        rest => rest,
    };
    Some((Kind::Number(number), text.len() - rest.len()))
}

fn word(text: &str) -> (Kind, usize) {
    let is_inside = |c| !is_separator(c) && !"{}()[]$".contains(narrow(c));
    let mut end = text.len() - text.trim_start_matches(is_judgement).len();
    if end > 0 && !text[end..].starts_with(is_mark) {
        return (Kind::Mark, end);
    }
    // A judgement ends a word, as in `g7!xd6`, and so does the colon of a label.
    let label = text.trim_start_matches(char::is_alphabetic);
    if let Some(rest) = label.strip_prefix([':', '：']).filter(|_| label.len() < text.len()) {
        return (Kind::Word, text.len() - rest.len());
    }
    let after_part = |from: usize| {
        let len = text[from..].find(|c| !is_inside(c) || is_judgement(c));
        len.map_or(text.len(), |len| from + len)
    };
    end = after_part(end);
    // A sign between spaces joins its two sides, as in `a1 - a4 x g7`.
    let mut part = &text[..end];
    while let Some(right) = (text[end..].trim_start_matches(is_space))
        .strip_prefix(|c| is_dash(c) || is_capture(c) || c == '>')
        .and_then(|after| after.strip_prefix(is_space))
        .map(|after| text.len() - after.trim_start_matches(is_space).len())
        && let next = &text[right..after_part(right)]
        && [part, next].iter().all(|side| {
            side.contains(char::is_numeric) && shape(side) != Kind::Word
                || matches!(*side, "½" | "1/2" | "1/3" | "1/4" | "0.5")
        })
    {
        (part, end) = (next, right + next.len());
    }
    let word = &text[..end];
    let marks = ["+-", "-+", "+/-", "-/+", "+/=", "=/+"];
    match word.trim_end_matches(is_mark) {
        body if body.is_empty() || marks.contains(&word) => (Kind::Mark, end),
        body if concessions::read(body, 0).is_some() => (Kind::Concession, body.len()),
        body if score::read(body).is_some() => (Kind::Result, body.len()),
        body => match shape(body) {
            Kind::Word => (Kind::Word, end),
            kind => (kind, body.len()),
        },
    }
}

fn is_judgement(c: char) -> bool {
    "!?‼⁇⁈⁉".contains(narrow(c))
}

/// The letter of a file on the largest board.
fn is_file(c: char) -> bool {
    matches!(c, 'a'..='q')
}

fn shape(word: &str) -> Kind {
    let plain = plain(word);
    let letters = plain.trim_end_matches(is_digit);
    let is_point = |part: &str| matches!(part.parse(), Ok(1..=24)) && !part.starts_with('0');
    let is_square =
        |part: &str| part.strip_prefix(is_file).is_some_and(|rank| rank.starts_with(is_digit));
    let parts = || plain.trim_start_matches(['x', '@']).split(['-', 'x', '>', '*', '@']);
    let is_squares = |part: &str| {
        let mut numbers = part.split(is_file).skip(1);
        is_square(part) && numbers.all(|digits| matches!(digits.parse(), Ok(0..=99)))
    };
    if let Ok(number) = plain.parse() {
        Kind::Bare(number)
    } else if MOVE_WORDS.contains(&letters) || parts().all(is_squares) {
        Kind::Move
    } else if parts().all(is_point) {
        Kind::Points
    } else if word.contains(char::is_control)
        || (parts().any(is_square) && !parts().any(is_prose))
        || (plain.len() <= 3 && plain.starts_with(char::is_alphabetic) && plain.contains(is_digit))
    {
        Kind::Slip
    } else {
        Kind::Word
    }
}
