//! The solvers against known values, against each other and against the real generator.

mod delays;
mod endgames;
mod whole_game;

use alloc::sync::Arc;
use alloc::vec::Vec;
use std::env;
use std::path::Path;

use super::rulebook::{Rulebook, SYMMETRIES, Side};
use super::store::Store;
use super::verify::Quota;
use crate::tables::handle::Solved;
use crate::{Error, Tables, TablesOptions};

fn build(spec: &str, up_to: Option<u8>) -> Tables {
    Tables::build(spec, &TablesOptions { up_to, ..TablesOptions::default() }).unwrap()
}

/// For the tests that are too long to run unasked.
fn solved_whole(spec: &str) -> Tables {
    let folder = env::var_os("DESKOVKY_TABLES").expect("DESKOVKY_TABLES names a folder");
    let folder = Some(Path::new(&folder).join(spec));
    Tables::build(spec, &TablesOptions { folder, ..TablesOptions::default() }).unwrap()
}

fn store(tables: &Tables) -> &Store {
    tables.mill().unwrap()
}

fn store_mut(tables: &mut Tables) -> &mut Store {
    let Some(Solved::Mill(store)) = Arc::get_mut(&mut tables.0) else { unreachable!() };
    store
}

fn verify(tables: &Tables, in_full: u64, at_random: u64) -> Result<u64, Error> {
    store(tables).verify(Quota { in_full, at_random }, &TablesOptions::default(), &mut |_, _| {})
}

/// The sides that one row stands for.
fn images(book: &Rulebook, side: Side) -> u64 {
    let fixed: Vec<usize> = (0..SYMMETRIES).filter(|&it| book.mirror(it, side) == side).collect();
    (SYMMETRIES / fixed.len()) as u64
}
