//! `deskovky._native`: the core crate, for Python. No rule lives here.
#![allow(missing_debug_implementations, reason = "no Rust code depends on this crate")]
#![allow(unexpected_cfgs, reason = "`pymethods` names a system that older compilers do not know")]

mod arguments;
mod arrays;
mod bot;
mod codes;
mod errors;
mod game;
mod interrupt;
mod moves;
mod notes;
mod output_array;
mod puzzles;
mod python;
mod records;
mod referee;
mod review;
mod stepper;
mod tables;
mod values;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    codes::register(module)?;
    module.add_class::<bot::Bot>()?;
    module.add_class::<bot::Thinking>()?;
    module.add_class::<stepper::Stepper>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<interrupt::CancelToken>()?;
    module.add_class::<moves::Move>()?;
    module.add_class::<notes::Notes>()?;
    module.add_class::<puzzles::Puzzle>()?;
    module.add_class::<records::Records>()?;
    module.add_class::<referee::Referee>()?;
    module.add_class::<tables::Tables>()?;
    module.add_function(wrap_pyfunction!(puzzles::_puzzles, module)?)?;
    module.add_function(wrap_pyfunction!(puzzles::puzzle_sheet, module)?)?;
    module.add_function(wrap_pyfunction!(review::_hint, module)?)?;
    module.add_function(wrap_pyfunction!(review::_review, module)?)?;
    module.add_function(wrap_pyfunction!(tables::_cache_folder, module)?)?;
    module.add_function(wrap_pyfunction!(records::_parse_record, module)?)?;
    module.add_function(wrap_pyfunction!(records::_write_record, module)?)?;
    module.add_function(wrap_pyfunction!(referee::_parse_seat, module)?)?;
    module.add_function(wrap_pyfunction!(values::games, module)?)?;
    module.add_function(wrap_pyfunction!(values::languages, module)?)?;
    // The package's `__init__` alone says what is public.
    module.delattr("__all__")
}
