//! Parts that several games are built from.

mod point;
mod quiet;

pub(crate) use point::point_type;
pub(crate) use quiet::Quiet;
