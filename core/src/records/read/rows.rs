//! Lines as rows of tokens. A row is one line, unless a comment or a JSON object runs over several.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::text::Text;
use super::words::{self, Kind};
use crate::records::draft::Place;
use crate::records::limits::MAX_WORDS;
use crate::records::spelling::{is_bullet, is_separator, is_space, is_stroke, narrow};
use crate::records::tags::{self, Pair};
use crate::records::{json_extent, sanmill};

pub(super) struct Token {
    pub kind: Kind,
    /// Where it stands in the text of its row.
    pub span: Range<usize>,
    pub place: Place,
    /// The cell that it stands in, from 0.
    pub cell: usize,
    /// Whether it is part of a note, and whether of a variation. `classify` says so.
    pub is_note: bool,
    pub is_in_variation: bool,
    /// The player under whose label it stands.
    pub side: Option<usize>,
}

impl Token {
    /// Whether it belongs to the game's own line.
    pub fn counts(&self) -> bool {
        !self.is_note && !self.is_in_variation && self.kind != Kind::Comment
    }

    pub fn is_move(&self) -> bool {
        self.counts() && self.kind.may_be_move()
    }

    pub fn is_number(&self) -> bool {
        self.counts() && matches!(self.kind, Kind::Number(_))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It has none of the game's moves.
    Text,
    /// Its moves come after a note, so they may only be mentioned in it.
    Introduced,
    Moves,
}

#[derive(Default)]
pub(super) struct Row {
    pub text: String,
    pub tokens: Vec<Token>,
    pub after_gap: bool,
    /// What divides its cells, which is the first such character in it.
    pub divider: Option<char>,
    /// Where it is not in the file's encoding.
    pub bad_byte: Option<Place>,
}

impl Row {
    pub fn word(&self, token: &Token) -> &str {
        &self.text[token.span.clone()]
    }

    /// Whether a move number is that of a round already begun, as `12...` is.
    pub fn goes_on(&self, number: &Token) -> bool {
        self.word(number).contains('…') || self.word(number).matches('.').count() > 1
    }

    /// The text of a note. Where nothing else shares its row, that includes any quotes around it.
    pub fn text_of(&self, note: &[Token]) -> &str {
        let is_whole = note.len() == self.tokens.len() && self.divider.is_none();
        let span = note[0].span.start..note[note.len() - 1].span.end;
        if is_whole { self.text.trim() } else { &self.text[span] }
    }

    pub fn is_text(&self) -> bool {
        self.tokens.iter().all(|token| token.is_note || token.kind == Kind::Comment)
    }

    pub fn role(&self) -> Role {
        match self.tokens.iter().position(Token::is_move) {
            None => Role::Text,
            Some(at) if self.tokens[..at].iter().any(|token| token.is_note) => Role::Introduced,
            Some(_) => Role::Moves,
        }
    }

    pub fn names_squares(&self) -> bool {
        self.tokens.iter().any(|token| token.counts() && token.kind == Kind::Move)
    }

    /// The number before its moves, with a dot or without. One that goes on is 0.
    pub fn number(&self) -> Option<usize> {
        let mut words = self.tokens.iter().filter(|token| token.counts());
        let first = words.next().filter(|_| words.any(Token::is_move))?;
        let (Kind::Number(number) | Kind::Bare(number)) = first.kind else { return None };
        Some(if self.goes_on(first) { 0 } else { number })
    }

    /// Whether it surely has moves, and no mere score, time or mention of an opening.
    pub fn is_firm(&self) -> bool {
        self.tokens.iter().any(Token::is_move)
            && !self.tokens[0].is_note
            && (self.names_squares() || self.number().is_some())
    }

