//! A game as an SVG image.
//!
//! The image has no ids, scripts, style sheets or links, so any number of them can stand inline in
//! one page. Lengths are whole numbers, so it is the same on every platform.

mod board;
mod canvas;
mod figures;
mod graph;
mod legend;
mod overlays;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use self::canvas::Canvas;
pub use self::figures::figure_definitions;
pub(crate) use self::graph::Plot;
use super::Scene;
use crate::error::Error;
use crate::values::Square;

/// What an SVG picture shows. Start from `default()` and set fields.
///
/// ```
/// let mut options = deskovky::SvgOptions::default();
/// options.arrows.push(("d4".parse()?, "d5".parse()?));
/// options.caption = Some("The only way forward".into());
/// let svg = deskovky::Game::new("sheepfold")?.svg_with(&options)?;
/// assert!(svg.starts_with("<svg") && svg.contains("The only way forward"));
/// # Ok::<(), deskovky::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SvgOptions {
    /// The width in pixels, 16 to 16384. The default is 480.
    pub width: u32,
    /// Whether files and ranks are labelled, as they are by default.
    pub coordinates: bool,
    /// Whether the moves of the latest turn are traced, as they are by default.
    pub last_move: bool,
    /// Whether the players, the counters and the caption stand below the board, as by default.
    pub legend: bool,
    /// Arrows, each from one square to another.
    pub arrows: Vec<(Square, Square)>,
    /// Squares to ring.
    pub marks: Vec<Square>,
    /// A name for each player. With none, the game's [`names`](crate::Game::names) are used.
    pub names: Vec<String>,
    /// Text in place of the line that says who is to move or who won.
    pub caption: Option<String>,
}

impl Default for SvgOptions {
    fn default() -> Self {
        Self {
            width: 480,
            coordinates: true,
            last_move: true,
            legend: true,
            arrows: Vec::new(),
            marks: Vec::new(),
            names: Vec::new(),
            caption: None,
        }
    }
}

impl SvgOptions {
    fn check(&self, scene: &Scene) -> Result<(), String> {
        let (players, names) = (scene.roles.len(), self.names.len());
        let ends = self.arrows.iter().flat_map(|(from, to)| [from, to]);
        if !(16..=16384).contains(&self.width) {
            Err(format!("width must be 16 to 16384, not {}", self.width))
        } else if names != 0 && names != players {
            Err(format!("names must have one name for each of {players} players, not {names}"))
        } else if let Some(at) =
            ends.chain(&self.marks).find(|at| !scene.board.squares.contains(at))
        {
            Err(format!("the board has no square {at}"))
        } else {
            Ok(())
        }
    }
}

impl Scene {
    pub fn svg(&self, options: &SvgOptions) -> Result<String, Error> {
        options.check(self).map_err(Error::InvalidArgument)?;
        let names: Vec<&str> = self.roles.iter().map(|&role| self.voice.name(role)).collect();
        let caption = options.caption.as_ref().unwrap_or(&self.status);

        let mut canvas = Canvas::new(&self.board, options.coordinates);
        canvas.board(self);
        if options.coordinates {
            canvas.coordinates(&self.board);
        }
        if options.last_move {
            canvas.trail(self);
        }
        canvas.pieces(self);
        options.marks.iter().for_each(|&square| canvas.mark(square));
        options.arrows.iter().for_each(|&(from, to)| canvas.arrow(from, to));
        if options.legend {
            canvas.legend(self, &names, caption);
        }

        Ok(canvas.image(options.width, caption))
    }
}
