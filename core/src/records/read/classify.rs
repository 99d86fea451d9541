//! Telling a row's notes from its moves.
//!
//! A note starts at a word that is no move, and takes the rest of its cell, since prose about a
//! game is full of squares. Only the next move number, a result or a colon ends it sooner.

use super::rows::{Row, Token};
use super::words::{Kind, is_prose};
use crate::records::spelling::{is_label, side};

/// Where a game stands between two tokens.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub has_moves: bool,
    /// The last move number, or 0.
    pub number: usize,
    /// How many variations are open.
    pub depth: usize,
}

/// Marks the notes and the variations of a row, and says where the game stands after it.
pub(super) fn classify(row: &mut Row, mut progress: Progress) -> Progress {
    drop_labels(row);
    // In a numbered row of cells, the columns tell a sentence from a move with a note.
    let is_numbered =
        matches!(row.cells().next(), Some([Token { kind: Kind::Number(_) | Kind::Bare(_), .. }]));
    let is_among_moves = progress.has_moves && !row.after_gap;
    for cell in row.tokens.chunk_by_mut(|token, next| token.cell == next.cell) {
        let last_word = cell.iter().rposition(|token| token.kind == Kind::Word).unwrap_or(0);
        for at in 0..cell.len() {
            let is_word = cell[at].kind == Kind::Word;
            let opens_note = is_word || (at == 0 && !is_numbered && is_sentence(cell));
            if opens_note && progress.depth == 0 && !cell[at].is_note {
                let end = note_end(cell, at, last_word, &row.text, progress);
                let is_prose =
                    |it: &Token| it.kind == Kind::Word && is_prose(&row.text[it.span.clone()]);
                // Among moves, a scrap such as `f` or `--` is a slip and no note.
                let stands_alone = !is_among_moves || (row.divider.is_some() && cell.len() == 1);
                let is_note =
                    (at == 0 && is_word && stands_alone) || cell[at..end].iter().any(is_prose);
                for it in cell[at..end].iter_mut().filter(|it| is_note || it.kind == Kind::Word) {
                    (it.is_note, it.kind) = (is_note, if is_note { it.kind } else { Kind::Slip });
                }
            }
            // In `(12)` the bracket makes no move number.
            let has_bracket = row.text[cell[at].span.clone()].ends_with(')');
            if progress.depth > 0 && has_bracket && matches!(cell[at].kind, Kind::Number(_)) {
                cell[at].kind = Kind::Close;
            }
            cell[at].is_in_variation = progress.depth > 0;
            match cell[at].kind {
                _ if cell[at].is_note => {}
                Kind::Open => progress.depth += 1,
                Kind::Close => progress.depth = progress.depth.saturating_sub(1),
                _ if progress.depth > 0 => {}
                Kind::Number(number) => progress.number = number,
                kind => progress.has_moves |= kind.may_be_move(),
            }
        }
    }
    let counted = row.number().filter(|&number| number == 1 || number == progress.number + 1);
    Progress { number: counted.unwrap_or(progress.number), ..progress }
}

/// Takes out the labels that stand just before a move, as in `Move 1: d2` and `White d2 Black d6`.
/// A side holds up to the next label or number. After an unlabelled move, such a word opens a note.
fn drop_labels(row: &mut Row) {
    let is_label = |it: &Token| it.kind == Kind::Word && is_label(&row.text[it.span.clone()]);
    let mut tokens = core::mem::take(&mut row.tokens).into_iter();
    let (mut player, mut has_label) = (None, false);
    while let Some(token) = tokens.next() {
        let (rest, word) = (tokens.as_slice(), &row.text[token.span.clone()]);
        let leads_move = match &rest[usize::from(rest.first().is_some_and(Token::is_number))..] {
            [mv, it, ..] if it.cell == mv.cell && it.kind == Kind::Word && !is_label(it) => false,
            rest => rest.first().is_some_and(|it| it.kind == Kind::Move),
        };
        let is_late = !has_label && row.tokens.iter().rev().take(8).any(|it| it.kind == Kind::Move);
        let is_inside = |it: &Token| matches!(it.kind, Kind::Word | Kind::Open);
        if leads_move && is_label(&token) && !is_late && !row.tokens.last().is_some_and(is_inside) {
            (player, has_label) = (side(word), true);
        } else {
            player.take_if(|_| token.is_number());
            row.tokens.push(Token { side: player, ..token });
        }
    }
}

/// Whether a cell goes on in prose after one number or move, as `1. kolo` and `a1 was better` do.
fn is_sentence(cell: &[Token]) -> bool {
    let mut rest = cell[1..].iter().filter(|token| token.kind != Kind::Mark);
    let opens = match cell[0].kind {
        Kind::Move => cell.len() > 2,
        kind => kind.may_be_move() || cell[0].is_number(),
    };
    opens && rest.next().is_some_and(|token| token.kind == Kind::Word)
}

/// Where the note ends that starts at `start`.
fn note_end(cell: &[Token], start: usize, last_word: usize, text: &str, game: Progress) -> usize {
    let (is_head, mut brackets) = (!game.has_moves, 0_usize);
    let ends_note = |&at: &usize| {
        let before = &text[cell[at - 1].span.clone()];
        let (is_tail, is_introduced) =
            (at > last_word, before.ends_with([':', '：', '=']) || before == "moves");
        // Two moves tell enough, so only a few tokens are looked at.
        let run =
            cell[at..].iter().take(6).take_while(|it| !matches!(it.kind, Kind::Word | Kind::Open));
        let moves = run.filter(|token| token.kind.may_be_move()).count();
        let are_moves = moves > 1 || (is_head && is_tail && moves > 0);
        brackets += usize::from(cell[at - 1].kind == Kind::Open);
        brackets = brackets.saturating_sub(usize::from(cell[at - 1].kind == Kind::Close));
        match cell[at].kind {
            _ if brackets > 0 => false,
            Kind::Tag | Kind::Concession => true,
            Kind::Fen => is_head,
            Kind::Result => !is_head && is_tail,
            Kind::Number(1) => are_moves && (is_head || is_introduced),
            Kind::Number(number) => are_moves && number == game.number + 1,
            Kind::Move if is_introduced => (is_head && are_moves) || (is_tail && game.number == 0),
            Kind::Move => is_head && is_tail && moves > 1,
            Kind::Bare(_) | Kind::Points => is_head && is_introduced && moves > 1,
            _ => false,
        }
    };
    (start + 1..cell.len()).find(ends_note).unwrap_or(cell.len())
}