    pub fn cells(&self) -> impl Iterator<Item = &[Token]> {
        self.tokens.chunk_by(|token, next| token.cell == next.cell)
    }
}

pub(super) struct Rows<I> {
    pub text: Text<I>,
    /// The `[` of a list, until its `]`.
    pub open_list: Option<Place>,
    pub after_gap: bool,
}

impl<I: Iterator<Item: AsRef<[u8]>>> Rows<I> {
    /// The next row that has a token.
    pub fn next(&mut self, is_in_game: bool) -> Option<Row> {
        loop {
            self.skip_empty_lines()?;
            let mut row = Row { after_gap: core::mem::take(&mut self.after_gap), ..Row::default() };
            if self.text.line.place.column == 1 {
                self.text.take(margin_len(self.text.rest()));
            }
            self.read_tokens(&mut row, is_in_game);
            if !row.tokens.is_empty() {
                return Some(row);
            }
            self.after_gap = row.after_gap;
        }
    }

    /// Goes on to a line that has more than space and the `>` of a quoted post.
    fn skip_empty_lines(&mut self) -> Option<()> {
        let mut is_new = false;
        while self.text.rest().chars().all(|c| is_space(c) || (is_new && c == '>')) {
            self.after_gap |= core::mem::replace(&mut is_new, true);
            self.text.next_line().then_some(())?;
        }
        Some(())
    }

    fn take(&mut self, len: usize, row: &mut Row) {
        row.text += self.text.take(len);
        row.bad_byte = row.bad_byte.or(self.text.line.bad_byte);
    }

    /// Reads up to the end of the line, or of a game if another starts on that line.
    fn read_tokens(&mut self, row: &mut Row, is_in_game: bool) {
        let (mut cell, mut is_quoted, mut has_words, mut has_fen) = (0, false, false, false);
        while let Some(c) = self.text.rest().chars().next() {
            let (rest, place, start) = (self.text.rest(), self.text.line.place, row.text.len());
            let (after, divider) = (&rest[c.len_utf8()..], row.divider.unwrap_or(c));
            let (is_first, skip) = (row.tokens.is_empty(), (None, c.len_utf8()));
            let is_counted = matches!(row.tokens[..], [Token { kind: Kind::Bare(_), .. }]);
            let found = |(kind, len)| (Some(kind), len);
            let (kind, len) = match narrow(c) {
                _ if opens_comment(row, rest) => found((Kind::Comment, rest.len())),
                // A quote that opens the line may enclose all its cells, so it is not counted.
                '"' => {
                    is_quoted = !is_quoted && cell > 0 && row.text.ends_with(['"', divider]);
                    skip
                }
                ',' if after.starts_with(is_space) && row.divider.is_none() && !is_counted => skip,
                ',' | ';' | '|' | '│' | '┃' | '║' | '\t' => {
                    cell += usize::from(!is_quoted && *row.divider.get_or_insert(c) == c);
                    skip
                }
                '*' if after.starts_with('*') && sanmill::fen_at(rest).is_none() => (None, 2),
                '/' if after.starts_with('*') => found((Kind::Word, 2)),
                _ if is_separator(c) || c == '/' => skip,
                '[' if tags::opens_pair(rest) => found(
                    Pair::read(rest).map_or((Kind::BadTag, rest.len()), |it| (Kind::Tag, it.len)),
                ),
                '[' if self.open_list.is_none() && (is_first || after.starts_with(['"', '\''])) => {
                    self.open_list = Some(place);
                    skip
                }
                ']' if self.open_list.take().is_some() => skip,
                '{' => found((self.read_braces(row, is_in_game || !is_first), 0)),
                // An engine's line has a FEN, and then moves such as `(2,7)`.
                _ => match sanmill::move_at(rest).filter(|_| has_fen) {
                    Some(len) => found((Kind::Move, len)),
                    None => found(words::first(rest)),
                },
            };
            let follows_result = row.tokens.last().is_some_and(|last| last.kind == Kind::Result);
            let is_start =
                matches!(kind, Some(Kind::Move | Kind::Bare(_) | Kind::Number(_) | Kind::Tag));
            if follows_result && is_start && cell == 0 && !has_words {
                return;
            }
            self.take(len, row);
            let Some(kind) = kind else { continue };
            let (span, (is_note, is_in_variation, side)) = (start..row.text.len(), <_>::default());
            row.tokens.push(Token { kind, span, place, cell, is_note, is_in_variation, side });
            (has_words, has_fen) = (has_words || kind == Kind::Word, has_fen || kind == Kind::Fen);
            self.text.allowance.take_if(|_| row.tokens.len() > MAX_WORDS);
            if matches!(kind, Kind::Json | Kind::Unclosed) || self.text.allowance.is_none() {
                return;
            }
        }
    }

