//! Cutting text into games, and each game into tags, moves and a result.
//!
//! A game ends with its result, or where the next one plainly begins. After a fault the scan goes
//! on to that point, so that one bad game does not hide the rest.

use super::draft::{Draft, Located, Place, Word};
use super::limits::{MAX_DEPTH, too_deep, too_long};
use super::lines::Lines;
use super::tags::{Own, Pair};
use super::{objects, score, words};
use crate::error::ParseError;

/// Yields a draft or an error for each game.
pub(super) struct Scanner<I: Iterator<Item = u8>> {
    lines: Lines<I>,
    /// The `[` of a JSON array, until its `]`.
    open_list: Option<Place>,
}

impl<I: Iterator<Item = u8>> Scanner<I> {
    pub fn new(bytes: I) -> Self {
        Self { lines: Lines::new(bytes), open_list: None }
    }

    /// Drops the rest of a record that was too long.
    fn skip_to_next_game(&mut self) {
        loop {
            self.lines.start_record();
            if !self.lines.next_line() && !self.lines.record_is_too_long() {
                return;
            }
            let line = self.lines.rest();
            let starts_text = Pair::read(line).is_some() || line.starts_with("1.");
            if line.starts_with('{') || (self.lines.after_gap && starts_text) {
                return;
            }
        }
    }
}

impl<I: Iterator<Item = u8>> Iterator for Scanner<I> {
    type Item = Result<Draft, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.lines.record_is_too_long() {
            self.skip_to_next_game();
        }
        self.lines.start_record();
        let game = Scan::new(self).run();
        if self.lines.record_is_too_long() {
            return Some(Err(too_long(self.lines.place())));
        }
        game.or_else(|| Some(Err(self.open_list.take()?.error("this \"[\" is never closed"))))
    }
}

/// The scan of one game.
struct Scan<'a, I: Iterator<Item = u8>> {
    lines: &'a mut Lines<I>,
    open_list: &'a mut Option<Place>,
    draft: Draft,
    title: Option<Located>,
    fault: Option<ParseError>,
    /// How many variations are open, and where the outermost begins.
    variations: (usize, Place),
    /// The move number that waits for its move.
    number: Option<(usize, Place)>,
    last_number: usize,
    semicolon_divides: bool,
}

impl<'a, I: Iterator<Item = u8>> Scan<'a, I> {
    fn new(scanner: &'a mut Scanner<I>) -> Self {
        Self {
            lines: &mut scanner.lines,
            open_list: &mut scanner.open_list,
            draft: Draft::default(),
            title: None,
            fault: None,
            variations: Default::default(),
            number: None,
            last_number: 0,
            semicolon_divides: false,
        }
    }

    fn run(mut self) -> Option<Result<Draft, ParseError>> {
        while self.draft.closing.is_none() && self.lines.skip_space() {
            let place = self.lines.place();
            if self.is_blank() {
                self.draft.start = place;
            }
            if self.lines.at_line_start && self.next_game_starts() {
                break;
            }
            if self.lines.at_line_start && self.whole_line() {
                continue;
            }
            if self.lines.rest().starts_with('{') {
                self.lines.take(1);
                let more = self.lines.skip_space();
                if more && !self.has_content() && objects::starts_member(self.lines.rest()) {
                    return Some(objects::read(self.lines, place));
                }
                if !self.comment(place) {
                    break;
                }
            } else {
                self.token(place);
            }
            self.draft.end = self.lines.place();
        }
        self.finish()
    }

    fn has_content(&self) -> bool {
        let Draft { words, closing, .. } = &self.draft;
        self.draft.has_tags() || !words.is_empty() || closing.is_some() || self.fault.is_some()
    }

    fn is_blank(&self) -> bool {
        !self.has_content() && self.title.is_none()
    }

    fn note(&mut self, result: Result<(), ParseError>) {
        self.fault = self.fault.take().or(result.err());
    }

    /// Whether the line begins another game, though this one has had no result.
    fn next_game_starts(&self) -> bool {
        let (line, after_gap) = (self.lines.rest(), self.lines.after_gap);
        let has_moves = !self.draft.words.is_empty();
        if let Some(pair) = Pair::read(line) {
            let is_out_of_place = self.fault.is_some() || self.draft.tag(pair.name).is_some();
            return has_moves || (after_gap && is_out_of_place);
        }
        if line.starts_with('{') {
            return self.has_content() && line.contains("\"format\"");
        }
        let counts_again = (after_gap || self.last_number > 1)
            && line.strip_prefix("1.").is_some_and(|rest| !rest.trim_start().starts_with('.'));
        let is_heading = after_gap && !words::is_aside(line) && words::is_title(line);
        has_moves && self.variations.0 == 0 && (counts_again || is_heading)
    }

