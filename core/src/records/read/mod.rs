//! Bytes to drafts. Each stage runs once, and none goes back to an earlier one.
//!
//! `text` decodes the lines, and `rows` splits each into `words` and cells. `classify` tells a row's
//! notes from its moves, and `games` cuts the rows into games. `layout` chooses the notation and the
//! columns for a whole game, and `assemble` makes its draft.
//!
//! The words that are left over are kept as notes. If a note names moves that could be the game's
//! next ones, the record is refused, unless the note is fenced off and has a word of prose.

mod assemble;
mod classify;
mod games;
mod layout;
mod rows;
mod text;
mod words;

pub(super) use games::Games;
