//! Makes include/deskovky.h, and checks that the committed one is the same.
//!
//! `UPDATE_HEADER=1 cargo test -p deskovky-ffi` rewrites it.

#![expect(non_camel_case_types, reason = "the types have the names that C sees")]

#[path = "../../src/code_sets.rs"]
#[expect(dead_code, reason = "only the library uses the types")]
mod code_sets;
mod render;

use std::path::Path;
use std::{env, fs};

/// The modules that export something, in the order in which a reader needs them.
const TOPICS: &[&str] = &[
    "version",
    "codes",
    "errors",
    "last_error",
    "catalogue",
    "game",
    "state",
    "squares",
    "move_values",
    "moves",
    "history",
    "concessions",
    "languages",
    "geometry",
    "events",
    "clients",
    "cancel",
    "explore",
    "tables",
    "bots",
    "analysis",
    "records",
    "notes",
    "reader",
    "referee",
    "requests",
    "review",
    "puzzles",
    "pictures",
    "learning",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn fresh() -> String {
    render::header(&root().join("src"), TOPICS)
}

#[test]
fn the_committed_header_is_fresh() {
    let (path, fresh) = (root().join("../include/deskovky.h"), fresh());
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(fresh.lines()),
        "include/deskovky.h is stale: run `UPDATE_HEADER=1 cargo test -p deskovky-ffi`"
    );
}

#[test]
fn every_function_states_ownership_and_threads() {
    let header = fresh();
    let is_function = |item: &&str| item.ends_with(");") && !item.contains("typedef");
    let functions: Vec<&str> = header.split("\n\n").filter(is_function).collect();
    assert!(functions.len() > 50);
    for function in functions {
        assert!(function.contains("Ownership: ") && function.contains("Threads: "), "{function}");
    }
}
