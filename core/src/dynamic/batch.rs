//! Observations and batches for a game of any kind.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::catalogue::{AnyBatch, Listed, each};
use super::game::Game;
use crate::error::Error;
use crate::history::Played;
use crate::learning::{self, BatchOptions, Games, Symmetry, Transitions, Views};
use crate::traits::Encode;

/// For learning agents. The layouts are in the project's `docs/learning.md`, and never change.
impl Game {
    /// A number of moves that this game cannot exceed, rolls included. It is a loose bound, and
    /// there is none with `quiet_limit=0`.
    pub fn longest_game(&self) -> Option<u64> {
        each!(&self.0, |game| game.start_position().longest_game())
    }

    /// The length of an observation, which depends only on the spec.
    pub fn observation_size(&self) -> usize {
        each!(&self.0, |game| learning::observation_size(game.position()))
    }

    /// The whole position from one player's side, as numbers from 0 to 1.
    pub fn observation(&self, player: usize) -> Result<Vec<f32>, Error> {
        each!(&self.0, |game| learning::observation(game.position(), player))
    }

    /// For each action id, whether it is legal.
    pub fn mask(&self) -> Vec<bool> {
        let mut mask = vec![false; self.num_actions()];
        self.legal_actions().iter().for_each(|&action| mask[action] = true);
        mask
    }

    /// The board's symmetries, the identity first.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        each!(&self.0, |game| learning::symmetries(game.position()))
    }
}

/// Many games of one kind, stepped in one call on one thread.
///
/// Every rule of [`Game`] applies. Dice are rolled inside, and a finished game starts again in the
/// same step, unless [`BatchOptions::restart`] is off. A clone goes on alike, dice included.
///
/// ```
/// use deskovky::{Batch, BatchOptions, Game, Transitions, Views};
///
/// let (game, games) = (Game::new("mill")?, 64);
/// let mut batch = Batch::new(&game, games, &BatchOptions::default())?;
/// let views = Views {
///     observations: &mut vec![0.0; games * game.observation_size()],
///     masks: &mut vec![0; games * game.num_actions()],
///     to_move: &mut vec![0; games],
/// };
/// let transitions = Transitions {
///     rewards: &mut vec![0.0; games * game.players()],
///     terminated: &mut vec![0; games],
///     truncated: &mut vec![0; games],
/// };
/// let actions = batch.random_actions();
/// batch.step(&actions, views, transitions)?;
/// # Ok::<(), deskovky::Error>(())
/// ```
#[derive(Clone)]
pub struct Batch(pub(super) AnyBatch);

impl Batch {
    /// So many games, which all start, and start again, from the current position of `game`.
    pub fn new(game: &Game, games: usize, options: &BatchOptions) -> Result<Self, Error> {
        each!(&game.0, |game| Games::new(*game.position(), games, options).map(Self::of))
    }

    fn of<R: Listed>(games: Games<R>) -> Self {
        Self(R::BATCH(games))
    }

    /// The position that the games start from, as a game.
    pub fn start(&self) -> Game {
        each!(AnyBatch: &self.0, |batch| Played::with_seed(*batch.start(), 0).into())
    }

    /// The number of games.
    pub fn games(&self) -> usize {
        each!(AnyBatch: &self.0, |batch| batch.len())
    }

    /// The position text of one game.
    pub fn position(&self, index: usize) -> Result<String, Error> {
        each!(AnyBatch: &self.0, |batch| batch.position(index))
    }

    /// A uniformly random legal action for each game, and 0 for one that is over.
    pub fn random_actions(&mut self) -> Vec<usize> {
        each!(AnyBatch: &mut self.0, |batch| batch.random_actions())
    }

    /// Writes what the movers see now.
    pub fn view(&self, views: Views<'_>) -> Result<(), Error> {
        each!(AnyBatch: &self.0, |batch| batch.view(views))
    }

    /// Plays one action in each game, and writes what happened and what the movers see next.
    ///
    /// If an action is illegal, the error names its game, and nothing is played or written.
    pub fn step(
        &mut self,
        actions: &[usize],
        views: Views<'_>,
        transitions: Transitions<'_>,
    ) -> Result<(), Error> {
        each!(AnyBatch: &mut self.0, |batch| batch.step(None, actions, views, transitions))
    }
}

/// The rows as the nodes of a search tree.
impl Batch {
    /// Puts a game of the same spec in a row. Its moves count towards the repetition rule and
    /// `max_moves`. No die may be due, and a finished game needs a batch without `restart`.
    pub fn set(&mut self, index: usize, game: &Game) -> Result<(), Error> {
        self.set_after(index, game, game.history().len() as u64)
    }

    /// The row's move count becomes `moves`.
    pub(super) fn set_after(&mut self, index: usize, game: &Game, moves: u64) -> Result<(), Error> {
        each!(AnyBatch: &mut self.0, |batch| match Listed::typed(&game.0) {
            Some(game) => batch.set(index, game, moves),
            None => Err(batch.other_game(&game.spec())),
        })
    }

    /// A copy of one game, with dice of its own. Its history holds only the latest moves, those
    /// that the repetition rule needs.
    pub fn game(&self, index: usize) -> Result<Game, Error> {
        each!(AnyBatch: &self.0, |batch| batch.game(index).map(Game::from))
    }

    /// Whether a game is over or truncated. With `restart`, none ever is.
    pub fn is_finished(&self, index: usize) -> Result<bool, Error> {
        each!(AnyBatch: &self.0, |batch| batch.is_finished(index))
    }

    /// Makes each target a copy of its source, as the sources were before the call. A source may
    /// be named many times, and a target once.
    ///
    /// ```
    /// use deskovky::{Batch, BatchOptions, Game};
    ///
    /// let mut game = Game::new("mill")?;
    /// let mut batch = Batch::new(&game, 3, &BatchOptions::default())?;
    /// game.play("d2")?;
    /// batch.set(0, &game)?;
    /// batch.copy_rows(&[0, 0], &[1, 2])?;
    /// assert_eq!(batch.game(2)?.position(), game.position());
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn copy_rows(&mut self, sources: &[usize], targets: &[usize]) -> Result<(), Error> {
        each!(AnyBatch: &mut self.0, |batch| batch.copy_rows(sources, targets))
    }

    /// Like [`step`](Self::step) for these games alone, each named once. The actions and the
    /// outputs have one row for each, in the same order.
    pub fn step_rows(
        &mut self,
        rows: &[usize],
        actions: &[usize],
        views: Views<'_>,
        transitions: Transitions<'_>,
    ) -> Result<(), Error> {
        each!(AnyBatch: &mut self.0, |batch| batch.step(Some(rows), actions, views, transitions))
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("games", &self.games()).finish_non_exhaustive()
    }
}
