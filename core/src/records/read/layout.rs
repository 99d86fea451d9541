//! What only the whole game tells: where its moves start, what its numbers are, and what each of
//! its columns holds.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::rows::{Role, Row, Token};
use super::words::Kind;
use crate::error::ParseError;
use crate::language::RecordFault;
use crate::records::spelling::side;

/// How the heading of a column of notes starts, in lower case.
const NOTE_HEADINGS: [&str; 10] =
    ["pozn", "koment", "hodnoc", "lépe", "nejlep", "note", "comment", "remark", "engine", "best"];

/// Chooses the notation, and says whether the text names a square. Then it has no numbered points.
pub(super) fn choose_notation(rows: &mut [Row]) -> Result<bool, ParseError> {
    let names_squares = rows.iter().any(mentions_square);
    // What stands above move 1 only looked like moves.
    let start = rows.iter().position(Row::is_firm).filter(|&at| rows[at].number() == Some(1));
    for (at, row) in rows.iter_mut().enumerate().filter(|(_, row)| row.role() != Role::Text) {
        let is_remark = names_squares && row.role() == Role::Introduced && !row.names_squares();
        for it in row.tokens.iter_mut().filter(|it| !matches!(it.kind, Kind::Tag | Kind::Result)) {
            let is_time = names_squares && it.kind == Kind::Points && it.counts();
            it.is_note |= Some(at) < start || is_remark || is_time;
        }
    }
    find_bare_numbers(rows, names_squares).map(|()| names_squares)
}

/// Whether a row has a square anywhere but in a comment, be it in two cells as in `1;d;2`.
fn mentions_square(row: &Row) -> bool {
    let is_file = |it: &Token| matches!(row.word(it).as_bytes(), [b'a'..=b'g']);
    row.tokens.iter().any(|it| it.kind == Kind::Move)
        || row.tokens.windows(2).any(|pair| is_file(&pair[0]) && pair[1].is_move())
}

/// Gives the first move to Black if a heading has Black before White, so that it is not misplayed.
fn heed_heading(rows: &mut [Row]) -> Option<()> {
    let first = rows.iter().position(Row::is_firm)?;
    let row = rows[..first].last()?;
    let heads = row.tokens.iter().map(|it| row.word(it)).filter(|word| !word.ends_with(':'));
    // Columns of times may stand between the two.
    let mut sides = heads.map(side).skip_while(Option::is_none).take(1 + row.cells().count());
    (sides.next()? == Some(1) && sides.any(|it| it == Some(0))).then_some(())?;
    rows[first].tokens.iter_mut().find(|it| it.kind == Kind::Move).map(|it| it.side = Some(1))
}

