//! Telling a row's prose from its moves.

use alloc::vec::Vec;

use super::rows::Token;
use super::words::{Fence, Kind, is_prose};

pub(super) const PROSE: Kind = Kind::Text(Fence::Nothing);

fn is_colon_ended(token: &Token) -> bool {
    token.text().ends_with([':', '：'])
}

/// Whether the row opens with more prose than moves, or is a date such as `12. 3. 26`.
pub(super) fn is_heading(row: &[Token]) -> bool {
    let is_plain = |token: &&Token| {
        token.cell == row[0].cell
            && !matches!(token.kind, Kind::Open | Kind::Text(_) | Kind::Tag | Kind::Fen)
    };
    let (mut prose, mut moves) = (0, 0);
    for token in row.iter().take_while(is_plain) {
        // A move number of four digits is no year, as moves follow it.
        let is_word =
            token.kind == Kind::Word || (matches!(token.kind, Kind::Bare(_)) && !token.starts_row);
        prose += usize::from(is_word && is_prose(token.text()));
        moves += usize::from(token.kind.names_squares());
    }
    let is_date = |three: &[Token]| {
        matches!(
            [0, 1, 2].map(|at| three[at].kind),
            [Kind::Number(_), Kind::Number(_), Kind::Bare(_)]
        )
    };
    prose > moves || row.get(..3).is_some_and(is_date)
}

/// Whether the row does not simply start with its moves.
pub(super) fn opens_with_prose(row: &[Token]) -> bool {
    match row {
        [first, ..] if first.kind == Kind::Word || is_heading(row) => true,
        [first, second, ..] if matches!(first.kind, Kind::Number(_) | Kind::Bare(_)) => {
            let is_table = second.cell > first.cell && row.iter().any(|it| it.kind == Kind::Move);
            second.kind == Kind::Word && !is_table
        }
        _ => false,
    }
}

/// Where the prose ends that `row` opens with: at moves, at a result, or with the cell or row.
/// `number` is the game's last move number, once it has moves. From then on only the next number
/// or a new cell leads back to moves, as prose about a game is full of squares.
pub(super) fn prose_end(row: &[Token], number: Option<usize>, within_cell: bool) -> usize {
    let mut depth = 0_usize;
    for (at, token) in row.iter().enumerate() {
        match token.kind {
            _ if within_cell && token.cell != row[0].cell => return at,
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            Kind::Tag | Kind::Fen | Kind::Concession => return at,
            Kind::Result if number.is_some() && depth == 0 && is_last(row, at) => return at,
            _ => {}
        }
        let is_number = match token.kind {
            Kind::Number(found) => match number {
                Some(last) => found == last.saturating_add(1),
                None => found == 1 || !is_colon_ended(token),
            },
            _ => false,
        };
        let opens_cell = at == 0 || row[at - 1].cell != token.cell;
        let may_start = token.kind.may_be_move() && (number.is_none() || opens_cell);
        if depth > 0 || !(is_number || may_start) {
            continue;
        }
        let is_introduced = is_number || opens_cell || is_colon_ended(&row[at - 1]);
        let run = row[at..].iter().take_while(|next| {
            !matches!(
                next.kind,
                Kind::Word | Kind::Open | Kind::Close | Kind::Text(_) | Kind::Result
            )
        });
        let run = &row[at..at + run.take(LONGEST_LOOK).count()];
        let end = at + run.len();
        let named = run.iter().filter(|next| next.kind == Kind::Move).count();
        let unnamed = run.iter().filter(|next| next.kind.may_be_move()).count() - named;
        let ends_cell = row
            .get(end)
            .is_none_or(|next| next.kind != Kind::Word || next.cell != row[end - 1].cell);
        let is_date =
            matches!(run, [_, second, ..] if is_number && matches!(second.kind, Kind::Number(_)));
        let are_moves = match named {
            _ if is_date => false,
            0 => {
                unnamed >= 2
                    && is_introduced
                    && (ends_cell || opens_cell)
                    && !run.iter().any(is_year)
            }
            1 => {
                (at == 0 && is_number)
                    || (is_introduced && ends_cell && (number.is_none() || opens_cell))
            }
            _ => is_introduced || (ends_cell && token.kind == Kind::Move),
        };
        if are_moves {
            return at;
        }
    }
    row.len()
}

/// How far a run of moves is followed. It is plain long before, and the work stays linear.
const LONGEST_LOOK: usize = 32;

fn is_year(token: &Token) -> bool {
    matches!(token.kind, Kind::Bare(1000..))
}

fn is_last(row: &[Token], at: usize) -> bool {
    row.get(at + 1).is_none_or(|next| next.kind != Kind::Word || next.cell != row[at].cell)
}

/// Where a game stands between two tokens.
#[derive(Default)]
pub(super) struct Progress {
    /// The last move number, or 0, from the first move on.
    pub number: Option<usize>,
    /// How many variations are open.
    pub depth: usize,
}

/// Adds a row to a game's tokens, with each stretch of prose joined into one.
pub(super) fn gather(mut row: Vec<Token>, game: &mut Vec<Token>, progress: &mut Progress) {
    let mut at = 0;
    while at < row.len() {
        let (rest, kind) = (&row[at..], row[at].kind);
        let opens_row = at == 0 && opens_with_prose(&row);
        let is_word = kind == Kind::Word || (kind == Kind::BadTag && at > 0);
        let mut len = 0;
        if progress.depth == 0 && opens_row {
            len = prose_end(rest, progress.number, false);
        }
        if progress.depth == 0 && len == 0 && is_word {
            len = prose_end(rest, progress.number.or(Some(0)), true).max(1);
            // Among moves, a scrap such as `d` or `--` is a slip and no note.
            let has_neighbour = row[at.saturating_sub(1)].cell == rest[0].cell;
            if has_neighbour
                && !rest[..len].iter().any(|token| {
                    token.kind == Kind::Word && is_prose(token.text()) || token.kind == Kind::BadTag
                })
            {
                (row[at].kind, len) = (Kind::Slip, 0);
            }
        }
        let token =
            Token::join(&row[at..at + len.max(1)], if len > 0 { PROSE } else { row[at].kind });
        match token.kind {
            Kind::Open => progress.depth += 1,
            Kind::Close => progress.depth = progress.depth.saturating_sub(1),
            _ if progress.depth > 0 => {}
            Kind::Number(number) => progress.number = Some(number),
            kind if kind.may_be_move() => _ = progress.number.get_or_insert(0),
            _ => {}
        }
        game.push(token);
        at += len.max(1);
    }
}
