//! One game's tokens as a draft, in which every word is accounted for.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::layout::{self, Table};
use super::prose::PROSE;
use super::rows::{Token, json_extent};
use super::words::{Fence, Kind, is_prose, is_separator, words};
use crate::error::ParseError;
use crate::language::RecordFault;
use crate::records::concessions;
use crate::records::draft::{Draft, Line, Located, Number, Place, Remark, Word};
use crate::records::limits::{MAX_DEPTH, MAX_TAG_VALUE, TOO_DEEP};
use crate::records::tags::{self, Own, Pair};

pub(super) fn assemble(
    mut tokens: Vec<Token>,
    headings: &[usize],
    has_semicolons: bool,
) -> Result<Draft, ParseError> {
    layout::settle_head(&mut tokens, headings);
    let is_named = layout::names_squares(&tokens);
    layout::settle_numbers(&mut tokens, is_named)?;
    let table = Table::settle(&mut tokens, is_named);
    let mut draft = Draft::default();
    let first =
        tokens.iter().find(|token| token.kind == PROSE || !matches!(token.kind, Kind::Text(_)));
    (draft.start, draft.names_squares) = (first.unwrap_or(&tokens[0]).place, is_named);
    let mut game = Assembly {
        draft,
        table,
        has_semicolons,
        open: Vec::new(),
        number: None,
        last_number: 0,
        title: None,
    };
    for (at, token) in tokens.iter().enumerate() {
        game.add(&tokens[at.saturating_sub(1)], token, tokens.get(at + 1))?;
    }
    let last = &tokens[tokens.len() - 1];
    game.draft.end = last.place.after(last.text());
    game.finish()
}

struct Assembly {
    draft: Draft,
    table: Table,
    has_semicolons: bool,
    open: Vec<Open>,
    /// The move number that waits for its move.
    number: Option<Number>,
    last_number: usize,
    title: Option<Located>,
}

/// A variation that is not closed yet.
struct Open {
    line: Line,
    place: Place,
    /// Where it starts in the draft's source.
    start: usize,
    /// The numbers of the line around it.
    number: Option<Number>,
    last_number: usize,
}

impl Assembly {
    fn add(
        &mut self,
        previous: &Token,
        token: &Token,
        next: Option<&Token>,
    ) -> Result<(), ParseError> {
        let (text, place, is_inside) = (token.text(), token.place, !self.open.is_empty());
        if is_inside {
            self.draft.source.extend(token.starts_row.then_some(' '));
            self.draft.source += &token.raw;
        }
        match token.kind {
            Kind::Text(fence) => self.text(token, fence),
            Kind::Mark if text.trim_matches(['.', '…']).is_empty() => {}
            Kind::Mark => self.line().remark(Remark::Mark(text.trim_matches(['.', '…']).into())),
            Kind::Unclosed => return Err(place.error(RecordFault::OpenComment)),
            Kind::Open if self.open.len() == MAX_DEPTH => return Err(place.error(TOO_DEEP)),
            Kind::Open => {
                let (start, number) = (self.draft.source.len(), self.number.take());
                let last_number = self.last_number;
                self.open.push(Open { line: Line::default(), place, start, number, last_number });
            }
            Kind::Close if is_inside => self.close(token),
            Kind::Result | Kind::Tag | Kind::BadTag | Kind::Fen | Kind::Json | Kind::Concession
                if is_inside =>
            {
                self.line().remark(Remark::comment(token.located()));
            }
            _ if self.draft.closing.is_some() && !is_inside => {
                return Err(place.error(RecordFault::SecondGame));
            }
            Kind::Result => self.draft.closing = Some(token.located()),
            Kind::Concession => {
                let concession = concessions::read(text, self.draft.line.words.len())
                    .filter(|_| self.draft.version() > 1);
                let concession =
                    concession.ok_or_else(|| place.error(RecordFault::BadConcession))?;
                self.draft.line.concessions.push((concession, place));
            }
            Kind::Json => self.json(token)?,
            Kind::Fen => self.draft.add_tag("FEN", token.located())?,
            Kind::Tag | Kind::BadTag => {
                let pair = Pair::read(text)
                    .ok_or_else(|| place.error(RecordFault::BadTag(text.into())))?;
                self.draft
                    .add_tag(pair.name, place.after(pair.head).mark(tags::unescape(pair.value)))?;
            }
            Kind::Number(value) => {
                let follows_prose = previous.kind == PROSE && !token.starts_row;
                self.number =
                    Some(Number { value, place, goes_on: token.goes_on(), follows_prose });
                self.last_number = value;
            }
            // Among named squares, `10:22` is a time. Only a capture sign makes it a move.
            Kind::Points if self.draft.names_squares && !text.contains(['x', '×']) => {
                self.text(token, Fence::Nothing)
            }
            _ => {
                let number = self.number.take();
                let before_prose = next.is_some_and(|next| {
                    next.kind == PROSE && !next.starts_row && next.cell == token.cell
                });
                let is_stray =
                    self.table.is_stray(previous, token) || (before_prose && number.is_none());
                self.line().add_word(Word { written: token.located(), number, is_stray })?;
            }
        }
        Ok(())
    }

    fn line(&mut self) -> &mut Line {
        self.open.last_mut().map_or(&mut self.draft.line, |open| &mut open.line)
    }

