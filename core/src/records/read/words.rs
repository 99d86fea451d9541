//! What a word looks like by itself, before it is known which game it belongs to.

use core::iter::{from_fn, once};

use crate::records::spelling::{
    is_capture, is_dash, is_dot, is_judgement, is_mark, is_separator, is_space, is_suffix, narrow,
    plain,
};
use crate::records::{concessions, sanmill, score};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A move that names its squares, or one of [`MOVE_WORDS`].
    Move,
    /// Nearly a move, such as `dd2`. It is played, so that the error names it.
    Slip,
    /// Numbered points, as in `10-1x23`, or a time.
    Points,
    /// A move number, a numbered point or a throw.
    Bare(usize),
    /// `12.`, `12...` or `12)`.
    Number(usize),
    Result,
    Concession,
    Mark,
    Open,
    Close,
    /// Any other word.
    Word,
    /// A comment in braces, or one that takes the rest of its line.
    Comment,
    /// A `{` that is never closed.
    Unclosed,
    Tag,
    BadTag,
    Fen,
    Json,
}

impl Kind {
    pub fn may_be_move(self) -> bool {
        matches!(self, Self::Move | Self::Slip | Self::Points | Self::Bare(_))
    }
}

/// No move number is this large, so one more never overflows.
const LARGEST: usize = 1 << 30;

/// The moves that name no square, without their number.
const MOVE_WORDS: [&str; 3] = ["roll", "stop", "pass"];

/// Whether a word belongs to a sentence: three letters, a colon, another script, or a date.
pub(super) fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    let is_sign = |c| c == ':' || c >= '\u{2600}';
    letters >= 3 || matches!(word, "vs" | "ok") || word.contains(is_sign) || date(word).is_some()
}

/// The kind and length of the word at the start of `text`, which is no separator.
pub(super) fn first(text: &str) -> (Kind, usize) {
    let start = text.chars().next().unwrap_or(' ');
    let after = &text[start.len_utf8()..];
    let up_to = |rest: &str| text.len() - rest.len();
    let smiley = after.trim_start_matches('-').strip_prefix(['(', ')']);
    match narrow(start) {
        '(' | '[' => (Kind::Open, up_to(after)),
        ')' | ']' => (Kind::Close, up_to(after)),
        '$' if after.starts_with(is_digit) => {
            (Kind::Mark, up_to(after.trim_start_matches(is_digit)))
        }
        '{' | '}' | '$' => (Kind::Word, up_to(after)),
        ':' if smiley.is_some() => (Kind::Word, up_to(smiley.unwrap_or(after))),
        _ if is_judgement(start) => (Kind::Mark, up_to(text.trim_start_matches(is_judgement))),
        _ if is_dot(start) => (Kind::Mark, up_to(text.trim_start_matches(is_dot))),
        _ => (sanmill::fen_at(text).map(|len| (Kind::Fen, len)))
            .or_else(|| date(text).map(|len| (Kind::Word, len)))
            .or_else(|| move_number(text))
            .unwrap_or_else(|| word(text)),
    }
}

fn is_digit(c: char) -> bool {
    narrow(c).is_ascii_digit()
}

fn after_digits(text: &str) -> Option<&str> {
    Some(text.strip_prefix(is_digit)?.trim_start_matches(is_digit))
}

/// The length of a date such as `12. 3. 26`, or of a year, at the start of some text.
fn date(text: &str) -> Option<usize> {
    let after_dot = |text| Some(after_digits(text)?.strip_prefix('.')?.trim_start_matches(' '));
    let is_year = |rest: &&str| {
        matches!(text[..text.len() - rest.len()].parse(), Ok(1900..2100))
            && rest.chars().next().is_none_or(|c| c == ' ')
    };
    let whole = after_dot(text).and_then(after_dot).and_then(after_digits);
    let rest = whole.filter(|rest| !rest.starts_with('.')).or(after_digits(text).filter(is_year))?;
    Some(text.len() - rest.len())
}

fn move_number(text: &str) -> Option<(Kind, usize)> {
    let after = after_digits(text)?;
    let digits = plain(&text[..text.len() - after.len()]);
    let number = digits.parse().ok().filter(|n| (1..LARGEST).contains(n))?;
    // `1:0` and `3 - 5` are a result and a move, so these signs need a letter after them.
    let before_letter = |rest: &&str| rest.trim_start().starts_with(char::is_alphabetic);
    let sign = after.strip_prefix([':', '：']).or(after.strip_prefix(" - ")).filter(before_letter);
    // A spreadsheet writes `1.0`, or `1,0` if its cells end otherwise.
    let comma = after.strip_prefix(",0").filter(|rest| rest.starts_with([';', '\t']));
    let rest = match sign.or(comma).or(after.strip_prefix(|c| is_dot(c) || narrow(c) == ')'))? {
        rest if rest.starts_with('0') && !rest.trim_start_matches('0').starts_with(is_digit) => {
            rest.trim_start_matches('0')
        }
        rest if rest.trim_start_matches(' ').starts_with(is_dot) => {
            rest.trim_start_matches(' ').trim_start_matches(is_dot)
        }
        rest => rest.strip_prefix(')').filter(|_| after.starts_with('.')).unwrap_or(rest),
    };
    Some((Kind::Number(number), text.len() - rest.len()))
}

