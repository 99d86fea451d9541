//! Pictures of any game, drawn from its geometry alone.

mod scene;
mod svg;
mod text;

pub use svg::{SvgOptions, figure_definitions};

pub(crate) use scene::Scene;
pub(crate) use svg::Plot;
