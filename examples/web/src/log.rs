//! All that has happened in a game, with what its record says about that.

use std::ops::RangeInclusive;

use deskovky::{Event, Game, Record};
use serde::Serialize;

/// The moves of a variation that stand for it.
const SHOWN_MOVES: usize = 6;

/// A move or a concession, or with no events the start of the game.
#[derive(Default, Serialize)]
pub struct Entry<'a> {
    /// The moves played once it has happened.
    number: usize,
    turn: usize,
    player: Option<usize>,
    events: Vec<Event>,
    marks: &'a [String],
    comments: &'a [String],
    variations: Vec<String>,
}

pub fn entries(mut game: Game, notes: &Record, numbers: RangeInclusive<usize>) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    if numbers.contains(&0) {
        entries.push(Entry { comments: notes.comments(0), ..Entry::default() });
    }
    while game.history().len() >= *numbers.start() && game.undo().is_ok() {}
    loop {
        let (before, turn, mover) = (game.history().len(), game.turn(), game.whose_turn());
        if before > *numbers.end() || game.redo().is_err() {
            return entries;
        }
        let (number, events) = (game.history().len(), game.last_events());
        entries.push(if number == before {
            Entry { number, turn, player: events[0].owner, events, ..Entry::default() }
        } else {
            Entry {
                number,
                turn,
                player: Some(mover),
                events,
                marks: notes.marks(number),
                comments: notes.comments(number),
                variations: notes.variations(number).map(|line| start_of(&line, number)).collect(),
            }
        });
    }
}

fn start_of(line: &Record, number: usize) -> String {
    let mut moves = line.game().history().skip(number - 1).map(|ply| ply.mv.to_string());
    let shown = moves.by_ref().take(SHOWN_MOVES).collect::<Vec<_>>().join(" ");
    if moves.next().is_some() { shown + " …" } else { shown }
}
