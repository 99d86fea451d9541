//! One game's rows as a draft, in which every word is accounted for.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::layout::{Column, Columns, choose_columns, choose_notation};
use super::rows::{Role, Row, Token};
use super::words::{self, Kind, is_prose};
use crate::error::ParseError;
use crate::language::RecordFault;
use crate::records::draft::{Draft, Line, Located, Number, Place, Remark, Word};
use crate::records::limits::{MAX_DEPTH, TOO_DEEP};
use crate::records::spelling::{is_dot, is_separator, narrow};
use crate::records::tags::{self, Pair};
use crate::records::{concessions, json};

const NAME_BYTES: usize = 64;

pub(super) fn assemble(mut rows: Vec<Row>) -> Result<Draft, ParseError> {
    let mut game = Assembly::default();
    game.draft.names_squares = choose_notation(&mut rows)?;
    game.columns = choose_columns(&mut rows, game.draft.names_squares);
    let first = rows.iter().flat_map(|row| &row.tokens).find(|token| token.kind != Kind::Comment);
    game.draft.start = first.map_or_else(Place::default, |token| token.place);
    rows.iter().try_for_each(|row| game.row(row))?;
    match (game.open.first(), game.unconfirmed) {
        (Some(open), _) => Err(open.place.error(RecordFault::OpenVariation)),
        (_, Some(row)) => Err(row.place.error(RecordFault::MovesOrText(row.text))),
        _ => game.draft.finish(),
    }
}

#[derive(Default)]
struct Assembly<'a> {
    draft: Draft,
    columns: Columns,
    open: Vec<Open>,
    /// The move number that waits for its move.
    number: Option<Number>,
    /// The word before the moves of this row and of the first, as in `Petr: d2`.
    speaker: Option<&'a str>,
    first_speaker: Option<&'a str>,
    is_dialogue: bool,
    /// A row whose moves follow prose, until a move number or the first speaker's return shows that
    /// they were played.
    unconfirmed: Option<Located>,
}

/// A variation that is not closed yet.
#[derive(Default)]
struct Open {
    line: Line,
    place: Place,
    /// Where it starts in the draft's source.
    start: usize,
    /// How many of its words are no moves.
    prose: usize,
    /// The move number that waits outside it.
    number: Option<Number>,
}

impl<'a> Assembly<'a> {
    fn row(&mut self, row: &'a Row) -> Result<(), ParseError> {
        let (role, head) = (row.role(), row.tokens.iter().take_while(|token| !token.is_move()));
        let names = head.filter(|token| token.is_note && token.span.len() <= NAME_BYTES);
        self.speaker = names.last().map(|token| row.word(token));
        if row.number().is_some() && row.tokens[0].counts() {
            self.unconfirmed = None;
        } else if role == Role::Introduced && self.draft.line.words.is_empty() {
            self.first_speaker = self.speaker;
        } else if role == Role::Introduced {
            self.is_dialogue |= self.speaker == self.first_speaker;
            self.unconfirmed =
                (!self.is_dialogue).then(|| row.tokens[0].place.mark(row.text.trim()));
        }
        // A row of mere text is one note, whatever its cells.
        let (is_text, mut at) = (row.is_text(), 0);
        let same_note =
            |a: &Token, b: &Token| a.is_note && b.is_note && (is_text || a.cell == b.cell);
        for run in row.tokens.chunk_by(same_note) {
            match run[0].is_note {
                true => self.note(row, run, role),
                false => self.token(row, at)?,
            }
            at += run.len();
        }
        self.draft.source.extend([&row.text, " "]);
        self.draft.end = row.tokens[at - 1].place.after(row.word(&row.tokens[at - 1]));
        Ok(())
    }

