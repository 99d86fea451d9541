//! Starting a game.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::game::Game;
use super::spec::Spec;
use crate::bits::fresh_seed;
use crate::error::Error;
use crate::text::Field;
use crate::values::Subject;

/// Starting.
impl Game {
    /// Starts the game that a spec names, such as `mill` or `wild-kingdom(players=4)`. The seed
    /// comes from the operating system, and is 0 without the `std` feature.
    pub fn new(spec: &str) -> Result<Self, Error> {
        Self::setup(spec).start()
    }

    /// Prepares a game with more options, a position or a seed.
    ///
    /// ```
    /// let game = deskovky::Game::setup("wild-kingdom").option("players", 3).seed(7).start()?;
    /// assert_eq!(game.spec(), "wild-kingdom(players=3)");
    /// # Ok::<(), deskovky::Error>(())
    /// ```
    pub fn setup(spec: &str) -> Setup<'_> {
        Setup { spec, options: Vec::new(), position: None, seed: None }
    }
}

/// How to start a game: its spec, more options, a position and a seed. See [`Game::setup`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup<'a> {
    spec: &'a str,
    options: Vec<(&'a str, String)>,
    position: Option<&'a str>,
    seed: Option<u64>,
}

impl<'a> Setup<'a> {
    /// Sets an option that the spec does not, or overrides one of its preset.
    pub fn option(mut self, name: &'a str, value: impl ToString) -> Self {
        self.options.push((name, value.to_string()));
        self
    }

    /// Starts from this position text.
    pub fn position(self, position: &'a str) -> Self {
        Self { position: Some(position), ..self }
    }

    /// Fixes the dice.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Checks everything, and starts the game.
    pub fn start(&self) -> Result<Game, Error> {
        let mut spec = Spec::parse(self.spec)?;
        for (name, value) in &self.options {
            let text = format!("{name}={value}");
            let option = Field::new(Subject::Spec, &text);
            spec.set(option.slice(0, name.len()), option.slice(name.len() + 1, text.len()))?;
        }
        let (start, field) = (spec.row.start, spec.field);
        start(&spec.settings()?, field, self.position, self.seed.unwrap_or_else(fresh_seed))
            .map(Game)
    }
}
