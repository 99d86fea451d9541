//! Bots for a game of any kind.

use super::catalogue::each;
use super::game::Game;
use crate::bots::{Analysis, Bot, Limits, Purpose, Thinking};
use crate::error::Error;
use crate::values::Move;

/// Each of these fails with an [`IllegalMove`](crate::IllegalMove) when a die is due or the game
/// is over.
impl Bot {
    /// A move, found within the level's default budget.
    pub fn choose(&mut self, game: &Game) -> Result<Move, Error> {
        self.choose_with(game, &Limits::default())
    }

    /// A move, found within these limits.
    ///
    /// ```
    /// use deskovky::{Bot, Game, Limits};
    ///
    /// let mut limits = Limits::default();
    /// limits.nodes = Some(20_000);
    /// let game = Game::new("mill")?;
    /// assert!(game.is_legal(Bot::new(5)?.choose_with(&game, &limits)?));
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn choose_with(&mut self, game: &Game, limits: &Limits) -> Result<Move, Error> {
        Ok(self.think_about(game, limits, Purpose::Choose)?.moves[0].mv)
    }

    /// Every move ranked, within the level's default budget.
    pub fn analyse(&mut self, game: &Game) -> Result<Analysis, Error> {
        self.analyse_with(game, &Limits::default())
    }

    /// Every move ranked, within these limits.
    ///
    /// ```
    /// use deskovky::{Bot, Game, Limits};
    ///
    /// let mut limits = Limits::default();
    /// (limits.nodes, limits.lines) = (Some(20_000), Some(3));
    /// let analysis = Bot::new(5)?.analyse_with(&Game::new("mill")?, &limits)?;
    /// assert_eq!((analysis.lines.len(), analysis.moves.len()), (3, 24));
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn analyse_with(&mut self, game: &Game, limits: &Limits) -> Result<Analysis, Error> {
        self.think_about(game, limits, Purpose::Analyse)
    }

    /// Begins an analysis that goes on only while it is [stepped](Thinking::step). A limit in
    /// seconds counts the time in this call and in the steps, and not the time between them.
    pub fn start(&self, game: &Game, limits: &Limits) -> Result<Thinking, Error> {
        each!(&game.0, |game| self.begin(game, limits, Purpose::Analyse))
    }

    /// An analysis whose first line is the best move's, and whose last is that of `played`.
    pub(crate) fn judge(
        &mut self,
        game: &Game,
        played: Move,
        limits: &Limits,
    ) -> Result<Analysis, Error> {
        self.think_about(game, limits, Purpose::Judge(played))
    }

    fn think_about(
        &mut self,
        game: &Game,
        limits: &Limits,
        purpose: Purpose,
    ) -> Result<Analysis, Error> {
        each!(&game.0, |game| self.think(game, limits, purpose))
    }
}