fn word(text: &str) -> (Kind, usize) {
    // A label ends with its colon, even if a move touches that.
    if let Some(rest) = text.trim_start_matches(char::is_alphabetic).strip_prefix([':', '：', '='])
        && text.starts_with(char::is_alphabetic)
    {
        return (Kind::Word, text.len() - rest.len());
    }
    let mut end = part_len(text);
    // A sign between spaces joins its two sides, as in `a1 - a4 x g7`.
    let is_side = |side: &str| {
        (side.contains(char::is_numeric) && shape(side) != Kind::Word)
            || matches!(side, "½" | "1/2" | "1/3" | "1/4" | "0.5")
    };
    let mut part = &text[..end];
    while let Some(right) = after_spaced_sign(&text[end..])
        && let next = &right[..part_len(right)]
        && [part, next].into_iter().all(is_side)
    {
        (part, end) = (next, text.len() - right.len() + next.len());
    }
    match text[..end].trim_end_matches(is_suffix) {
        _ if is_mark(&text[..end]) => (Kind::Mark, end),
        body if concessions::read(body, 0).is_some() => (Kind::Concession, body.len()),
        body if score::read(body).is_some() => (Kind::Result, body.len()),
        body => match shape(body) {
            Kind::Word => (Kind::Word, end),
            kind => (kind, body.len()),
        },
    }
}

/// The length of what is written without a break. A slash or bold type ends only a move.
fn part_len(text: &str) -> usize {
    let is_break = |c| is_separator(c) || is_judgement(c) || "{}()[]$".contains(narrow(c));
    let ends_move = |at: usize| text[at..].starts_with('/') || text[at..].starts_with("**");
    match text.char_indices().find(|&(at, c)| is_break(c) || ends_move(at)) {
        Some((at, c)) if is_break(c) || shape(&text[..at]) == Kind::Move => at,
        _ => text.find(is_break).unwrap_or(text.len()),
    }
}

fn after_spaced_sign(text: &str) -> Option<&str> {
    let from_sign = text.trim_start_matches(is_space);
    let sign = from_sign.strip_prefix(|c| is_dash(c) || is_capture(c) || c == '>');
    let after = sign.or(from_sign.strip_prefix("=>"))?;
    let after = after.trim_start_matches("->").trim_start_matches('>').strip_prefix(is_space)?;
    Some(after.trim_start_matches(is_space))
}

fn shape(word: &str) -> Kind {
    let plain = plain(word);
    // The largest board has the files `a` to `q`.
    let is_file = |c| matches!(c, 'a'..='q');
    let is_point = |part: &str| matches!(part.parse(), Ok(1..=24)) && !part.starts_with('0');
    let is_square =
        |part: &str| part.strip_prefix(is_file).is_some_and(|rank| rank.starts_with(is_digit));
    let parts = || plain.trim_start_matches(['x', '@']).split(['-', 'x', '>', '*', '@']);
    let is_squares = |part: &str| {
        let mut numbers = part.split(is_file).skip(1);
        is_square(part) && numbers.all(|digits| matches!(digits.parse(), Ok(0..=99)))
    };
    let is_time = word.contains(':') && word.split(':').all(|it| after_digits(it) == Some(""));
    if let Some(number) = plain.parse().ok().filter(|&it| it < LARGEST && !plain.starts_with('+')) {
        Kind::Bare(number)
    } else if MOVE_WORDS.contains(&plain.trim_end_matches(is_digit)) || parts().all(is_squares) {
        Kind::Move
    } else if parts().all(is_point) || is_time {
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

/// A word, and then the moves inside it if it is none itself, as `black_b2` and `<li>d2` are not.
pub(super) fn with_hidden_moves((kind, word): (Kind, &str)) -> impl Iterator<Item = (Kind, &str)> {
    let parts = word.split(|c: char| !c.is_alphanumeric()).map(|part| (shape(part), part));
    once((kind, word)).chain(parts.filter(move |it| kind == Kind::Word && it.0 == Kind::Move))
}

/// The words inside a comment, which its row has as one token.
pub(super) fn inside(mut text: &str) -> impl Iterator<Item = (Kind, &str)> {
    from_fn(move || {
        let rest = Some(text.trim_start_matches(is_separator)).filter(|rest| !rest.is_empty())?;
        let (kind, len) = first(rest);
        text = &rest[len..];
        Some((kind, &rest[..len]))
    })
}
