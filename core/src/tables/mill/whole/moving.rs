//! Solving a stage with empty hands: first its values, and then how soon each win makes progress.
//!
//! A winner who took any winning move might go round in circles. So a solved stage is solved once
//! more, with the value of every removal known beforehand. The round in which a position then falls
//! is its *delay*: the rounds to the next removal or the end, which the winner can always lower.
//!
//! A few wins are *late*: now or after some removal, they take so many quiet turns that the usual
//! limit draws the game. The rounds up to `rounds_in_time` count no removal that may lead to one of
//! those, and the later rounds count all. So the late wins are those with a greater delay.
//!
//! The defender's own removals stay in the stage, whose late wins are not known yet. The *lengthy*
//! wins stand in for them. Those are found along with the values and in the same way, but there the
//! rounds are coarser and go on through the defender's removals. So every late win is lengthy.

use alloc::vec::Vec;

use super::defend::Moved;
use super::delays::Delays;
use super::layer::{Layer, Layout};
use super::rounds::{Goal, Rounds};
use super::stage::Stage;
use super::vector::Vector;
use crate::error::Error;
use crate::tables::memory::allocate;
use crate::tables::mill::rulebook::Rulebook;
use crate::tables::progress::Progress;

/// The wins of the attacker that a table counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::tables::mill) enum Wins {
    All,
    NotLengthy,
    NotLate,
}

/// Where the solver finds the tables that removals lead to.
pub(in crate::tables::mill) struct Removals<'a> {
    pub load: &'a dyn Fn(Stage, Wins) -> Result<Layer, Error>,
    /// Whether those tables have any wins that the first rounds leave out.
    pub have_long_wins: bool,
}

/// Gives the values of a stage, with the places of its lengthy wins, or its delays, with the places
/// of its late wins.
pub(in crate::tables::mill) fn solve_moving(
    book: &Rulebook,
    layout: Layout,
    goal: Goal,
    removals: &Removals<'_>,
    progress: &Progress,
) -> Result<(Delays, Vec<u64>), Error> {
    let (stage, families) = (layout.stage, layout.families(book));
    let mut bits = allocate::<Vector>(layout.len())?;
    let mut room = allocate(families.iter().map(|it| Moved::room(book, it)).sum())?;
    let moved = Moved::all(book, &families, &mut room);
    let mut rounds = Rounds::new(book, &layout, goal, (&mut bits, moved), progress)?;
    let count = |rounds: &mut Rounds<'_>, [smaller, own]: [Wins; 2]| {
        rounds.count_losses(stage.smaller().map(|it| (removals.load)(it, smaller)).transpose()?)?;
        match goal {
            Goal::Values => Ok(()),
            Goal::Delays => rounds.count_removals(&(removals.load)(stage, own)?),
        }
    };

    let first = if goal == Goal::Delays { Wins::NotLate } else { Wins::NotLengthy };
    count(&mut rounds, [first, Wins::NotLengthy])?;
    let in_time = u32::from(book.rounds_in_time);
    for round in 1.. {
        if round == in_time + 1 && removals.have_long_wins {
            count(&mut rounds, [Wins::All; 2])?;
        }
        if rounds.has_news() {
            rounds.play(round)?;
        } else if round > in_time {
            break;
        }
    }
    let (falls, long) = rounds.finish();
    Ok((Delays { solved: Layer { layout, bits }, falls }, long))
}
