//! A result as records write it: each player's share of the win, as in `1-0` or `1/2-0-1/2`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::spelling::is_dash;
use crate::dynamic::Game;
use crate::language::RecordFault;
use crate::values::{EndReason, MAX_PLAYERS, Outcome};

/// The result of a game that goes on.
pub(super) const UNFINISHED: &str = "*";

/// In a draw every player has a share.
fn shares(players: usize, has_share: impl Fn(usize) -> bool) -> String {
    let sharers = (0..players).filter(|&player| has_share(player)).count();
    let share = |player| match (has_share(player), sharers) {
        (false, _) => "0".into(),
        (true, 1) => "1".into(),
        (true, _) => format!("1/{sharers}"),
    };
    (0..players).map(share).collect::<Vec<String>>().join("-")
}

pub(super) fn of(outcome: Outcome, players: usize) -> String {
    shares(players, |player| outcome.is_draw() || outcome.is_winner(player))
}

/// The usual spelling of a result, if the text is one.
pub(super) fn read(text: &str) -> Option<String> {
    if text == UNFINISHED {
        return Some(UNFINISHED.into());
    }
    let parts = text.split(|c| is_dash(c) || c == ':').take(MAX_PLAYERS + 1);
    let parts = parts.map(|part| match part.trim() {
        "½" | "0.5" => Some("1/2"),
        share @ ("0" | "1" | "1/2" | "1/3" | "1/4") => Some(share),
        _ => None,
    });
    let parts: Vec<&str> = parts.collect::<Option<_>>()?;
    let adds_up = parts.iter().any(|&part| part != "0")
        && parts.join("-") == shares(parts.len(), |player| parts[player] != "0");
    (adds_up && (2..=MAX_PLAYERS).contains(&parts.len())).then(|| parts.join("-"))
}

/// Reads the result of a game of this many players. `None` is a game that goes on.
pub(super) fn read_for(text: &str, players: usize) -> Result<Option<String>, RecordFault> {
    match read(text.trim()) {
        Some(score) if score == UNFINISHED => Ok(None),
        Some(score) if score.split('-').count() == players => Ok(Some(score)),
        _ => Err(RecordFault::BadResult {
            found: text.into(),
            win: shares(players, |player| player == 0),
            draw: shares(players, |_| true),
        }),
    }
}

/// What is left to declare of a result: nothing when the board itself gives it.
pub(super) fn declare(result: String, game: &Game) -> Result<Option<String>, RecordFault> {
    let Some(outcome) = game.outcome() else { return Ok(Some(result)) };
    // Version 2 gave a share of an agreed draw to a player who had resigned, too.
    if outcome.reason() == EndReason::Agreed && result == shares(game.players(), |_| true) {
        return Ok(None);
    }
    match of(outcome, game.players()) {
        on_board if on_board == result => Ok(None),
        on_board => Err(RecordFault::AgainstBoard { result, on_board }),
    }
}
