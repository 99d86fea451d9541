//! Observations and batches for a game of any kind.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::catalogue::{AnyBatch, Listed, each};
use super::game::Game;
use crate::bits::mix;
use crate::bots::Bot;
use crate::error::Error;
use crate::history::Played;
use crate::learning::{
    self, BatchOptions, FinalObservation, Games, Layout, Symmetry, Transitions, Views,
};
use crate::traits::Encode;
use crate::values::CancelToken;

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
        self.observe(player, false)
    }

    /// The planes, files and ranks of [`planes`](Self::planes), which depend only on the spec.
    pub fn planes_shape(&self) -> [usize; 3] {
        each!(&self.0, |game| learning::planes_shape(game.position()))
    }

    /// The observation laid on the board's grid for a convolution, by plane, then file, then rank.
    /// Each of its single values fills the board's squares in a plane of its own.
    ///
    /// ```
    /// let mut game = deskovky::Game::new("mill")?;
    /// game.play("d2")?;
    /// assert_eq!(game.planes_shape(), [13, 7, 7]);
    /// assert_eq!(game.planes(0)?[3 * 7 + 1], 1.0);
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn planes(&self, player: usize) -> Result<Vec<f32>, Error> {
        self.observe(player, true)
    }

    fn observe(&self, player: usize, planes: bool) -> Result<Vec<f32>, Error> {
        each!(&self.0, |game| Layout::new(game.position(), planes).observe(game.position(), player))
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

/// Many games of one kind, stepped in one call.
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

    /// Whether the observations are those of [`Game::planes`].
    pub fn has_planes(&self) -> bool {
        each!(AnyBatch: &self.0, |batch| batch.layout.has_planes())
    }

    /// The threads that share the work. A clone shares them too. In a process that was forked
    /// after they started, the calling thread works alone.
    pub fn threads(&self) -> usize {
        each!(AnyBatch: &self.0, |batch| batch.workers.threads)
    }

    /// Goes on with other threads. See [`BatchOptions::threads`].
    pub fn set_threads(&mut self, threads: usize) -> Result<(), Error> {
        each!(AnyBatch: &mut self.0, |batch| batch.set_threads(threads))
    }

    /// Starts every game again. The dice and the random actions go on, and do not repeat.
    pub fn reset(&mut self) {
        each!(AnyBatch: &mut self.0, |batch| batch.reset(None));
    }

    /// Makes this what a new batch with this seed would be.
    pub fn reset_with_seed(&mut self, seed: u64) {
        each!(AnyBatch: &mut self.0, |batch| batch.reset(Some(seed)));
    }

    /// The position text of one game.
    pub fn position(&self, index: usize) -> Result<String, Error> {
        each!(AnyBatch: &self.0, |batch| batch.position(index))
    }

    /// A uniformly random legal action for each game, and 0 for one that is over.
    pub fn random_actions(&mut self) -> Vec<usize> {
        each!(AnyBatch: &mut self.0, |batch| batch.random_actions())
    }

    /// The bot's action in each game, and 0 for a finished one.
    ///
    /// Each game and each call has luck of its own, from the bot's seed and the batch's. So equal
    /// games do not all go on alike.
    ///
    /// ```
    /// use deskovky::{Batch, BatchOptions, Bot, Game};
    ///
    /// let mut batch = Batch::new(&Game::new("mill")?, 64, &BatchOptions::default())?;
    /// let actions = batch.bot_actions(&Bot::new(1)?)?;
    /// assert!(actions.iter().any(|&action| action != actions[0]));
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn bot_actions(&mut self, bot: &Bot) -> Result<Vec<usize>, Error> {
        self.bot_actions_with(bot, None, &CancelToken::new())
    }

    /// Likewise for these rows, or else all. `cancel` stops it between two games with
    /// [`Error::Cancelled`], and then nothing has changed.
    pub fn bot_actions_with(
        &mut self,
        bot: &Bot,
        rows: Option<&[usize]>,
        cancel: &CancelToken,
    ) -> Result<Vec<usize>, Error> {
        let choose = |game: Game, luck: u64| {
            Ok(bot.clone().with_seed(mix(bot.seed()) ^ luck).choose(&game)?.action())
        };
        each!(AnyBatch: &mut self.0, |batch| {
            batch.chosen_actions(rows, cancel, &|game, luck| choose(game.into(), luck))
        })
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

    /// The last observation of each game that the latest step started again, in the order of its
    /// arrays. The value of a truncated game is estimated from this.
    pub fn final_observations(&self) -> Vec<FinalObservation> {
        each!(AnyBatch: &self.0, |batch| batch.final_observations())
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
