//! Lines as rows of tokens. A row is one line, unless a comment or a JSON object runs over several.

use alloc::string::String;
use alloc::vec::Vec;

use super::decode::Decoder;
use super::text::Text;
use super::words::{self, Fence, Kind, is_dash, is_separator, is_space, narrow};
use crate::records::draft::{Located, Place};
use crate::records::limits::MAX_WORDS;
use crate::records::tags::Pair;

/// A word with the separators before it, so that any run of tokens is the text as it was written.
#[derive(Clone)]
pub(super) struct Token {
    pub kind: Kind,
    pub raw: String,
    /// The length of the separators before it, and after it if it ends its row.
    indent: usize,
    tail: usize,
    pub place: Place,
    /// The cell of a table that it stands in, from 0.
    pub cell: usize,
    pub starts_row: bool,
}

impl Token {
    pub fn text(&self) -> &str {
        &self.raw[self.indent..self.raw.len() - self.tail]
    }

    /// Whether a move number is that of a round already begun, as `12...` is.
    pub fn goes_on(&self) -> bool {
        self.text().contains('…') || self.text().matches('.').count() > 1
    }

    pub fn located(&self) -> Located {
        self.place.mark(self.text())
    }

    /// One token for a run of them, which is not empty.
    pub fn join(tokens: &[Self], kind: Kind) -> Self {
        let mut raw = String::new();
        for token in tokens {
            raw.extend((token.starts_row && !raw.is_empty()).then_some(' '));
            raw += &token.raw;
        }
        Self { kind, raw, tail: tokens[tokens.len() - 1].tail, ..tokens[0] }
    }
}

pub(super) fn outside_variations(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    let mut depth = 0_usize;
    tokens.iter().filter(move |token| {
        depth += usize::from(token.kind == Kind::Open);
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(token.kind == Kind::Close));
        is_outside
    })
}

pub(super) struct Row {
    pub tokens: Vec<Token>,
    pub after_gap: bool,
}

/// What the game so far means for its next row.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub has_tags: bool,
    pub has_moves: bool,
    /// Whether semicolons have stood between moves, as a spreadsheet's do.
    pub semicolons_divide: bool,
}

pub(super) struct Rows<I> {
    pub text: Text<I>,
    /// The `[` of a JSON array, until its `]`.
    pub open_list: Option<Place>,
    after_gap: bool,
}

impl<I: Iterator<Item: AsRef<[u8]>>> Rows<I> {
    pub fn new(chunks: I, decoder: Decoder) -> Self {
        Self { text: Text::new(chunks, decoder), open_list: None, after_gap: true }
    }

    /// The next row that has a token.
    pub fn next(&mut self, context: &mut Context) -> Option<Row> {
        loop {
            self.skip_space()?;
            let mut row =
                Row { tokens: Vec::new(), after_gap: core::mem::take(&mut self.after_gap) };
            while self.read_line(&mut row.tokens, context) {}
            if let Some(first) = row.tokens.first_mut() {
                first.starts_row = true;
                return Some(row);
            }
            self.after_gap = row.after_gap;
        }
    }

    /// Goes on to a line that has more than space and the `>` of a quoted post.
    fn skip_space(&mut self) -> Option<()> {
        let mut is_new = false;
        while self.text.rest().chars().all(|c| is_space(c) || (is_new && c == '>')) {
            self.after_gap |= core::mem::replace(&mut is_new, true);
            self.text.next_line().then_some(())?;
        }
        Some(())
    }

