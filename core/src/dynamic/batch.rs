//! Observations and batches at the dynamic face.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::catalogue::BATCHES;
use super::game::Game;
use super::stepper::Stepper;
use crate::error::Error;
use crate::learning::{BatchOptions, Symmetry, Transitions, Views};

/// For learning agents. The layouts are in the project's `docs/learning.md`, and never change.
impl Game {
    /// A number of moves that this game cannot exceed, rolls included. It is a loose bound, and
    /// there is none with `quiet_limit=0`.
    pub fn longest_game(&self) -> Option<u64> {
        self.0.longest_game()
    }

    /// The length of an observation, which depends only on the spec.
    pub fn observation_size(&self) -> usize {
        self.0.observation_size()
    }

    /// The whole position from one player's side, as numbers from 0 to 1.
    pub fn observation(&self, player: usize) -> Result<Vec<f32>, Error> {
        self.0.observation(player)
    }

    /// For each action id, whether it is legal.
    pub fn mask(&self) -> Vec<bool> {
        let mut mask = vec![false; self.num_actions()];
        self.legal_actions().iter().for_each(|&action| mask[action] = true);
        mask
    }

    /// The board's symmetries, the identity first.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        self.0.symmetries()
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
pub struct Batch(pub(super) Box<dyn Stepper>);

impl Batch {
    /// So many games, which all start, and start again, from the current position of `game`.
    pub fn new(game: &Game, games: usize, options: &BatchOptions) -> Result<Self, Error> {
        let started = BATCHES.iter().find_map(|start| start(game, games, options));
        started.expect("every game is in the catalogue").map(Self)
    }

    /// The position that the games start from, as a game.
    pub fn start(&self) -> Game {
        self.0.start()
    }

    /// The number of games.
    pub fn games(&self) -> usize {
        self.0.len()
    }

    /// The position text of one game.
    pub fn position(&self, index: usize) -> Result<String, Error> {
        self.0.position(index)
    }

    /// A uniformly random legal action for each game, and 0 for one that is over.
    pub fn random_actions(&mut self) -> Vec<usize> {
        self.0.random_actions()
    }

    /// Writes what the movers see now.
    pub fn view(&self, views: Views<'_>) -> Result<(), Error> {
        self.0.view(views)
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
        self.0.step(None, actions, views, transitions)
    }
}

/// The rows as the nodes of a search tree.
impl Batch {
    /// Puts a game of the same spec in a row. Its moves count towards the repetition rule and
    /// `max_moves`. No die may be due, and a finished game needs a batch without `restart`.
    pub fn set(&mut self, index: usize, game: &Game) -> Result<(), Error> {
        self.0.set(index, game, game.history().len() as u64)
    }

    /// A copy of one game, with dice of its own. Its history holds only the latest moves, those
    /// that the repetition rule needs.
    pub fn game(&self, index: usize) -> Result<Game, Error> {
        self.0.game(index)
    }

    /// Whether a game is over or truncated. With `restart`, none ever is.
    pub fn is_finished(&self, index: usize) -> Result<bool, Error> {
        self.0.is_finished(index)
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
        self.0.copy_rows(sources, targets)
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
        self.0.step(Some(rows), actions, views, transitions)
    }
}

impl Clone for Batch {
    fn clone(&self) -> Self {
        Self(self.0.copy())
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("games", &self.games()).finish_non_exhaustive()
    }
}
