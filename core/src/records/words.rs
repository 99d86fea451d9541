//! What the words of a record look like, before it is known which game they belong to.

use alloc::string::String;

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '→')
}

fn is_capture(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×' | '✕' | ':')
}

/// White space, and what editors and joined files leave behind unseen.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// What tables and lists put between moves.
pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | '|' | '"' | '\'')
}

fn ends_word(c: char) -> bool {
    is_separator(c) || "{}()[];$".contains(c)
}

fn is_annotation(c: char) -> bool {
    "!?+#=.…±∓‼⁇⁈⁉".contains(c)
}

/// The word at the start of `text`, which is not empty. A sign between spaces joins its two sides,
/// as in `a1 - a4 x g7`.
pub(super) fn first(text: &str) -> &str {
    let mut rest = text.trim_start_matches(|c| !ends_word(c));
    while let Some(right) = (rest.trim_start_matches(' '))
        .strip_prefix(|c| is_dash(c) || is_capture(c))
        .and_then(|after| after.strip_prefix(' '))
        .map(|after| after.trim_start_matches(' '))
        .filter(|right| right.starts_with(char::is_alphanumeric))
    {
        rest = right.trim_start_matches(|c| !ends_word(c));
    }
    let first_character = text.chars().next().map_or(0, char::len_utf8);
    &text[..(text.len() - rest.len()).max(first_character)]
}

/// Whether the word only judges the move before it, as `!?` and `+-` do.
pub(super) fn is_remark(word: &str) -> bool {
    word.chars().all(is_annotation) || matches!(word, "+-" | "-+" | "+/-" | "-/+" | "+/=" | "=/+")
}

/// A move in lower case, with one sign for each meaning and without its `!?`.
pub(super) fn plain(word: &str) -> String {
    let characters = word.trim_end_matches(is_annotation).chars().filter(|&c| c != ' ');
    let plain = characters.map(|c| match c {
        _ if is_dash(c) => '-',
        _ if is_capture(c) => 'x',
        _ => c.to_ascii_lowercase(),
    });
    plain.collect()
}

/// The number at the start of `text`, and what follows it.
pub(super) fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The move number at the start of `text`, as in `12.`, `12...` or `12)`, and what follows it.
pub(super) fn move_number(text: &str) -> Option<(usize, &str)> {
    let (number, dots) = leading_number(text)?;
    let rest = dots.strip_prefix(')').unwrap_or_else(|| dots.trim_start_matches(['.', '…']));
    (rest.len() < dots.len()).then_some((number, rest))
}

/// How many words of some text are prose, and how many name a square.
fn census(text: &str) -> (usize, usize) {
    let (mut prose, mut squares) = (0, 0);
    for word in text.split(|c: char| !c.is_alphanumeric()) {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_move = ["roll", "stop", "pass"].iter().any(|mv| mv.eq_ignore_ascii_case(letters));
        let is_year = letters.is_empty() && word.len() >= 4;
        let is_prose = letters.chars().nth(2).is_some() && letters.chars().all(char::is_alphabetic);
        if is_year || word == "vs" || (is_prose && !is_move) {
            prose += 1;
        } else if is_move || (letters.len() < word.len() && letters.contains(char::is_alphabetic)) {
            squares += 1;
        }
    }
    (prose, squares)
}

/// Whether a line is a heading. A line of moves with a slip in it must not pass for one.
pub(super) fn is_title(line: &str) -> bool {
    let (prose, squares) = census(line.split(['{', '(', ';', '[']).next().unwrap_or(line));
    prose > squares
}

/// Whether a whole line is a comment, a Markdown fence, or a divider such as `-----`.
pub(super) fn is_aside(line: &str) -> bool {
    let is_stroke = |c| is_dash(c) || is_space(c) || "=_|".contains(c);
    ["%", "#", "//", "```"].iter().any(|start| line.starts_with(start))
        || (line.chars().nth(2).is_some() && line.chars().all(is_stroke))
}

/// Whether the semicolons of a line divide moves, as a spreadsheet's do, and start no comment.
pub(super) fn is_table_row(line: &str) -> bool {
    line.split_once(';').is_some_and(|(before, after)| {
        let is_cell = |cell: &str| {
            let (prose, squares) = census(cell);
            prose == 0 && (squares > 0 || !cell.contains(char::is_alphabetic))
        };
        let is_close = before.ends_with(|c| !is_space(c)) || after.contains(';');
        is_close && !before.is_empty() && after.split(ends_word).all(is_cell)
    })
}