    /// Reads up to the end of the line or of a game. Says whether a comment led to another line.
    fn read_line(&mut self, tokens: &mut Vec<Token>, context: &mut Context) -> bool {
        if self.text.place.column == 1 && tokens.is_empty() && self.read_margin(tokens) {
            return false;
        }
        let (mut cell, mut is_quoted) = (tokens.last().map_or(0, |last| last.cell), false);
        let (mut has_words, mut semicolon) = (!tokens.is_empty(), None);
        let mut raw = String::new();
        while let Some(c) = self.text.rest().chars().next() {
            let (rest, place) = (self.text.rest(), self.text.place);
            let (kind, len) = if is_separator(c) { (Kind::Word, 0) } else { words::first(rest) };
            let after = &rest[c.len_utf8()..];
            match narrow(c) {
                // A quote that opens the line may enclose all its cells, so it is not counted. The
                // one that closes it touches a word, and must not be taken to open another.
                '"' => {
                    let may_open = !tokens.is_empty() && !raw.is_empty() && after.contains('"');
                    is_quoted = !is_quoted && may_open;
                }
                _ if is_quoted && len == 0 => {}
                ';' => {
                    let before = raw.chars().next_back().or(tokens.last().map(|_| '.'));
                    let is_tight = before.is_some_and(|c| !is_space(c));
                    semicolon
                        .get_or_insert_with(|| (tokens.len(), is_tight, place, raw.clone() + rest));
                    cell += 1;
                }
                '|' | '\t' => cell += 1,
                ',' => cell += usize::from(!after.starts_with(is_space)),
                '[' if kind == Kind::Word && self.open_list.is_none() && semicolon.is_none() => {
                    self.open_list = Some(place);
                }
                ']' if self.open_list.is_some() => self.open_list = None,
                '{' if semicolon.is_none()
                    && is_json(after, has_words || context.has_content()) =>
                {
                    tokens.push(self.read_json(Token::empty(Kind::Json, place)));
                    return false;
                }
                _ if len == 0 => {}
                _ => {
                    let follows_result =
                        tokens.last().is_some_and(|last| last.kind == Kind::Result);
                    let is_start =
                        kind.may_be_move() || matches!(kind, Kind::Number(_) | Kind::Tag);
                    if follows_result && is_start && semicolon.is_none() && !is_sentence(tokens) {
                        return false;
                    }
                    let indent = raw.len();
                    let raw = core::mem::take(&mut raw) + self.text.take(len);
                    tokens.push(Token { raw, indent, cell, ..Token::empty(kind, place) });
                    has_words = true;
                    if tokens.len() > MAX_WORDS {
                        self.text.allowance = None;
                        return false;
                    }
                    continue;
                }
            }
            raw += self.text.take(c.len_utf8());
        }
        if let Some((index, is_tight, place, raw)) = semicolon
            && let indent = raw.find([';', '；']).unwrap_or(0)
            && !context.divides(tokens.split_at(index), is_tight, &raw[indent..])
        {
            tokens.truncate(index);
            tokens.push(Token { raw, indent, ..Token::empty(Kind::Text(Fence::Semicolon), place) });
        } else if let Some(last) = tokens.last_mut() {
            last.tail += raw.len();
            last.raw += &raw;
        }
        let is_blank = tokens.len() == 1 && !context.has_content();
        let unclosed = tokens.last_mut().filter(|last| last.kind == Kind::Unclosed);
        unclosed.is_some_and(|token| self.close_brace(token, is_blank))
    }

    /// Takes what only the start of a line can be. Says whether that was the whole line.
    fn read_margin(&mut self, tokens: &mut Vec<Token>) -> bool {
        let rest = self.text.rest();
        let line = rest.trim_start_matches(|c| c != '\t' && is_space(c) || c == '>');
        let bullet =
            line.strip_prefix(|c| is_dash(c) || c == '•').filter(|line| line.starts_with(' '));
        self.text.take(rest.len() - bullet.unwrap_or(line).len());
        let (line, place) = (self.text.rest(), self.text.place);
        let is_stroke = |c| is_dash(c) || is_space(c) || "=_|:+*".contains(c);
        let is_divider = line.trim().len() > 2 && !line.contains(|c| !is_stroke(c));
        let is_aside = ["%", "#", "//"].iter().any(|start| line.trim_start().starts_with(start));
        if is_aside {
            let raw = line.trim().into();
            tokens.push(Token { raw, ..Token::empty(Kind::Text(Fence::Aside), place) });
        }
        let is_whole = is_aside || is_divider || line.trim_start().starts_with("```");
        self.text.take(if is_whole { line.len() } else { 0 });
        is_whole
    }

    /// Reads on to the `}`, and says whether there is one before the next game's tags.
    fn close_brace(&mut self, token: &mut Token, may_be_json: bool) -> bool {
        let mut may_be_json = may_be_json && token.text().trim_end() == "{";
        while self.skip_space().is_some() {
            let rest = self.text.rest();
            if self.after_gap && Pair::read(rest.trim_start()).is_some() {
                break;
            }
            self.after_gap = false;
            if core::mem::take(&mut may_be_json) && is_json(rest, false) {
                // The empty lines are put back, so that places in the text are those of the file.
                token.raw.extend((token.place.line..self.text.place.line).map(|_| '\n'));
                let start = core::mem::replace(token, Token::empty(Kind::Json, token.place));
                *token = self.read_json(start);
                break;
            }
            let (end, len) = (rest.find('}'), rest.len());
            token.raw.push(' ');
            token.raw += self.text.take(end.map_or(len, |end| end + 1)).trim();
            if end.is_some() {
                token.kind = Kind::Text(Fence::Braces);
                return true;
            }
        }
        false
    }

