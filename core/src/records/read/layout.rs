//! What only the whole game tells about a token: where the moves start, what its numbers are, and
//! what each column of its table holds.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::prose::PROSE;
use super::rows::{Token, outside_variations};
use super::words::{Fence, Kind};
use crate::error::ParseError;
use crate::language::RecordFault;

/// How the heading of a column of notes starts, in lower case.
const NOTE_HEADINGS: [&str; 8] =
    ["pozn", "koment", "hodnoc", "note", "comment", "remark", "annot", "lépe"];

fn rows(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|_, next| !next.starts_row)
}

fn has_moves(row: &[Token]) -> bool {
    row.iter().any(|token| token.kind.may_be_move())
}

/// Whether a game, or a part of it, names its squares. Then it has no numbered points.
pub(super) fn names_squares(tokens: &[Token]) -> bool {
    outside_variations(tokens).any(|token| token.kind == Kind::Move)
}

fn same_cell(token: &Token, next: &Token) -> bool {
    !next.starts_row && token.cell == next.cell
}

/// Whether a run of tokens can become one text without changing what is around it.
fn may_be_text(tokens: &[Token]) -> bool {
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    let fixed = [
        Kind::Tag,
        Kind::BadTag,
        Kind::Fen,
        Kind::Unclosed,
        Kind::Json,
        Kind::Result,
        Kind::Concession,
    ];
    count(Kind::Open) == count(Kind::Close) && fixed.into_iter().all(|kind| count(kind) == 0)
}

/// Makes one token of each group for which `kind_of` has a kind.
fn join(
    tokens: &mut Vec<Token>,
    same_group: fn(&Token, &Token) -> bool,
    kind_of: impl Fn(&[Token]) -> Option<Kind>,
) {
    let kind_of = |group: &[Token]| kind_of(group).filter(|_| may_be_text(group));
    if tokens.chunk_by(same_group).any(|group| kind_of(group).is_some()) {
        let groups = tokens.chunk_by(same_group).flat_map(|group| match kind_of(group) {
            Some(kind) => alloc::vec![Token::join(group, kind)],
            None => group.to_vec(),
        });
        *tokens = groups.collect();
    }
}

/// Makes text of what only looked like moves above the game: all that stands above a row that
/// starts with `1.`, and a heading's numbers in a game that names its squares.
pub(super) fn settle_head(tokens: &mut Vec<Token>, headings: &[usize]) {
    let is_heading = |row: &[Token]| headings.binary_search(&row[0].place.line).is_ok();
    let starts_game = |row: &[Token]| match row {
        [first, second, ..] if first.kind == Kind::Bare(1) => second.kind == Kind::Move,
        [first, second, ..] => {
            first.kind == Kind::Number(1) && !first.goes_on() && second.kind.may_be_move()
        }
        _ => false,
    };
    let first =
        rows(tokens).find(|row| !is_heading(row) && (names_squares(row) || starts_game(row)));
    let Some((start, is_numbered)) = first.map(|row| (row[0].place, starts_game(row))) else {
        return;
    };
    join(
        tokens,
        |_, next| !next.starts_row,
        |row| {
            let is_text = is_numbered || (is_heading(row) && !names_squares(row));
            (row[0].place < start && has_moves(row) && is_text).then_some(PROSE)
        },
    );
}

/// Finds the move numbers that have no dots, where they count the rows or every third word.
pub(super) fn settle_numbers(tokens: &mut [Token], is_named: bool) -> Result<(), ParseError> {
    let is_entry =
        |token: &Token| token.kind.may_be_move() && !token.text().starts_with(['x', '×']);
    let (mut entries, mut leaders, mut widest, mut at) = (Vec::new(), Vec::new(), 0, 0);
    for row in rows(tokens) {
        let start = entries.len();
        entries.extend((at..).zip(row).filter(|(_, token)| is_entry(token)).map(|(at, _)| at));
        leaders.extend(entries.get(start));
        (widest, at) = (widest.max(entries.len() - start), at + row.len());
    }
    let counts_up = |places: &[usize]| {
        (1..).zip(places).all(|(number, &at)| tokens[at].kind == Kind::Bare(number))
    };
    let thirds: Vec<usize> = entries.iter().copied().step_by(3).collect();
    let has_heading =
        tokens.iter().any(|token| token.kind == PROSE && token.text().contains([';', '|', '\t']));
    // A short run of numbered points may count up by chance.
    let (numbers, is_sure) = match () {
        () if tokens.iter().any(|token| matches!(token.kind, Kind::Number(_))) => return Ok(()),
        () if counts_up(&leaders) && (is_named || (has_heading && widest > 1)) => (leaders, true),
        () if is_named => return Ok(()),
        () if counts_up(&leaders) && leaders.len() > 1 && widest > 1 => {
            let is_sure = widest > 2 || leaders.len() > 3;
            (leaders, is_sure)
        }
        () if counts_up(&thirds) && thirds.len() > 1 => {
            let is_sure = thirds.len() > 2;
            (thirds, is_sure)
        }
        () => return Ok(()),
    };
    if !is_sure {
        return Err(tokens[numbers[0]].place.error(RecordFault::NumbersOrPoints));
    }
    (1..).zip(numbers).for_each(|(number, at)| tokens[at].kind = Kind::Number(number));
    Ok(())
}