    fn close(&mut self, token: &Token) {
        let Some(Open { line, place, start, number, last_number }) = self.open.pop() else {
            return;
        };
        let source = start..self.draft.source.len() - token.raw.len();
        let first_number =
            line.words.first().and_then(|word| word.number).map(|number| number.value);
        let ahead = first_number.filter(|&number| number > last_number);
        (self.number, self.last_number) = (number, last_number);
        let is_doubtful = self.open.is_empty()
            && self.is_doubtful(&self.draft.source[source.clone()], Fence::Semicolon);
        self.line().remark(Remark::Variation {
            line,
            place,
            source: Some(source),
            ahead,
            is_doubtful,
        });
    }

    fn text(&mut self, token: &Token, fence: Fence) {
        let is_ours = self.draft.version() > 1;
        let written = token.text();
        let text = match fence {
            Fence::Braces => {
                let mut inside = written.chars();
                _ = (inside.next(), inside.next_back());
                if is_ours {
                    tags::unescape_comment(inside.as_str())
                } else {
                    inside.as_str().trim().into()
                }
            }
            Fence::Semicolon | Fence::Aside => {
                let text = written.trim_start_matches([';', '；', '%', '#', '/']).trim();
                if text.chars().all(is_separator) { String::new() } else { text.into() }
            }
            _ => with_both_quotes(written),
        };
        let is_head = self.open.is_empty()
            && self.draft.line.words.is_empty()
            && self.draft.closing.is_none();
        let is_title =
            fence == Fence::Nothing && token.starts_row && is_head && self.title.is_none();
        if is_title {
            self.title = Some(token.place.mark(token.raw.trim()));
        }
        if !text.is_empty() || (is_ours && fence == Fence::Braces) {
            let is_doubtful = self.open.is_empty() && self.is_doubtful(&text, fence);
            self.line().remark(Remark::Comment {
                text: token.place.mark(text),
                is_doubtful,
                is_title,
            });
        }
    }

    /// Whether a text may be meant as moves, so that the replay has to see if they could be next.
    fn is_doubtful(&self, text: &str, fence: Fence) -> bool {
        let is_move = |kind: Kind| {
            kind.may_be_move() && !(self.draft.names_squares && matches!(kind, Kind::Bare(_)))
        };
        let (mut moves, mut prose, mut leading) = (0, 0, 0);
        for (kind, word) in words(text) {
            moves += usize::from(is_move(kind));
            prose += usize::from(kind == Kind::Word && is_prose(word));
            leading += usize::from(is_move(kind) && prose == 0);
        }
        let is_mostly_moves = moves > prose || leading >= prose.clamp(1, 2);
        let is_pgn = self.draft.has_tags();
        moves > 0
            && match fence {
                Fence::NamedColumn => false,
                Fence::Braces => !is_pgn && prose == 0,
                Fence::Column => is_mostly_moves || leading > 0,
                Fence::Semicolon if self.has_semicolons => is_mostly_moves || leading > 0,
                Fence::Semicolon => !is_pgn && is_mostly_moves,
                Fence::Nothing if self.draft.closing.is_none() => true,
                Fence::Aside | Fence::Nothing => is_mostly_moves,
            }
    }

    fn json(&mut self, token: &Token) -> Result<(), ParseError> {
        if self.draft.has_tags() || !self.draft.line.words.is_empty() {
            return Err(token.place.error(RecordFault::SecondGame));
        }
        if json_extent(token.text(), &mut 0).1 > MAX_DEPTH {
            return Err(token.place.error(TOO_DEEP));
        }
        let above = core::mem::replace(&mut self.draft, read_json(token.text(), token.place)?);
        self.draft.source = above.source;
        self.draft.line.remarks.splice(..0, above.line.remarks);
        self.title = None;
        Ok(())
    }

    fn finish(mut self) -> Result<Draft, ParseError> {
        if let Some(Open { place, .. }) = self.open.first() {
            return Err(place.error(RecordFault::OpenVariation));
        }
        let draft = &mut self.draft;
        if draft.line.words.is_empty()
            && !draft.has_tags()
            && (self.title.is_some() || draft.closing.is_none())
        {
            let found =
                self.title.map(|title| title.place.error(RecordFault::OnlyText(title.text)));
            return Err(found.unwrap_or_else(|| draft.start.error(RecordFault::NoGame)));
        }
        let has_room = draft.tag("Title").is_none() && draft.own(Own::Version).is_none();
        if let Some(title) =
            self.title.filter(|title| has_room && title.text.chars().count() <= MAX_TAG_VALUE)
        {
            draft.add_tag("Title", title)?;
            draft.has_title = true;
        }
        Ok(self.draft)
    }
}

/// Quotes divide words, so a text that starts or ends with a quoted word has lost one.
fn with_both_quotes(text: &str) -> String {
    match text.split_once('"').filter(|_| text.matches('"').count() % 2 == 1) {
        Some((before, _)) if before.ends_with(' ') => format!("{text}\""),
        Some(_) => format!("\"{text}"),
        None => text.into(),
    }
}

#[cfg(feature = "serde")]
use crate::records::json::read as read_json;

#[cfg(not(feature = "serde"))]
fn read_json(_: &str, start: Place) -> Result<Draft, ParseError> {
    Err(start.error(RecordFault::JsonLeftOut))
}
