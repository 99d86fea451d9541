//! Cutting the rows into games.
//!
//! A game ends with its result, or where the next one plainly begins. Nothing is checked here, so
//! one bad game does not hide the rest.

use alloc::string::String;
use alloc::vec::Vec;

use super::assemble::assemble;
use super::decode::Decoder;
use super::prose::{self, PROSE, Progress};
use super::rows::{Context, Row, Rows, Token};
use super::words::Kind;
use crate::error::ParseError;
use crate::language::RecordFault;
use crate::records::draft::Draft;
use crate::records::limits::{MAX_BYTES, MAX_TAGS, MAX_WORDS, TOO_LONG};
use crate::records::tags::{Own, Pair};

/// Yields a draft or an error for each game.
pub(in crate::records) struct Games<I> {
    rows: Rows<I>,
    /// What has been read of the next game: the text above it, and its first row.
    next: (Vec<Token>, Option<Row>),
    /// Whether a record that was too long has been reported, and its rest is still to come.
    is_skipping: bool,
}

impl<I: Iterator<Item: AsRef<[u8]>>> Games<I> {
    pub fn new(chunks: I, decoder: Decoder) -> Self {
        Self { rows: Rows::new(chunks, decoder), next: Default::default(), is_skipping: false }
    }

    fn read(&mut self) -> Game {
        let (tokens, mut waiting) = core::mem::take(&mut self.next);
        let mut game = Game { tokens, ..Game::default() };
        // Our own records have no footer, so a pipe is not waited on for one.
        while !(game.is_closed && game.is_ours && !self.rows.text.has_more_at_hand())
            && let Some(row) = waiting.take().or_else(|| self.rows.next(&mut game.context))
        {
            if game.ends_before(&row) {
                self.next = (game.take_heading(&row), Some(row));
                break;
            }
            let was_closed = game.is_closed;
            game.add(row);
            if game.is_closed && !was_closed {
                self.rows.text.allowance = self.rows.text.allowance.and(Some(MAX_BYTES));
                game.context = Context::default();
            }
            if game.tokens.len() > MAX_WORDS {
                (self.rows.text.allowance, game.is_closed) = (None, false);
                break;
            }
        }
        game
    }
}

impl<I: Iterator<Item: AsRef<[u8]>>> Iterator for Games<I> {
    type Item = Result<Draft, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        if core::mem::take(&mut self.is_skipping) {
            self.rows.skip_to_next_game(MAX_BYTES);
        }
        self.rows.text.allowance = self.rows.text.allowance.and(Some(MAX_BYTES));
        let game = self.read();
        if self.rows.text.allowance.is_none() && !game.is_closed {
            (self.next, self.is_skipping) = (Default::default(), true);
            return Some(Err(self.rows.text.place.error(TOO_LONG)));
        }
        let next = self.next.0.first().or(self.next.1.as_ref().map(|row| &row.tokens[0]));
        let is_here = |fault: &mut ParseError| next.is_none_or(|it| fault.line() < it.place.line);
        if let Some(fault) = self.rows.text.fault.take_if(is_here) {
            return Some(Err(fault));
        }
        if game.tokens.iter().all(|token| is_aside(token.kind)) {
            return Some(Err(self.rows.open_list.take()?.error(RecordFault::OpenList)));
        }
        Some(assemble(game.tokens, &game.headings, game.had_table))
    }
}

fn is_aside(kind: Kind) -> bool {
    kind != PROSE && matches!(kind, Kind::Text(_) | Kind::Mark)
}

/// The rows of one game so far.
#[derive(Default)]
struct Game {
    tokens: Vec<Token>,
    context: Context,
    progress: Progress,
    tag_names: Vec<String>,
    /// The lines that are mostly prose, and whose moves count only if the game has no other start.
    headings: Vec<usize>,
    /// Whether the rows are numbered without dots.
    counts_bare: bool,
    had_table: bool,
    is_broken: bool,
    is_ours: bool,
    is_closed: bool,
    /// Where the text since the last move starts, and where it starts after an empty line.
    text: Option<usize>,
    text_after_gap: Option<usize>,
}