/// Finds the move numbers that have no dots, where they count the rows or every third word.
fn find_bare_numbers(rows: &mut [Row], names_squares: bool) -> Result<(), ParseError> {
    let has_heading = rows.iter().any(|row| row.is_text() && row.divider.is_some());
    let is_entry = |it: &&Token| it.is_move() || it.is_number();
    let (mut entries, mut leaders, mut widest) = (Vec::new(), Vec::new(), 0);
    let body = || rows.iter().filter(|row| row.role() != Role::Text);
    for row in body() {
        let start = entries.len();
        entries.extend(row.tokens.iter().filter(is_entry).map(|token| (token.place, token.kind)));
        leaders.push(entries[start]);
        widest = widest.max(entries.len() - start).max(row.cells().count());
    }
    let thirds: Vec<_> = entries.into_iter().step_by(3).collect();
    // Most of them will do, so that a gap is reported as one. Programs count their rows from 0.
    let first = usize::from(!matches!(leaders.first(), Some((_, Kind::Bare(0)))));
    let counts = |run: &[(_, Kind)]| {
        let bare = |it: &(_, Kind)| if let Kind::Bare(value) = it.1 { Some(value) } else { None };
        let Some(run) = run.iter().map(bare).collect::<Option<Vec<_>>>() else { return false };
        let steps = run.windows(2).filter(|pair| pair[0] + 1 == pair[1]).count();
        (run.first() == Some(&first) || run.len() > 3) && 2 * steps + 1 >= run.len()
    };
    // A column that counts the rows may also stand elsewhere, or have a gap.
    let has = |(row, number): (&Row, _)| row.tokens.iter().any(|it| it.kind == Kind::Bare(number));
    let ends_count = |number| body().rev().zip([number + 1, number]).all(has);
    let is_table = !names_squares && widest > 1 && body().all(|it| !it.tokens[0].is_number());
    // A short run of numbered points may count up by chance.
    let (is_sure, numbers) = match (counts(&leaders), leaders.len()) {
        (true, _) if names_squares || (has_heading && widest > 1) => (true, leaders),
        (true, len @ 2..) if widest > 1 => (widest > 2 || len > 3, leaders),
        _ if !names_squares && thirds.len() > 1 && counts(&thirds) => (thirds.len() > 2, thirds),
        (_, len @ 2..) if is_table && (len - 1..=len).any(ends_count) => (false, leaders),
        _ => return Ok(()),
    };
    is_sure.then_some(()).ok_or_else(|| numbers[0].0.error(RecordFault::NumbersOrPoints))?;
    let mut numbers = numbers.into_iter().peekable();
    for token in rows.iter_mut().flat_map(|row| &mut row.tokens) {
        if let Some((_, Kind::Bare(value))) = numbers.next_if(|it| it.0 == token.place) {
            token.kind = Kind::Number(value + 1 - first);
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    /// The moves of one player.
    Turns,
    Notes,
    /// Notes by its heading, whatever they look like.
    HeadedNotes,
}

/// What the columns of a game hold. One that is missing may have any moves.
pub(super) type Columns = BTreeMap<usize, Column>;

/// Chooses the columns, and makes a note of every cell in a column of notes.
pub(super) fn choose_columns(rows: &mut [Row], names_squares: bool) -> Columns {
    heed_heading(rows);
    let is_body = |row: &Row| row.divider.is_some() && row.role() != Role::Text;
    let is_move = |it: &Token| it.is_move() && (it.kind == Kind::Move || !names_squares);
    // In `1. d2 d6; 2. f4 b4` the dividers only part a list.
    let opens_round = |cell: &[Token]| match cell {
        [Token { kind: Kind::Number(_) | Kind::Bare(_), .. }, next, ..] if is_move(next) => true,
        _ => cell[1..].iter().any(Token::is_number),
    };
    let is_list = rows.iter().any(|row| row.cells().skip(1).any(opens_round));
    let mut columns = Columns::new();
    let Some(start) = rows.iter().position(is_body).filter(|_| !is_list) else { return columns };
    // For each column: its cells of moves, its cells of anything else, and whether it opens turns.
    let mut tallies = BTreeMap::<usize, (usize, usize, bool)>::new();
    for row in rows.iter().filter(|row| is_body(row)) {
        for cell in row.cells() {
            let (moves, others, has_turns) = tallies.entry(cell[0].cell).or_default();
            let mut from_move = cell.iter().skip_while(|token| !token.is_move());
            let has_prose = from_move.any(|token| token.is_note && token.kind == Kind::Word);
            let is_slip = matches!(cell, [Token { kind: Kind::Slip, .. }]);
            let first_move = cell.iter().find(|it| is_move(it) || is_slip).filter(|_| !has_prose);
            *moves += usize::from(first_move.is_some());
            *others += usize::from(first_move.is_none());
            *has_turns |= first_move.is_some_and(|it| !row.word(it).starts_with(['x', '×']));
        }
    }
    let heading = rows[..start].iter().rfind(|row| row.divider.is_some());
    let (mut heads, mut turns) = (BTreeMap::new(), Vec::new());
    heads.extend(heading.iter().flat_map(|h| h.cells().map(|it| (it[0].cell, h.word(&it[0])))));
    let has_sides = heads.values().filter_map(|head| side(head)).count() == 2;
    for (cell, (moves, others, has_turns)) in tallies {
        let head = heads.get(&cell).map(|head| head.to_lowercase()).unwrap_or_default();
        // The last cell of a player's column may well say that the game was given up.
        let has_moves = moves + usize::from(turns.len() < 2 && moves > 0) > others;
        if NOTE_HEADINGS.iter().any(|start| head.starts_with(start)) {
            columns.insert(cell, Column::HeadedNotes);
        } else if !has_moves {
            columns.insert(cell, Column::Notes);
        } else if has_turns {
            turns.push(cell);
        }
    }
    let body = rows.iter_mut().filter(|row| is_body(row));
    for cell in body.flat_map(|row| row.tokens.chunk_by_mut(|it, next| it.cell == next.cell)) {
        if columns.contains_key(&cell[0].cell) && cell.iter().any(Token::is_move) {
            cell.iter_mut().for_each(|token| token.is_note |= token.kind != Kind::Result);
        }
    }
    // A list without numbers may be wrapped anywhere, and tabs may be mere padding.
    let row = &rows[start];
    let is_pair = turns.len() == 2 && row.cells().all(|cell| cell.len() == 1);
    let is_padded = row.divider == Some('\t') && turns.len() > row.cells().count() - 1;
    let is_numbered = row.number().is_some() && (names_squares || !row.tokens[0].is_move());
    let is_lone = row.tokens.iter().filter(|it| is_move(it)).count() == 1;
    if is_pair || (is_lone && has_sides) || (turns.len() > 1 && is_numbered && !is_padded) {
        columns.extend(turns.into_iter().map(|cell| (cell, Column::Turns)));
    } else {
        // Until each player has a column, one of notes may be that of the other's moves.
        columns.retain(|_, &mut column| column == Column::HeadedNotes);
    }
    columns
}