    /// Reads a JSON object, or a comment up to its `}` or else up to the next game's tags.
    fn read_braces(&mut self, row: &mut Row, is_in_game: bool) -> Kind {
        let (line, is_wide) = (self.text.line.place.line, self.text.rest().starts_with('｛'));
        self.take(if is_wide { '｛'.len_utf8() } else { 1 }, row);
        let mut may_be_json = !is_wide;
        loop {
            let rest = self.text.rest();
            if may_be_json && json_extent::opens(rest, is_in_game) {
                // The line ends are put back, so that places in the text are those of the file.
                row.text.extend((line..self.text.line.place.line).map(|_| '\n'));
                return self.read_json(row);
            }
            may_be_json &= !is_in_game && rest.trim_start().is_empty();
            let end = rest.char_indices().find(|&(_, c)| c == '}' || (is_wide && c == '｝'));
            self.take(end.map_or(rest.len(), |(at, c)| at + c.len_utf8()), row);
            if end.is_some() {
                return Kind::Comment;
            }
            let (has_more, next) = (self.skip_empty_lines().is_some(), self.text.rest());
            if !has_more || (self.after_gap && Pair::read(next.trim_start()).is_some()) {
                return Kind::Unclosed;
            }
            self.after_gap = false;
            if !may_be_json {
                row.text.truncate(row.text.trim_end().len());
                row.text.push(' ');
                self.text.take(self.text.rest().len() - self.text.rest().trim_start().len());
            }
        }
    }

    /// Reads to the end of the object, or to a line that plainly belongs to the next record.
    fn read_json(&mut self, row: &mut Row) -> Kind {
        let mut depth = 1;
        loop {
            self.take(json_extent::len(self.text.rest(), &mut depth), row);
            if depth == 0 || !self.text.next_line() {
                return Kind::Json;
            }
            let line = self.text.rest();
            let awaits_value = || row.text.trim_end().ends_with([':', '[', ',']);
            let is_object =
                line.starts_with('{') && (line.contains("\"format\"") || !awaits_value());
            if is_object || Pair::read(line).is_some() {
                return Kind::Json;
            }
            row.text.push('\n');
        }
    }
}

/// The length of what stands before a line's content: the signs of a quoted post, and a bullet. A
/// rule or the fence of a code block has no content.
fn margin_len(line: &str) -> usize {
    let rest = line.trim_start_matches(|c| (c != '\t' && is_space(c)) || c == '>');
    if rest.starts_with("```") || (rest.trim().len() > 1 && rest.chars().all(is_stroke)) {
        return line.len();
    }
    // A `*` alone, or before a comment or the next game's tags, is a result.
    let is_item = |item: &&str| {
        item.starts_with(is_space) && item.trim_start().starts_with(|c| !"{[;".contains(c))
    };
    line.len() - rest.strip_prefix(is_bullet).filter(is_item).unwrap_or(rest).len()
}

/// Whether the rest of a line is a comment. A semicolon opens one unless it looks like a divider,
/// by touching the word before it or by being one of several.
fn opens_comment(row: &Row, rest: &str) -> bool {
    let (before, is_first) = (row.text.chars().next_back(), row.tokens.is_empty());
    match rest.strip_prefix([';', '；']) {
        _ if row.divider.is_some() => false,
        Some(after) if is_first && after.starts_with(is_space) => true,
        Some(after) => before.is_none_or(is_space) && !after.contains([';', '；']),
        None if matches!(rest.as_bytes(), [b'#', b';' | b',' | b'0'..=b'9', ..]) => false,
        None => is_first && (rest.starts_with(['%', '#']) || rest.starts_with("//")),
    }
}