    /// Reads to the end of the object, or to a line that plainly belongs to the next record.
    fn read_json(&mut self, mut token: Token) -> Token {
        let mut depth = usize::from(!token.text().is_empty());
        loop {
            let len = json_extent(self.text.rest(), &mut depth).0;
            let part = self.text.take(len);
            token.raw += part;
            if depth == 0 || !self.text.next_line() {
                break;
            }
            let line = self.text.rest();
            let is_object = line.starts_with('{') && line.contains("\"format\"");
            if is_object
                || Pair::read(line).is_some()
                || (line.starts_with('{') && !awaits_value(&token.raw))
            {
                break;
            }
            token.raw.push('\n');
        }
        Token { kind: Kind::Json, ..token }
    }

    /// Drops the rest of a record that was too long.
    pub fn skip_to_next_game(&mut self, allowance: usize) {
        let mut after_gap = false;
        loop {
            self.text.allowance = Some(allowance);
            let has_line = self.text.next_line();
            let line = self.text.rest();
            let starts_text = after_gap && (Pair::read(line).is_some() || line.starts_with("1."));
            if starts_text || line.starts_with('{') || (!has_line && self.text.allowance.is_some())
            {
                return;
            }
            after_gap = has_line && line.chars().all(is_space);
        }
    }
}

impl Token {
    fn empty(kind: Kind, place: Place) -> Self {
        Self { kind, raw: String::new(), indent: 0, tail: 0, place, cell: 0, starts_row: false }
    }
}

impl Context {
    fn has_content(self) -> bool {
        self.has_tags || self.has_moves
    }

    /// Whether the first semicolon of a row divides cells, and starts no comment. `is_tight` says
    /// that no space stands before it, and `rest` starts with it.
    fn divides(
        &mut self,
        (before, after): (&[Token], &[Token]),
        is_tight: bool,
        rest: &str,
    ) -> bool {
        let has_no_words = after.iter().all(|token| token.kind != Kind::Word);
        let cell = after.chunk_by(|a, b| a.cell == b.cell).next().unwrap_or_default();
        let leads_to_moves = outside_variations(cell).all(|token| token.kind != Kind::Word)
            && outside_variations(cell).any(|token| token.kind.may_be_move());
        let is_number = |token: &Token| matches!(token.kind, Kind::Bare(_) | Kind::Number(_));
        let mut following = rest.chars().skip(1);
        let is_packed = following.clone().next().is_some_and(|c| !is_space(c));
        let is_one_of_many = following.any(|c| narrow(c) == ';');
        let divides = match before {
            [] => is_packed && (is_one_of_many || self.semicolons_divide),
            _ if !is_tight && !is_one_of_many => false,
            [first] if is_tight && is_number(first) => true,
            _ if has_no_words || (self.semicolons_divide && (is_packed || leads_to_moves)) => true,
            // In a file with tags, more is needed to overrule PGN.
            _ => {
                leads_to_moves
                    && (!self.has_tags
                        || (is_tight && (is_packed || is_one_of_many || is_number(&cell[0]))))
            }
        };
        self.semicolons_divide |= divides && leads_to_moves;
        divides
    }
}

/// Whether a row has a word of prose, so that a result in it need not end a game.
fn is_sentence(tokens: &[Token]) -> bool {
    tokens.iter().rev().take(64).any(|token| token.kind == Kind::Word)
}

/// Whether the text after a `{` starts like `"format":`. Inside a game, only that very key will do.
fn is_json(text: &str, is_in_game: bool) -> bool {
    let key = text.trim_start().strip_prefix('"').and_then(|key| key.split_once('"'));
    key.is_some_and(|(_, after)| matches!(after.trim_start().chars().next(), None | Some(':')))
        && (!is_in_game || text.split('}').next().is_some_and(|head| head.contains("\"format\"")))
}

fn awaits_value(json: &str) -> bool {
    json.trim_end().ends_with([':', '[', ','])
}

/// Follows the brackets of some JSON: the bytes up to where `depth` falls to 0, and the greatest
/// depth on the way.
pub(super) fn json_extent(text: &str, depth: &mut usize) -> (usize, usize) {
    let (mut deepest, mut in_string, mut bytes) = (*depth, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'{' | b'[', false) => *depth += 1,
            (b'}' | b']', false) => *depth -= 1,
            _ => {}
        }
        deepest = deepest.max(*depth);
        if *depth == 0 {
            break;
        }
    }
    (text.len() - bytes.len(), deepest)
}
