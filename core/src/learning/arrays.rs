//! The arrays that a batch writes in.

use alloc::format;
use alloc::vec::Vec;

use super::workers::Parts;
use crate::error::Error;

/// Where a batch writes what its movers see, one row a game.
#[derive(Debug)]
pub struct Views<'a> {
    /// The observations, each from its mover's side.
    pub observations: &'a mut [f32],
    /// For each action id, 1 if it is legal and 0 if not.
    pub masks: &'a mut [u8],
    /// The player to move. At the end: who would be next.
    pub to_move: &'a mut [u8],
}

/// Where a batch writes what a step did, one row a game.
#[derive(Debug)]
pub struct Transitions<'a> {
    /// Each player's return if the step ended the game, and otherwise 0.
    pub rewards: &'a mut [f32],
    /// 1 if the game ended by the rules, in this step or, without `restart`, an earlier one.
    pub terminated: &'a mut [u8],
    /// 1 if the game was stopped at `max_moves` instead.
    pub truncated: &'a mut [u8],
}

/// What [`Views`] would have shown of a finished game, had it not started again.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FinalObservation {
    /// The game's row in the step's arrays.
    pub row: usize,
    /// The player who would have been next.
    pub to_move: usize,
    /// The last position, from that player's side.
    pub observation: Vec<f32>,
}

/// The lengths of one game's rows.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    pub observation: usize,
    pub actions: usize,
    pub players: usize,
}

impl<'a> Views<'a> {
    pub(super) fn check(&self, games: usize, widths: Widths) -> Result<(), Error> {
        check_length(games, "observations", self.observations.len(), widths.observation)?;
        check_length(games, "masks", self.masks.len(), widths.actions)?;
        check_length(games, "to_move", self.to_move.len(), 1)
    }

    pub(super) fn parts(self, games: usize, widths: Widths) -> impl Parts<Item = Views<'a>> {
        (self.observations.chunks_mut(games * widths.observation))
            .zip(self.masks.chunks_mut(games * widths.actions))
            .zip(self.to_move.chunks_mut(games))
            .map(|((observations, masks), to_move)| Views { observations, masks, to_move })
    }
}

impl<'a> Transitions<'a> {
    pub(super) fn check(&self, games: usize, widths: Widths) -> Result<(), Error> {
        check_length(games, "rewards", self.rewards.len(), widths.players)?;
        check_length(games, "terminated", self.terminated.len(), 1)?;
        check_length(games, "truncated", self.truncated.len(), 1)
    }

    pub(super) fn parts(self, games: usize, widths: Widths) -> impl Parts<Item = Transitions<'a>> {
        (self.rewards.chunks_mut(games * widths.players))
            .zip(self.terminated.chunks_mut(games))
            .zip(self.truncated.chunks_mut(games))
            .map(|((rewards, terminated), truncated)| Self { rewards, terminated, truncated })
    }
}

pub(super) fn check_length(
    games: usize,
    name: &str,
    found: usize,
    each: usize,
) -> Result<(), Error> {
    let expected = games * each;
    let message = || format!("{name} must have {expected} elements for {games} games, not {found}");
    if found == expected { Ok(()) } else { Err(Error::InvalidArgument(message())) }
}