impl Game {
    fn ends_before(&self, Row { tokens: row, after_gap }: &Row) -> bool {
        let has_moves = self.is_closed || self.progress.number.is_some();
        match row[0].kind {
            Kind::Json => return has_moves || self.context.has_tags,
            Kind::Tag | Kind::BadTag | Kind::Fen if !has_moves => {
                let is_again = tag_name(&row[0]).is_some_and(|name| self.has_tag(name));
                return *after_gap && (self.is_broken || is_again);
            }
            Kind::Tag | Kind::Fen => return true,
            Kind::BadTag => return self.is_closed || *after_gap,
            _ if !has_moves || self.progress.depth > 0 => return false,
            _ => {}
        }
        let opens_with_prose = prose::opens_with_prose(row);
        let start = if opens_with_prose { prose::prose_end(row, None, false) } else { 0 };
        let mut moves = row[start..].iter().skip_while(|token| is_aside(token.kind));
        let number = match moves.next() {
            None => return false,
            Some(token) if token.kind == Kind::Open => return false,
            Some(_) if self.is_closed => return true,
            Some(token) if token.kind == Kind::Result => return false,
            Some(token) => self.number_of(token, moves.next()),
        };
        let has_prose = |from: usize| self.tokens[from..].iter().any(|token| token.kind == PROSE);
        let is_titled =
            self.tokens[0].kind == PROSE && self.progress.number == Some(0) && !self.counts_bare;
        let heading = if is_titled { self.text } else { self.text_after_gap };
        match number {
            Some(1) if !self.context.has_moves => false,
            Some(1) => {
                *after_gap || self.text_after_gap.is_some() || self.progress.number > Some(1)
            }
            Some(_) => false,
            None => heading.is_some_and(has_prose) || (opens_with_prose && *after_gap),
        }
    }

    /// The move number that a row starts with. A number that goes on, as `1...` does, is 0.
    fn number_of(&self, first: &Token, second: Option<&Token>) -> Option<usize> {
        let before_move =
            second.is_some_and(|next| next.kind == Kind::Move || next.cell > first.cell);
        match first.kind {
            Kind::Number(_) if first.goes_on() => Some(0),
            Kind::Number(number) => Some(number),
            Kind::Bare(number) if self.counts_bare && before_move => {
                // Without an empty line or a table around it, a 1 may be a throw.
                let is_sure =
                    self.text.is_some() || second.is_some_and(|next| !next.text().contains('>'));
                Some(if is_sure { number } else { 0 })
            }
            _ => None,
        }
    }

    fn has_tag(&self, name: &str) -> bool {
        self.tag_names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    fn add(&mut self, Row { tokens: row, after_gap }: Row) {
        let (start, line, is_heading) =
            (self.tokens.len(), row[0].place.line, prose::is_heading(&row));
        let is_first = self.progress.number.is_none();
        let was_inside = self.progress.depth > 0;
        let mut depth = self.progress.depth;
        prose::gather(row, &mut self.tokens, &mut self.progress);
        let row = &self.tokens[start..];
        let row = &row[usize::from(row[0].kind == PROSE)..];
        if is_first {
            self.counts_bare = row.first().is_some_and(|first| first.kind == Kind::Bare(1));
        }
        let number = row.first().and_then(|first| self.number_of(first, row.get(1)));
        let mut is_text = !was_inside;
        for token in &self.tokens[start..] {
            is_text &= matches!(token.kind, Kind::Text(_));
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth = depth.saturating_sub(1),
                _ if depth > 0 => {}
                Kind::Result => self.is_closed = true,
                Kind::Json => (self.is_closed, self.is_ours) = (true, true),
                Kind::BadTag | Kind::Unclosed => self.is_broken = true,
                Kind::Tag | Kind::Fen => {
                    let name = tag_name(token).filter(|_| self.tag_names.len() <= 2 * MAX_TAGS);
                    self.is_ours |= name.and_then(Own::named) == Some(Own::Version);
                    self.tag_names.extend(name.map(String::from));
                    self.context.has_tags = true;
                }
                kind if kind.may_be_move() && is_heading && !self.context.has_moves => {
                    self.headings.push(line);
                }
                kind => self.context.has_moves |= kind.may_be_move(),
            }
        }
        self.had_table |= self.context.semicolons_divide;
        if is_text {
            self.text.get_or_insert(start);
            self.text_after_gap = self.text_after_gap.or(after_gap.then_some(start));
        } else {
            (self.text, self.text_after_gap) = (None, None);
            self.progress.number = self.progress.number.max(number.filter(|_| self.counts_bare));
        }
    }

    /// The text at the end that heads the next game. What follows a game directly is its footer,
    /// if an empty line and tags come after it.
    fn take_heading(&mut self, next: &Row) -> Vec<Token> {
        let is_footer = next.after_gap && matches!(next.tokens[0].kind, Kind::Tag | Kind::Json);
        let start = self.text_after_gap.or(self.text.filter(|_| !is_footer));
        self.tokens.split_off(start.unwrap_or(self.tokens.len()))
    }
}

fn tag_name(token: &Token) -> Option<&str> {
    match token.kind {
        Kind::Fen => Some("FEN"),
        _ => Pair::read(token.text()).map(|pair| pair.name),
    }
}
