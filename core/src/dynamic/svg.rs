//! The picture of a game of any kind.

use alloc::string::String;

use super::game::Game;
use crate::error::Error;
use crate::picture::{Plot, SvgOptions};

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
        self.0.scene(&options.names).svg(options)
    }

    pub(crate) fn graph(&self, plots: &[Plot]) -> String {
        self.0.scene(&[]).graph(plots, self.history().len())
    }
}
