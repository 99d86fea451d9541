//! The whole game, one bit a position: does one player, the *defender*, avoid losing? Asked of both
//! players, that gives win, draw or loss.
//!
//! The defender is to move, and the defender's men are numbered up to symmetry. For each set of
//! them, a *cube* of bits has all arrangements of the *attacker's* men on the free points, of every
//! number at once. So the attacker's turns stay inside a cube, where they are shifts and masks.
//! Barred mills add smaller cubes beside it.
//!
//! | To learn | Read |
//! |---|---|
//! | where a position's bit is | `stage`, `layer`, `family`, `arrangements` |
//! | how men are moved in a whole cube | `vector`, `cube`, `mills`, `reorder`, `overlay` |
//! | the two players' turns in whole cubes | `defend`, `flights`, `removal`; `attack`, `breakthrough` |
//! | the same for a few bits | `singly` |
//! | how a stage is solved | `placing`, `moving`, `rounds`, `follow_up`, `fallen`, `workbench` |
//! | how the delays of the wins are kept | `delays` |

mod arrangements;
mod attack;
mod breakthrough;
mod cube;
mod defend;
mod delays;
mod fallen;
mod family;
mod flights;
mod follow_up;
mod layer;
mod mills;
mod moving;
mod overlay;
mod placing;
mod removal;
mod reorder;
mod rounds;
mod singly;
mod stage;
#[cfg(test)]
mod tests;
mod vector;
mod workbench;

pub(super) use delays::Delays;
pub(super) use family::usual_family_len;
pub(super) use layer::{Layer, Layout};
pub(super) use moving::{Removals, Wins, solve_moving};
pub(super) use placing::solve_placing;
pub(super) use rounds::Goal;
pub(super) use stage::Stage;
pub(super) use vector::{Vector, get};
