//! The whole game, one bit a position: does one player, the *defender*, avoid losing? Asked of both
//! players, that gives win, draw or loss.
//!
//! A row is one side of the defender, up to symmetry, with the defender to move. Its bits are all
//! arrangements of the *attacker's* men on the free points, of every number at once. So the
//! attacker's turns stay inside a row, where they are shifts and masks.
//!
//! Barred mills bind only the defender here. Whoever holds against an attacker who is free of that
//! rule holds in the real game too. So with `reform_delay` a set bit is a proof, but a clear bit is
//! none.
//!
//! `turns` works out whole rows, and `singly` a few bits of one. `rounds` chooses between them.

mod arrangements;
mod cube;
mod delays;
mod fallen;
mod reorder;
mod rounds;
mod singly;
mod solve;
mod stage;
mod turns;
mod vector;

pub(super) use delays::{Delays, Wins, solve_delays};
pub(super) use solve::{solve_moving, solve_placing};
pub(super) use stage::{Layer, Stage};
pub(super) use vector::Vector;
