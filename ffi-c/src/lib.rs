//! deskovky: the rules of Mill, Sheepfold and Wild Kingdom, for C99 and later.
//!
//! ```c
//! dsk_game *game;
//! if (dsk_game_new("mill(men=9)", &game) != DSK_OK || dsk_game_play_text(game, "d2") != DSK_OK)
//!     fprintf(stderr, "%s\n", dsk_last_error());
//! dsk_game_free(game);
//! ```
//!
//! Errors. A call that can fail returns a `dsk_status`. When that is not `DSK_OK`, the call has
//! changed nothing, and `dsk_last_error` says why. No call exits or unwinds into the host, with
//! one exception: if memory runs out, the process aborts.
//!
//! Pointers. Outputs come last. A null pointer is an error unless the comment allows it. Any other
//! pointer must be valid, and an output must overlap no other argument. Text is UTF-8 and ends in
//! a NUL.
//!
//! Buffers. A list or a text comes back in a buffer of the caller's, with room for `capacity`
//! items. Its size goes to `count`, or for a text to `needed`, which counts the NUL and may be
//! null. A null buffer with capacity 0 asks for the size, and succeeds. A short buffer fails with
//! `DSK_ERROR_SHORT_BUFFER`, and only the size is set.
//!
//! Structs. One that starts with `size` holds options: zero it, set `size` to its `sizeof`, and
//! set what you need. Zero is every field's default, and a null pointer stands for all the
//! defaults. In the other structs, the `reserved` fields are zero.
//!
//! Ownership. Each function's comment uses one of these words:
//!
//! - borrows: the call keeps none of its arguments, and what it writes is the caller's.
//! - static: as borrows, and the pointers handed out live as long as the library. Never free them.
//! - creates: as borrows, and the caller must free the new handle. It is null after a failure.
//! - frees: the handle is gone. Null is ignored.
//!
//! Threads. A handle may move between threads. Each function's comment uses one of these words:
//!
//! - any: call it from any thread at any time.
//! - shared: many threads may make such calls on one handle at once.
//! - exclusive: no other call may use the handle meanwhile.
#![expect(non_camel_case_types, reason = "the types have the names that C sees")]

// The crate's comment, and that of each topic, go into include/deskovky.h. After a change, run
// `UPDATE_HEADER=1 cargo test -p deskovky-ffi`.

mod boundary;
mod code_sets;
mod inline;

// The topics, which tests/header/main.rs puts in order.
mod analysis;
mod bots;
mod cancel;
mod catalogue;
mod clients;
mod codes;
mod concessions;
mod errors;
mod events;
mod explore;
mod game;
mod geometry;
mod history;
mod languages;
mod last_error;
mod learning;
mod move_values;
mod moves;
mod notes;
mod pictures;
mod puzzles;
mod reader;
mod records;
mod referee;
mod requests;
mod review;
mod squares;
mod state;
mod tables;
mod version;
