//! Pictures of any game, drawn from its geometry alone.

mod scene;
mod text;

pub(crate) use scene::Scene;
