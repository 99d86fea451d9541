//! Learning from a bot: a game's mistakes, a hint, and the reasons for both.
//!
//! `adviser` searches, `outlook` sums up the events of a line, and `mistakes` and `hint` compare
//! two such lines.

mod adviser;
mod hint;
mod mistakes;
mod outlook;

pub use adviser::ReviewOptions;
pub use hint::{Hint, hint, hint_with};
pub use mistakes::{review, review_with};

pub(crate) use adviser::{Adviser, DECIDED, win_of};
