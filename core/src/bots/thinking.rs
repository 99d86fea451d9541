//! A search that runs in steps. A bot's other calls are one step that has no limit of its own.

use alloc::boxed::Box;
use core::fmt;

use super::root::Root;
use super::task::{Purpose, Think};
use super::{Analysis, Bot, Limits};
use crate::error::Error;
use crate::history::Played;
use crate::traits::Evaluate;

/// A search that goes on only while you step it, for a game loop that has no thread to spare.
///
/// It comes from [`Bot::start`], and needs neither the bot nor the game after that. The steps
/// change nothing in the result: under a node limit it is that of [`Bot::analyse_with`], and with
/// one line its first move is the one that [`Bot::choose_with`] gives.
///
/// ```
/// use deskovky::{Bot, Game, Limits};
///
/// let mut game = Game::new("mill")?;
/// let mut thinking = Bot::new(4)?.start(&game, &Limits::default())?;
/// let mut frame = Limits::default();
/// frame.nodes = Some(5_000);
/// while !thinking.step(&frame)? {
///     // Draw a frame.
/// }
/// game.play(thinking.analysis()?.line[0])?;
/// # Ok::<(), deskovky::Error>(())
/// ```
pub struct Thinking(Box<dyn Think>);

impl Thinking {
    /// Thinks on for the `seconds` or the `nodes` of `limits`, one of which must be set, and says
    /// whether the search is finished. The token of these limits ends only this step.
    pub fn step(&mut self, limits: &Limits) -> Result<bool, Error> {
        limits.check()?;
        if limits.seconds.is_none() && limits.nodes.is_none() {
            return Err(Error::InvalidArgument("a step needs seconds or nodes".into()));
        }
        self.0.step(limits)
    }

    /// The best so far. There is a move to play even before the first step. It fails only if the
    /// bot's tables cannot be read.
    pub fn analysis(&self) -> Result<Analysis, Error> {
        self.0.analysis()
    }
}

impl fmt::Debug for Thinking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinking").finish_non_exhaustive()
    }
}

impl Bot {
    pub(crate) fn begin<R: Evaluate>(
        &self,
        game: &Played<R>,
        limits: &Limits,
        purpose: Purpose,
    ) -> Result<Thinking, Error> {
        Ok(Thinking(Box::new(Root::new(self, game, limits, purpose)?)))
    }

    pub(crate) fn think<R: Evaluate>(
        &self,
        game: &Played<R>,
        limits: &Limits,
        purpose: Purpose,
    ) -> Result<Analysis, Error> {
        let Thinking(mut root) = self.begin(game, limits, purpose)?;
        root.step(&Limits::default())?;
        root.analysis()
    }
}
