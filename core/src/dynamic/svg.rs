//! The picture of a game of any kind.

use alloc::string::String;
use core::fmt;

use super::catalogue::each;
use super::game::Game;
use crate::error::Error;
use crate::picture::{Plot, Scene, SvgOptions};

/// Pictures. `Display` draws the board as text.
impl Game {
    /// The game as an SVG image: the board, the pieces, the latest turn, the counters, and who is
    /// to move or who won.
    pub fn svg(&self) -> String {
        self.svg_with(&SvgOptions::default()).expect("the defaults suit every game")
    }

    /// Like [`svg`](Self::svg), with arrows, marks and names. Fails if a square is not on the
    /// board, or an option is out of range.
    pub fn svg_with(&self, options: &SvgOptions) -> Result<String, Error> {
        self.scene(&options.names).svg(options)
    }

    pub(crate) fn graph(&self, plots: &[Plot]) -> String {
        self.scene(&[]).graph(plots, self.history().len())
    }

    fn scene(&self, names: &[String]) -> Scene {
        each!(&self.0, |game| Scene::of(game, names))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.scene(&[]).text())
    }
}
