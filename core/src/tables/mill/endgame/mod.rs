//! Endgame tables: the distance to the end of every position with empty hands.
//!
//! A table is for one number of men a side. A row is one side of the waiting player, up to
//! symmetry, and its columns are all sides of the mover on the points that are left.

mod distance;
mod flights;
mod layout;
mod retrograde;

pub(super) use distance::Distance;
pub(super) use flights::Flights;
pub(super) use layout::{Endgame, Layout};
pub(super) use retrograde::solve;
