//! Sanmill's `Variant` and `FEN` tags, both ways.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::specs::{is_set_up, start, without_draw_rules};
use crate::dynamic::Game;
use crate::mill::Point;
use crate::values::Square;

/// The variants that are played here too: Sanmill's name, its identifier, and our spec.
const VARIANTS: [(&str, &str, &str); 3] = [
    ("Nine Men's Morris", "standard_9mm", "nine-mens-morris"),
    ("Twelve Men's Morris", "twelve_mens_morris", "twelve-mens-morris"),
    ("Lasker Morris", "lasker_morris", "lasker-morris"),
];

/// The spec of the variant with this name or identifier.
pub(super) fn spec_of(name: &str) -> Option<&'static str> {
    let is_named = |known: &str| known.eq_ignore_ascii_case(name.trim());
    VARIANTS.iter().find(|(title, id, _)| is_named(title) || is_named(id)).map(|variant| variant.2)
}

/// The tags by which Sanmill knows the rules and the start of this game, where it needs them.
pub(super) fn tags(game: &Game) -> Vec<(&'static str, String)> {
    if game.info().name != "mill" {
        return Vec::new();
    }
    // Sanmill's names say nothing of when a game is drawn.
    let rules = without_draw_rules(game);
    let variant = VARIANTS
        .iter()
        .find(|variant| start(variant.2).is_ok_and(|it| without_draw_rules(&it) == rules));
    let fen = is_set_up(game).then(|| write_fen(&game.start_position())).flatten();
    let tags = [("Variant", variant.map(|variant| variant.0.to_string())), ("FEN", fen)];
    tags.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// Three squares of eight points, and a `/` between two of them.
const BOARD: usize = 26;

/// Where each point stands in Sanmill's board, in the order of our position text. Sanmill has the
/// inner square first, and each square clockwise from the middle of its top side.
fn points() -> impl Iterator<Item = (Square, usize)> {
    const CLOCKWISE: [(i8, i8); 8] =
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
    let squares =
        (0..7).rev().flat_map(|rank| (0..7).filter_map(move |file| Square::new(file, rank)));
    squares.filter(|&square| Point::new(square).is_some()).map(|square| {
        let (right, up) = (square.file() as i8 - 3, square.rank() as i8 - 3);
        let ring = usize::from(right.unsigned_abs().max(up.unsigned_abs())) - 1;
        let way = CLOCKWISE.iter().take_while(|&&way| way != (right.signum(), up.signum())).count();
        (square, 9 * ring + way)
    })
}

/// The length of a move in the engine's own form at the start of some text: `(2,7)` is a placement,
/// `(2,7)->(2,8)` a slide, and `-(2,7)` a removal.
pub(super) fn move_at(text: &str) -> Option<usize> {
    let from_point = text.strip_prefix('-').unwrap_or(text);
    let rest = point_at(from_point)?.1;
    let rest = rest.strip_prefix("->").and_then(point_at).map_or(rest, |(_, rest)| rest);
    Some(text.len() - rest.len())
}

/// The move text for such a move, which has a dash for its arrow.
pub(super) fn read_move(word: &str) -> Option<String> {
    if let Some(removed) = word.strip_prefix('-') {
        return point_at(removed).map(|(square, _)| format!("x{square}"));
    }
    let (from, rest) = point_at(word)?;
    let to = rest.strip_prefix('-').and_then(point_at);
    Some(to.map_or(from.to_string(), |(to, _)| format!("{from}-{to}")))
}

/// The point that a text starts with, as its ring and its place on it, and the rest of the text.
fn point_at(text: &str) -> Option<(Square, &str)> {
    let &[b'(', ring @ b'1'..=b'3', b',', way @ b'1'..=b'8', b')', ..] = text.as_bytes() else {
        return None;
    };
    let index = usize::from(9 * (ring - b'1') + way - b'1');
    points().find(|point| point.1 == index).map(|(square, _)| (square, &text[5..]))
}

/// The length of the FEN at the start of some text, if one is there.
pub(super) fn fen_at(text: &str) -> Option<usize> {
    let is_right =
        |(at, byte): (usize, &u8)| if at % 9 == 8 { *byte == b'/' } else { b"*O@X".contains(byte) };
    text.as_bytes().get(..BOARD).filter(|board| board.iter().enumerate().all(is_right))?;
    // Of its fields, only the three after the board have letters alone, and only names have a colon.
    let fields = text.split_inclusive(' ').enumerate().take_while(|&(index, field)| {
        index < 4
            || field.trim().is_empty()
            || field.contains(':')
            || field.trim().parse::<i128>().is_ok()
    });
    Some(text[..fields.map(|(_, field)| field.len()).sum()].trim_end().len())
}

/// The position text for a FEN, or else the number of its fields if that is what is wrong.
///
/// The fields are the board, the side to move, the phase, the action, each side's men on the board
/// and in hand, and each side's removals due. The rest is history, of which older forms have less.
/// The oldest has one count of removals, which is the mover's.
pub(super) fn read_fen(fen: &str) -> Result<String, Option<usize>> {
    let fields: Vec<&str> =
        fen.split_whitespace().take_while(|field| !field.contains(':')).take(99).collect();
    let (side, due) = match fields[..] {
        [_, side, _, _, _, _, _, _, due, _, _] => (side, (due, "0")),
        _ if !matches!(fields.len(), 12 | 16 | 17) => return Err(Some(fields.len())),
        [_, "b", ..] => ("b", (fields[9], fields[8])),
        _ => (fields[1], (fields[8], fields[9])),
    };
    let due = match (fields[3], due) {
        ("r", ("0", "0")) | (_, ("1", "0")) => 'x',
        (_, ("0", "0")) => '-',
        _ => return Err(None),
    };
    let board: [u8; BOARD] = fields[0].as_bytes().try_into().map_err(|_| None)?;
    let (mut men, mut rank) = (String::new(), 6);
    for (square, index) in points() {
        men.extend((core::mem::replace(&mut rank, square.rank()) != rank).then_some('/'));
        men.push(match board[index] {
            b'O' => 'W',
            b'@' => 'B',
            b'*' => '.',
            _ => return Err(None),
        });
    }
    Ok(format!("{men} {side} {} {} {due} - - 0", fields[5], fields[7]))
}

fn write_fen(position: &str) -> Option<String> {
    let [men, side, white_hand, black_hand, due, _, _, quiet] =
        position.split(' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let mut board = ['/'; BOARD];
    for (man, (_, index)) in men.chars().filter(|&c| c != '/').zip(points()) {
        board[index] = match man {
            'W' => 'O',
            'B' => '@',
            _ => '*',
        };
    }
    let board = String::from_iter(board);
    let hand = if side == "w" { white_hand } else { black_hand };
    let phase = if hand == "0" { 'm' } else { 'p' };
    let action = match (due, phase) {
        ("x", _) => 'r',
        (_, 'm') => 's',
        _ => 'p',
    };
    let [white, black] = ['W', 'B'].map(|man| men.matches(man).count());
    let [white_due, black_due] = ["w", "b"].map(|owner| u8::from(due == "x" && side == owner));
    Some(format!(
        "{board} {side} {phase} {action} {white} {white_hand} {black} {black_hand} {white_due} {black_due} \
         0 0 0 0 0 {quiet} 1"
    ))
}
