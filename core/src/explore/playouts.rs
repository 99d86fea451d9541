//! Uniformly random games.

use alloc::vec;
use alloc::vec::Vec;

use crate::bits::cpu::{Cpu, with_best_cpu};
use crate::bits::{Random, fresh_seed};
use crate::error::Error;
use crate::history::Played;
use crate::traits::{Masks, Rules};
use crate::values::{CancelToken, Outcome};

/// Settings for random playouts. Start from `default()` and set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayoutOptions {
    /// Fixes the games, within one release. Without it, a seed comes from the operating system.
    pub seed: Option<u64>,
    /// A game that has not ended after this many moves counts as truncated. The default is 10000.
    pub max_moves: u64,
    /// Makes the call fail with [`Error::Cancelled`].
    pub cancel: CancelToken,
}

impl Default for PlayoutOptions {
    fn default() -> Self {
        Self { seed: None, max_moves: 10_000, cancel: CancelToken::new() }
    }
}

/// The totals of random playouts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playouts {
    /// The games played.
    pub games: u64,
    /// The moves of all games, rolls included.
    pub moves: u64,
    /// For each player, the games won, alone or with others.
    pub wins: Vec<u64>,
    /// The games that ended with no winner.
    pub draws: u64,
    /// The games that were stopped at `max_moves`.
    pub truncated: u64,
}

impl Playouts {
    fn of(games: u64, players: usize) -> Self {
        Self { games, moves: 0, wins: vec![0; players], draws: 0, truncated: 0 }
    }

    fn count(&mut self, outcome: Outcome, games: u64) {
        self.draws += games * u64::from(outcome.is_draw());
        for (player, wins) in self.wins.iter_mut().enumerate() {
            *wins += games * u64::from(outcome.is_winner(player));
        }
    }
}

/// The moves between two looks at the cancel token: about a millisecond's work.
const STRETCH: u64 = 1 << 15;

impl<R: Rules> Played<R> {
    /// Plays uniformly random games from the current position, on this thread, and returns their
    /// totals. The repetition rule does not apply.
    pub fn playouts(&self, games: u64, seed: u64) -> Playouts {
        let options = PlayoutOptions { seed: Some(seed), ..PlayoutOptions::default() };
        self.playouts_with(games, &options).expect("nobody else holds the cancel token")
    }

    /// Like [`playouts`](Self::playouts), with a move limit and a cancel token.
    pub fn playouts_with(&self, games: u64, options: &PlayoutOptions) -> Result<Playouts, Error> {
        if let Some(outcome) = self.outcome().filter(|_| self.is_conceded()) {
            let mut totals = Playouts::of(games, self.position().players());
            totals.count(outcome, games);
            return Ok(totals);
        }
        with_best_cpu!(|cpu| run(self.position(), games, options, cpu))
    }
}

fn run<R: Rules>(
    start: &R,
    games: u64,
    options: &PlayoutOptions,
    cpu: impl Cpu,
) -> Result<Playouts, Error> {
    let mut random = Random::stream(options.seed.unwrap_or_else(fresh_seed), 0);
    let mut totals = Playouts::of(games, start.players());
    let mut unwatched = STRETCH;
    for _ in 0..games {
        let (mut position, mut left) = (*start, options.max_moves);
        loop {
            if unwatched >= STRETCH {
                unwatched = 0;
                if options.cancel.is_cancelled() {
                    return Err(Error::Cancelled);
                }
            }
            let most = left.min(STRETCH);
            let made = cpu.run(
                #[inline(always)]
                || wander(&mut position, most, &mut random, cpu),
            );
            totals.moves += made;
            left -= made;
            unwatched += made + 1;
            if made < STRETCH {
                break;
            }
        }
        match position.outcome() {
            None => totals.truncated += 1,
            Some(outcome) => totals.count(outcome, 1),
        }
    }
    Ok(totals)
}

/// Plays up to `most` random moves, and returns how many there were.
#[inline(always)]
fn wander<R: Rules>(position: &mut R, most: u64, random: &mut Random, cpu: impl Cpu) -> u64 {
    // Local copies stay in registers.
    let (mut dice, mut made) = (*random, 0);
    *position = position.specialised(
        #[inline(always)]
        |&(mut here)| {
            while made < most {
                let Some(mv) = here.moves().pick(&mut dice, cpu) else { break };
                here.play_unchecked(mv);
                made += 1;
            }
            here
        },
    );
    *random = dice;
    made
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::cpu::Portable;
    use crate::{mill, sheepfold, wild_kingdom};

    #[test]
    fn every_cpu_plays_the_same_games() {
        fn compare<R: Rules>() {
            let options = PlayoutOptions { seed: Some(1), ..PlayoutOptions::default() };
            let portable = run(&R::default(), 200, &options, Portable).unwrap();
            assert_eq!(Played::new(R::default()).playouts(200, 1), portable);
        }
        compare::<mill::Position>();
        compare::<sheepfold::Position>();
        compare::<wild_kingdom::Position>();
    }
}
