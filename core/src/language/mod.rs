//! What people read.

mod quoted;

pub(crate) use quoted::Quoted;