    fn token(&mut self, row: &Row, at: usize) -> Result<(), ParseError> {
        let (token, is_inside) = (&row.tokens[at], !self.open.is_empty());
        let (text, place) = (row.word(token), token.place);
        let start = self.draft.source.len() + token.span.start;
        let is_prose = |it: &Token| it.is_note && it.kind != Kind::Points && it.cell == token.cell;
        match token.kind {
            Kind::Comment => self.comment(text, place),
            Kind::Mark if text.chars().all(is_dot) => {}
            Kind::Mark => self.line().remark(Remark::Mark(text.replace(is_dot, ""))),
            Kind::Unclosed => return Err(place.error(RecordFault::OpenComment)),
            Kind::Open if self.open.len() == MAX_DEPTH => return Err(place.error(TOO_DEEP)),
            Kind::Open => {
                let (start, number) = (start + text.len(), self.number.take());
                self.open.push(Open { place, start, number, ..Open::default() });
            }
            Kind::Close if is_inside => self.close(start + text.rfind(')').unwrap_or(0)),
            Kind::Result | Kind::Tag | Kind::Fen | Kind::Json | Kind::Concession if is_inside => {
                self.line().remark(Remark::comment(place.mark(text)));
            }
            _ if self.draft.closing.is_some() && !is_inside => {
                return Err(place.error(RecordFault::SecondGame));
            }
            Kind::Result => self.draft.closing = Some(place.mark(text)),
            Kind::Concession => {
                let found = concessions::read(text, self.draft.line.words.len());
                let found = found.filter(|_| self.draft.version() > 1);
                let concession = found.ok_or_else(|| place.error(RecordFault::BadConcession))?;
                self.draft.line.concessions.push((concession, place));
            }
            Kind::Json => self.json(text, place)?,
            Kind::Fen => self.draft.add_tag("FEN", place.mark(text))?,
            Kind::Tag | Kind::BadTag => {
                let bad = || place.error(RecordFault::BadTag(text.into()));
                let Pair { name, head, value, .. } = Pair::read(text).ok_or_else(bad)?;
                self.draft.add_tag(name, place.after(head).mark(tags::unescape(value)))?;
            }
            Kind::Number(value) => {
                let follows_prose = row.tokens[..at].last().is_some_and(is_prose);
                let goes_on = row.goes_on(token);
                self.number = Some(Number { value, place, goes_on, follows_prose });
                self.speaker.take_if(|_| !is_inside);
            }
            kind => {
                let column = row.divider.and(self.columns.get(&token.cell));
                let column = (column == Some(&Column::Turns)).then(|| token.cell.to_string());
                let author = column.or(self.speaker.map(String::from));
                // What introduces the first move may introduce the whole game.
                self.speaker.take_if(|_| self.draft.line.words.is_empty());
                if let Some(open) = self.open.last_mut() {
                    open.prose += usize::from(kind == Kind::Word);
                }
                let (written, number) = (place.mark(text), self.number.take());
                let is_stray = number.is_none() && row.tokens.get(at + 1).is_some_and(is_prose);
                self.line().add_word(Word {
                    written,
                    number,
                    author,
                    side: token.side,
                    is_stray,
                })?;
            }
        }
        Ok(())
    }

    fn line(&mut self) -> &mut Line {
        self.open.last_mut().map_or(&mut self.draft.line, |open| &mut open.line)
    }

    fn close(&mut self, end: usize) {
        let Some(Open { line, place, start, prose, number }) = self.open.pop() else { return };
        let is_doubtful = prose == 0 && self.open.is_empty();
        let source = Some((start..end, line.words.len() > prose));
        self.number = number;
        self.line().remark(Remark::Variation { line, place, source, is_doubtful });
    }

    fn comment(&mut self, written: &str, place: Place) {
        let mut chars = written.chars();
        let (sign, _) = (chars.next().map_or(' ', narrow), chars.next_back());
        let inside =
            if sign == '{' { chars.as_str() } else { written.trim_start_matches([sign, '；']) };
        if sign == '{' && self.draft.version() > 1 {
            self.line().remark(Remark::comment(place.mark(tags::unescape_comment(inside))));
        } else if !inside.chars().all(is_separator) {
            let is_pgn = matches!(sign, '{' | ';') && self.draft.has_tags();
            let doubt = self.doubtful_moves(words::inside(if is_pgn { "" } else { inside }), true);
            let (text, is_line) = (place.mark(inside.trim()), sign == '#');
            self.line().remark(Remark::Comment { text, doubt, is_line });
        }
    }

    fn note(&mut self, row: &Row, run: &[Token], role: Role) {
        let column = self.columns.get(&run[0].cell).filter(|_| role != Role::Text);
        let is_fenced = self.draft.closing.is_some() || column == Some(&Column::Notes);
        let words = run.iter().map(|token| (token.kind, row.word(token)));
        let is_headed = column == Some(&Column::HeadedNotes);
        let doubt = if is_headed { Vec::new() } else { self.doubtful_moves(words, is_fenced) };
        let text = run[0].place.mark(row.text_of(run));
        let is_line = run[0].span == row.tokens[0].span;
        self.line().remark(Remark::Comment { text, doubt, is_line });
    }

    /// The moves that a note names, if they may be meant as the game's own.
    fn doubtful_moves<'w>(
        &self,
        words: impl Iterator<Item = (Kind, &'w str)>,
        is_fenced: bool,
    ) -> Vec<String> {
        let (mut moves, mut has_move, mut has_prose) = (Vec::new(), false, false);
        for (kind, word) in words.flat_map(words::with_hidden_moves) {
            has_prose |= kind == Kind::Word && is_prose(word);
            let is_move = kind == Kind::Move || (kind == Kind::Points && !word.contains(':'));
            if is_move || matches!(kind, Kind::Bare(_)) {
                // One number inside a sentence is no point.
                has_move |=
                    is_move || !(self.draft.names_squares || (has_prose && moves.is_empty()));
                moves.push(word.into());
            }
        }
        let is_doubtful = has_move && self.open.is_empty() && !(is_fenced && has_prose);
        if is_doubtful { moves } else { Vec::new() }
    }

    fn json(&mut self, text: &str, place: Place) -> Result<(), ParseError> {
        if self.draft.has_tags() || !self.draft.line.words.is_empty() {
            return Err(place.error(RecordFault::SecondGame));
        }
        let above = core::mem::replace(&mut self.draft, json::read(text, place)?);
        self.draft.source = above.source;
        self.draft.line.remarks.splice(..0, above.line.remarks);
        Ok(())
    }
}