/// What the rows of a table have in one column.
#[derive(Default)]
struct Column {
    moves: usize,
    /// The same without the last row, which may well be short.
    inner_moves: usize,
    prose: usize,
    inner_prose: usize,
}

/// The columns of a table that have moves.
pub(super) struct Table {
    first: usize,
    /// Those that have no move in some row before the last.
    sparse: Vec<usize>,
}

impl Table {
    /// Makes text of every cell in a column of notes, whatever that cell looks like.
    pub fn settle(tokens: &mut Vec<Token>, is_named: bool) -> Self {
        let is_row = |row: &&[Token]| has_moves(row) && row[row.len() - 1].cell > row[0].cell;
        let count = rows(tokens).filter(is_row).count();
        let mut columns = BTreeMap::<usize, Column>::new();
        for (number, row) in (1..).zip(rows(tokens).filter(is_row)) {
            for cell in
                row.chunk_by(same_cell).filter(|cell| !matches!(cell[0].kind, Kind::Number(_)))
            {
                let is_prose = outside_variations(cell).any(|token| match token.kind {
                    Kind::Bare(7..) | Kind::Points => is_named,
                    kind => kind == PROSE,
                });
                let is_move =
                    !is_prose && outside_variations(cell).any(|token| token.kind.may_be_move());
                let column = columns.entry(cell[0].cell).or_default();
                column.moves += usize::from(is_move);
                column.prose += usize::from(is_prose);
                column.inner_moves += usize::from(is_move && number < count);
                column.inner_prose += usize::from(is_prose && number < count);
            }
        }
        let first = columns.iter().find(|(_, column)| column.moves > column.inner_prose);
        let first = first.map_or(usize::MAX, |(&first, _)| first);
        let named = note_columns(tokens);
        join(tokens, same_cell, |cell| {
            let column = columns.get(&cell[0].cell).filter(|_| cell[0].cell > first)?;
            // The second player's last cell may well say that the game was given up.
            let prose = if cell[0].cell == first + 1 { column.inner_prose } else { column.prose };
            let stands_apart = count > 1 || !columns.contains_key(&(cell[0].cell - 1));
            let has_notes = stands_apart && column.prose > 0 && prose >= column.moves;
            let is_written =
                cell.iter().any(|token| token.kind.may_be_move() || token.kind == PROSE);
            let fence = match named.contains(&cell[0].cell) {
                true => Fence::NamedColumn,
                false if has_notes && !matches!(cell[0].kind, Kind::Number(_)) => Fence::Column,
                false => return None,
            };
            (is_written && !cell[0].starts_row).then_some(Kind::Text(fence))
        });
        let sparse = columns.iter().filter(|(_, column)| {
            column.inner_moves + 1 < count || (count, column.moves) == (2, 1)
        });
        Self { first, sparse: sparse.map(|(&cell, _)| cell).collect() }
    }

    /// Whether a move stands where the table has no room for the first move of a round: after an
    /// empty cell, or in a column that other rows leave empty.
    pub fn is_stray(&self, previous: &Token, token: &Token) -> bool {
        let skips_first = previous.cell <= self.first && self.first < token.cell;
        let is_padded = token.raw.contains('\t');
        match previous.kind {
            _ if token.starts_row || is_padded => false,
            Kind::Number(_) => skips_first,
            kind if kind == PROSE && skips_first => true,
            _ => previous.cell < token.cell && self.sparse.binary_search(&token.cell).is_ok(),
        }
    }
}

/// The columns that the table's heading gives to notes.
fn note_columns(tokens: &[Token]) -> Vec<usize> {
    let head = tokens.iter().take_while(|token| !token.kind.may_be_move());
    let mut headings = head.filter(|token| token.starts_row && matches!(token.kind, Kind::Text(_)));
    let columns = headings.by_ref().map(|heading| {
        let cells = heading.raw.split([';', ',', '|', '\t']).enumerate().skip(1).take(MOST_COLUMNS);
        let notes = cells.filter(|(_, cell)| {
            let cell = cell.trim_matches([' ', '"']).to_lowercase();
            NOTE_HEADINGS.iter().any(|start| cell.starts_with(start))
        });
        notes.map(|(column, _)| column).collect::<Vec<_>>()
    });
    columns.last().unwrap_or_default()
}

const MOST_COLUMNS: usize = 64;
