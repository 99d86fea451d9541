//! Bytes to drafts, in stages that each know only the one before.
//!
//! | Stage | Gives |
//! |---|---|
//! | `text` | decoded lines |
//! | `words`, `rows` | the tokens of each line |
//! | `prose` | each stretch of prose as one token |
//! | `games` | the tokens of one game |
//! | `layout` | what only the whole game tells: its head, its numbers, its columns |
//! | `assemble` | its draft |

mod assemble;
mod decode;
mod games;
mod layout;
mod prose;
mod rows;
mod text;
mod words;

pub(super) use decode::Decoder;
pub(super) use games::Games;
pub(super) use words::{Kind, is_dash, plain, words};
