//! Games of a bot against itself that are rich in puzzles.
//!
//! In an ordinary game the winner is far ahead by the end, and many moves win. A single winning
//! move needs a close game, so here the side that is ahead lets the other catch up.

use alloc::vec::Vec;

use crate::bits::Random;
use crate::bots::{Bot, Limits, RankedMove};
use crate::dynamic::Game;
use crate::error::Error;
use crate::review::DECIDED;

const LEVEL: u8 = 3;
const NODES: u64 = 500;
const MOST_MOVES: usize = 300;

/// With a higher score a side is ahead.
const AHEAD: f64 = 0.1;

pub(super) fn close_game(start: &Game, random: &mut Random) -> Result<Game, Error> {
    let (mut game, mut bot) = (start.clone(), Bot::new(LEVEL)?.with_seed(random.next()));
    let limits = Limits { nodes: Some(NODES), ..Limits::default() };
    while game.outcome().is_none() && game.history().len() < MOST_MOVES {
        let ranked = bot.analyse_with(&game, &limits)?.moves;
        let undecided: Vec<RankedMove> =
            ranked.iter().copied().filter(|it| it.score.abs() < DECIDED).collect();
        // Of twelve moves one may be a blunder, four are aimless, and the rest are meant well.
        let choice = match random.below(12) {
            0 => &ranked[..],
            5.. if ranked[0].score <= AHEAD => &ranked[..1],
            _ if undecided.is_empty() => &ranked[..],
            _ => &undecided[..],
        };
        game.play(choice[random.below(choice.len() as _) as usize].mv)?;
    }
    Ok(game)
}
