//! Proving that exactly one move wins.
//!
//! It is not enough that the search finds no second win. Every other move must be shown to lose or
//! to draw, so a position with a move of unknown value is no puzzle.

use alloc::vec::Vec;

use super::puzzle::Puzzle;
use crate::bots::Analysis;
use crate::dynamic::Game;
use crate::error::Error;
use crate::review::Adviser;
use crate::values::{EndReason, Move};

/// The nodes that may go to the value of one move.
const PROOF: u64 = 100_000;

/// The puzzle on a game with no past, if its position is one.
pub(super) fn prove(adviser: &mut Adviser, game: Game) -> Result<Option<Puzzle>, Error> {
    let (mut solution, mut next) = (Vec::new(), game.clone());
    while next.turn() == game.turn() && next.outcome().is_none() {
        let ranked = adviser.glance(&next, PROOF)?.moves;
        // The second best is the likeliest to spoil the puzzle, so it is asked first.
        let Some((best, others)) = ranked.split_first() else { return Ok(None) };
        let mut values = others.iter().map(|other| wins(adviser, &next, other.mv));
        let second = values.next().unwrap_or(Ok(Some(false)))?;
        if second.is_none() || (second == Some(true) && solution.is_empty()) {
            return Ok(None);
        }
        for value in values {
            if value? != second {
                return Ok(None);
            }
        }
        if second == Some(true) {
            // Any way to finish the turn wins, as any removal does from three men.
            if ranked.iter().all(|it| ends_the_turn(&next, it.mv)) {
                break;
            }
            return Ok(None);
        }
        solution.push(best.mv);
        next.play(best.mv)?;
    }
    let analysis = adviser.glance(&game, PROOF)?;
    let is_proved = proved(&game, &analysis) == Some(true);
    Ok(Puzzle::new(game, solution, &analysis.line).filter(|_| is_proved))
}

/// Whether a move wins for the player who makes it, if that can be proved either way.
fn wins(adviser: &mut Adviser, game: &Game, mv: Move) -> Result<Option<bool>, Error> {
    let (mover, mut next) = (game.whose_turn(), game.clone());
    next.play(mv)?;
    if let Some(outcome) = next.outcome() {
        return Ok((outcome.reason() != EndReason::NoProgress).then_some(outcome.is_winner(mover)));
    }
    let is_own = next.whose_turn() == mover;
    #[cfg(feature = "tables")]
    if let Some(Ok(Some(verdict))) = adviser.bot.tables().map(|tables| tables.probe(&next)) {
        use crate::values::GameValue::{Loss, Win};
        let wins = verdict.value == if is_own { Win } else { Loss };
        return Ok((!wins || verdict.in_time).then_some(wins));
    }
    let analysis = adviser.glance(&next, PROOF)?;
    Ok(proved(&next, &analysis).map(|wins| wins == is_own))
}

fn ends_the_turn(game: &Game, mv: Move) -> bool {
    let mut next = game.clone();
    next.play(mv).is_ok() && (next.turn() > game.turn() || next.outcome().is_some())
}

/// Whether the mover is proved to win, or to lose. A picture does not show the count of quiet turns,
/// so a proof counts only if all its lines end before their limit.
fn proved(game: &Game, analysis: &Analysis) -> Option<bool> {
    let is_in_time = |turns| game.quiet_turns_left().is_none_or(|left| turns < u32::from(left));
    analysis.forced.filter(|end| is_in_time(end.turns)).map(|end| end.wins)
}