    /// Deals with what only a whole line, or its start, can be. Says whether it took anything.
    fn whole_line(&mut self) -> bool {
        let (line, place) = (self.lines.rest(), self.lines.place());
        self.semicolon_divides = words::is_table_row(line);
        let in_head = self.draft.words.is_empty() && self.variations.0 == 0;
        if words::is_aside(line) {
            self.lines.take_rest();
        } else if in_head && self.draft.own(Own::Version).is_none() && words::is_title(line) {
            self.title.get_or_insert_with(|| place.mark(line.trim_end()));
            self.lines.take_rest();
        } else if let Some((number, rest)) = words::leading_number(line)
            && number == self.last_number + 1
            && self.variations.0 == 0
            && let Some(cell) = rest.strip_prefix(|c| words::is_separator(c) || ";:".contains(c))
            && cell.trim_start_matches(words::is_separator).starts_with(char::is_alphabetic)
        {
            // A move number without its dot. Before a named square it is no numbered point.
            self.count(number, line.len() - cell.len());
        } else {
            return false;
        }
        true
    }

    fn count(&mut self, number: usize, bytes: usize) {
        (self.number, self.last_number) = (Some((number, self.lines.place())), number);
        self.lines.take(bytes);
    }

    fn token(&mut self, place: Place) {
        let rest = self.lines.rest();
        let first = rest.chars().next().unwrap_or(' ');
        let after = &rest[first.len_utf8()..];
        match (first, self.variations.0) {
            (';', _) if !self.semicolon_divides => return self.lines.take_rest(),
            ('$', _) if after.starts_with(|c: char| c.is_ascii_digit()) => {
                let glyph = after.trim_start_matches(|c: char| c.is_ascii_digit());
                return self.lines.take(rest.len() - glyph.len());
            }
            ('(', 0) => self.variations = (1, place),
            ('(', depth) => {
                self.variations.0 += 1;
                if depth == MAX_DEPTH && self.fault.is_none() {
                    self.fault = Some(too_deep(place));
                }
            }
            (')', 1..) => self.variations.0 -= 1,
            (_, 1..) | (';', _) => {}
            ('[', _) if after.trim_start().starts_with(char::is_alphabetic) => return self.tag(),
            ('[', _) if self.open_list.is_none() => *self.open_list = Some(place),
            (']', _) if self.open_list.is_some() => *self.open_list = None,
            _ if words::is_separator(first) => {}
            _ => return self.word(place),
        }
        self.lines.take(first.len_utf8());
    }

    fn tag(&mut self) {
        let (rest, place) = (self.lines.rest(), self.lines.place());
        let (result, len) = match Pair::read(rest) {
            Some(_) if self.fault.is_some() => (Ok(()), rest.len()),
            Some(pair) => {
                let value = place.after(pair.head).mark(pair.unescaped());
                (self.draft.add_tag(pair.name, value), pair.len)
            }
            None => (Err(place.mark(rest).expected("a tag such as [Round \"1\"]")), rest.len()),
        };
        self.note(result);
        self.lines.take(len);
    }

    fn word(&mut self, place: Place) {
        let rest = self.lines.rest();
        if let Some((number @ 1.., after)) = words::move_number(rest) {
            return self.count(number, rest.len() - after.len());
        }
        let word = words::first(rest);
        let len = word.len();
        if score::read(word).is_some() {
            self.draft.closing = Some(place.mark(word));
        } else if !words::is_remark(word) && (self.fault.is_none() || self.draft.words.is_empty()) {
            let word = Word { written: place.mark(word), number: self.number.take() };
            let added = self.draft.add_word(word);
            self.note(added);
        }
        self.lines.take(len);
    }

    /// Skips to the `}`, and says whether there is one before the next game's tags.
    fn comment(&mut self, start: Place) -> bool {
        while self.lines.skip_space() {
            let rest = self.lines.rest();
            if self.lines.at_line_start && self.lines.after_gap && Pair::read(rest).is_some() {
                break;
            }
            if let Some(end) = rest.find('}') {
                self.lines.take(end + 1);
                return true;
            }
            self.lines.take_rest();
        }
        self.note(Err(start.error("this comment is never closed with \"}\"")));
        false
    }

    fn finish(mut self) -> Option<Result<Draft, ParseError>> {
        if let (1.., start) = self.variations {
            self.note(Err(start.error("this variation is never closed with \")\"")));
        }
        if self.is_blank() {
            return None;
        }
        if let Some(title) = self.title.take() {
            if self.draft.words.is_empty() && !self.draft.has_tags() {
                self.note(Err(title.expected("tags or moves")));
            } else if self.draft.tag("Title").is_none() {
                let added = self.draft.add_tag("Title", title);
                self.note(added);
            }
        }
        Some(self.fault.map_or(Ok(self.draft), Err))
    }
}
