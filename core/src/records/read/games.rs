//! Cutting the rows into games.
//!
//! A game ends with its result, or where the next one plainly begins. Nothing is checked here, so
//! one bad game does not hide the rest.

use alloc::string::String;
use alloc::vec::Vec;

use super::assemble::assemble;
use super::classify::{Progress, classify};
use super::rows::{Role, Row, Rows};
use super::text::Text;
use super::words::Kind;
use crate::error::ParseError;
use crate::language::RecordFault;
use crate::records::draft::Draft;
use crate::records::encoding::Decoder;
use crate::records::limits::{MAX_BYTES, MAX_WORDS, TOO_LONG};
use crate::records::tags::{Own, Pair};

/// Yields a draft or an error for each game.
pub(in crate::records) struct Games<I> {
    rows: Rows<I>,
    /// What has been read of the next game.
    next: Game,
}

impl<I: Iterator<Item: AsRef<[u8]>>> Games<I> {
    pub fn new(chunks: I, decoder: Decoder) -> Self {
        let rows = Rows { text: Text::new(chunks, decoder), open_list: None, after_gap: true };
        Self { rows, next: Game::default() }
    }

    fn read(&mut self) -> Game {
        let mut game = core::mem::take(&mut self.next);
        // Our own records have no footer, so a pipe is not waited on for one.
        while !(game.is_closed && game.is_ours && !self.rows.text.has_more_at_hand())
            && let Some(mut row) = self.rows.next(game.has_begun() && !game.is_closed)
        {
            let is_fresh = game.is_closed || matches!(row.tokens[0].kind, Kind::Tag | Kind::Fen);
            let progress =
                classify(&mut row, if is_fresh { Progress::default() } else { game.progress });
            if game.ends_before(&row) {
                self.next.rows = game.rows.split_off(game.heading_of(&row));
                self.next.add(row, progress);
                break;
            }
            game.add(row, progress);
            self.rows.text.allowance.take_if(|_| game.words > MAX_WORDS);
        }
        game
    }

    /// Drops the rest of a record that was too long.
    fn skip_to_next_game(&mut self) {
        let (text, mut after_gap) = (&mut self.rows.text, false);
        loop {
            text.allowance = Some(MAX_BYTES);
            let (has_line, line) = (text.next_line(), text.rest());
            let starts_text = after_gap && (Pair::read(line).is_some() || line.starts_with("1."));
            if starts_text || line.starts_with('{') || (!has_line && text.allowance.is_some()) {
                return;
            }
            after_gap = has_line && line.trim().is_empty();
        }
    }
}

impl<I: Iterator<Item: AsRef<[u8]>>> Iterator for Games<I> {
    type Item = Result<Draft, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.rows.text.allowance.is_none() {
            self.next = Game::default();
            self.skip_to_next_game();
        }
        self.rows.text.allowance = Some(MAX_BYTES);
        let (rows, text) = (self.read().rows, &self.rows.text);
        let mut kinds = rows.iter().flat_map(|row| &row.tokens).map(|token| token.kind);
        Some(if text.allowance.is_none() {
            Err(text.line.place.error(TOO_LONG))
        } else if let Some(place) = rows.iter().find_map(|row| row.bad_byte) {
            Err(place.error(RecordFault::NotInEncoding(text.decoder.name())))
        } else if kinds.all(|kind| matches!(kind, Kind::Comment | Kind::Mark)) {
            Err(self.rows.open_list.take()?.error(RecordFault::OpenList))
        } else {
            assemble(rows)
        })
    }
}

/// The rows of one game so far.
#[derive(Default)]
struct Game {
    rows: Vec<Row>,
    words: usize,
    progress: Progress,
    /// The name of its first tag, with which the next game is likely to start too.
    first_tag: Option<String>,
    is_firm: bool,
    is_broken: bool,
    is_ours: bool,
    is_closed: bool,
}

impl Game {
    fn has_begun(&self) -> bool {
        self.is_closed || self.progress.has_moves || self.first_tag.is_some()
    }

    fn ends_before(&self, row: &Row) -> bool {
        let has_moves = self.is_closed || self.progress.has_moves;
        match row.tokens[0].kind {
            Kind::Json => self.has_begun(),
            Kind::Tag | Kind::Fen if has_moves => true,
            Kind::Tag | Kind::Fen if !row.after_gap => false,
            Kind::Tag | Kind::Fen => self.is_broken || self.first_tag == tag_name(row),
            Kind::BadTag => self.is_closed || (has_moves && row.after_gap),
            Kind::Result if self.is_closed => true,
            _ if !has_moves || row.role() == Role::Text => false,
            _ => self.is_closed || self.starts_anew(row),
        }
    }

    /// Whether a row of moves counts from 1 again, or has no number and a title above it.
    fn starts_anew(&self, row: &Row) -> bool {
        let ((above, text), last) = (self.rows.split_at(self.text_start()), self.progress.number);
        let is_titled = last == 0 && self.rows[0].tokens.last().is_some_and(|it| it.is_note);
        // In a chat, each move stands alone under a name.
        let is_chat = above.last().into_iter().chain([row]).all(|it| it.tokens.len() == 1);
        match row.number() {
            Some(1) if row.role() == Role::Introduced => last > 0,
            Some(1) if !self.is_firm => false,
            Some(1) => last > 1 || text.iter().chain([row]).any(|it| it.after_gap),
            Some(_) if last > 0 => false,
            _ => text
                .iter()
                .any(|it| it.tokens[0].is_note && (is_titled && !is_chat || it.after_gap)),
        }
    }

    fn add(&mut self, row: Row, progress: Progress) {
        let has = |kind| row.tokens.iter().any(|token| token.counts() && token.kind == kind);
        self.first_tag = self.first_tag.take().or_else(|| tag_name(&row));
        self.is_firm |= row.is_firm();
        self.is_broken |= has(Kind::BadTag) || has(Kind::Unclosed);
        self.is_ours |= has(Kind::Json) || self.first_tag.as_deref() == Some(Own::Version.name());
        self.is_closed |= has(Kind::Json) || has(Kind::Result);
        (self.progress, self.words) = (progress, self.words + row.tokens.len());
        self.rows.push(row);
    }

    /// Where the rows of mere text start that follow the game's last move, tag or result.
    fn text_start(&self) -> usize {
        self.rows.iter().rposition(|row| !row.is_text()).map_or(0, |at| at + 1)
    }

    /// Where the text starts that heads the next game. What follows a game directly is its footer,
    /// if an empty line and tags come after it.
    fn heading_of(&self, next: &Row) -> usize {
        let (start, end) = (self.text_start(), self.rows.len());
        let is_footer = next.after_gap && matches!(next.tokens[0].kind, Kind::Tag | Kind::Json);
        let after_gap = (start..end).find(|&at| self.rows[at].after_gap);
        after_gap.unwrap_or(if is_footer { end } else { start })
    }
}

fn tag_name(row: &Row) -> Option<String> {
    let fen = (row.tokens[0].kind == Kind::Fen).then_some("FEN");
    fen.or_else(|| Some(Pair::read(row.word(&row.tokens[0]))?.name)).map(String::from)
}
