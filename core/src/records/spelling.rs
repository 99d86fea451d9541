//! The many ways to type one sign, or to name one side.

use alloc::string::String;

use crate::language::RecordFault;

/// East Asian keyboards type a wide form of each ASCII character.
pub(super) fn narrow(c: char) -> char {
    let wide = ('！'..='～').contains(&c).then(|| u32::from(c) - 0xFEE0);
    wide.and_then(char::from_u32).unwrap_or(c)
}

pub(super) fn is_dash(c: char) -> bool {
    let is_arrow = matches!(c, '→' | '⇒' | '⟶' | '⟹' | '➔' | '➜'..='➡');
    is_arrow || matches!(narrow(c), '-' | '\u{2010}'..='\u{2015}' | '−')
}

pub(super) fn is_capture(c: char) -> bool {
    matches!(narrow(c), 'x' | 'X' | '×' | '✕' | ':')
}

pub(super) fn is_dot(c: char) -> bool {
    matches!(narrow(c), '.' | '…')
}

/// White space, and what editors and joined files leave behind unseen.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{1A}')
}

/// What lists and cells put between moves.
pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || ",;|│┃║\\\"'`、„“”".contains(narrow(c))
}

/// What a rule is drawn with, across a page or around a table.
pub(super) fn is_stroke(c: char) -> bool {
    is_dash(c) || is_space(c) || "=_|:+*".contains(c) || ('─'..='╿').contains(&c)
}

pub(super) fn is_bullet(c: char) -> bool {
    is_dash(c) || "*+•◦·‣⁃▪▫■□●○►▶".contains(c)
}

/// The player whom a word names, in a game of two sides.
pub(super) fn side(word: &str) -> Option<usize> {
    const SIDES: [&[&str]; 2] = [
        &["white", "w", "bílý", "bily", "sheep", "ovečky", "ovce", "⚪", "○"],
        &["black", "černý", "cerny", "č", "wolves", "vlci", "⚫", "●"],
    ];
    SIDES.iter().position(|names| is_one_of(word, names))
}

/// Whether a word only says that a move follows, or whose. `B` is both Black and Bílý.
pub(super) fn is_label(word: &str) -> bool {
    side(word).is_some() || is_one_of(word, &["b", "move", "turn", "ply", "tah"])
}

fn is_one_of(word: &str, names: &[&str]) -> bool {
    let letters = word.trim_end_matches([':', '：', '=', '>']).chars().flat_map(char::to_lowercase);
    names.iter().any(|name| name.chars().eq(letters.clone()))
}

/// What says that a move is good or bad.
pub(super) fn is_judgement(c: char) -> bool {
    matches!(narrow(c), '!' | '?' | '‼' | '⁇' | '⁈' | '⁉')
}

/// What may end a move without being part of it.
pub(super) fn is_suffix(c: char) -> bool {
    is_judgement(c) || is_dot(c) || matches!(narrow(c), '+' | '#' | '=' | '±' | '∓')
}

/// Whether a word is a mark such as `!?`, `+-` or `$2`.
pub(super) fn is_mark(word: &str) -> bool {
    match word.strip_prefix(|c| narrow(c) == '$') {
        Some(code) => !code.is_empty() && code.chars().all(|c| narrow(c).is_ascii_digit()),
        None if ["+-", "-+", "+/-", "-/+", "+/=", "=/+"].contains(&word) => true,
        None => {
            let is_balance = |c| is_suffix(c) && !is_judgement(c);
            !word.is_empty() && (word.chars().all(is_judgement) || word.chars().all(is_balance))
        }
    }
}

/// Refuses what would not be read back as this one mark.
pub(super) fn check_mark(mark: &str) -> Result<(), RecordFault> {
    let is_right = is_mark(mark) && !mark.contains(is_dot);
    if is_right { Ok(()) } else { Err(RecordFault::BadMark(mark.into())) }
}

/// A move in lower case, with one sign for each meaning.
pub(super) fn plain(word: &str) -> String {
    let mut plain = String::new();
    for c in word.trim_end_matches(is_suffix).chars().filter(|&c| !is_space(c)) {
        match narrow(c) {
            // The rest of a typed arrow.
            '-' | '>' if plain.len() > 1 && plain.ends_with('-') => {}
            '>' if plain.ends_with('=') => plain.replace_range(plain.len() - 1.., "-"),
            _ if is_dash(c) => plain.push('-'),
            _ if is_capture(c) => plain.push('x'),
            other => plain.push(other.to_ascii_lowercase()),
        }
    }
    plain
}
