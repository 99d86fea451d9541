//! Pictures of any game, drawn from its geometry alone.

mod scene;
mod svg;
mod text;

pub use svg::SvgOptions;

pub(crate) use scene::Scene;
pub(crate) use svg::Plot;
