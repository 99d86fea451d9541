//! A record's comments, marks and variations. Python's `Record` has a game that anybody may change,
//! so its notes are kept here beside the moves that they were made for, and so is what it
//! remembers of its seed and of a guess.

use std::mem;

use pyo3::prelude::*;

use crate::arguments::{Integer, Text};
use crate::errors::OrRaise;
use crate::game::Game;
use crate::{python, records};

/// Notes that never change: each edit gives new ones, so copies of a `Record` share nothing.
#[pyclass(frozen, module = "deskovky._native", name = "_Notes")]
pub struct Notes(pub deskovky::Record);

fn checked(number: Integer) -> PyResult<usize> {
    number.within("number", 0..=usize::MAX)
}

impl Notes {
    fn edited(
        &self,
        number: Integer,
        edit: impl FnOnce(&mut deskovky::Record, usize) -> Result<(), deskovky::Error>,
    ) -> PyResult<Self> {
        let mut record = self.0.clone();
        edit(&mut record, checked(number)?).or_raise()?;
        Ok(Self(record))
    }
}

#[pymethods]
impl Notes {
    /// Those of the `earlier` notes that belong to moves of this game, with their origin.
    #[new]
    pub fn new(py: Python<'_>, game: &Game, earlier: Option<&Self>) -> PyResult<Self> {
        let mut record = deskovky::Record::new(game.snapshot(py)).or_raise()?;
        earlier.map_or(Ok(()), |earlier| record.follow(&earlier.0)).or_raise()?;
        Ok(Self(record))
    }

    fn has_seed(&self) -> bool {
        self.0.has_seed()
    }

    fn candidates(&self) -> Vec<String> {
        self.0.candidates().into()
    }

    fn annotated(&self) -> Vec<usize> {
        self.0.annotated().collect()
    }

    fn comments(&self, number: Integer) -> PyResult<Vec<String>> {
        Ok(self.0.comments(checked(number)?).into())
    }

    fn marks(&self, number: Integer) -> PyResult<Vec<String>> {
        Ok(self.0.marks(checked(number)?).into())
    }

    fn variations<'py>(
        &self,
        py: Python<'py>,
        number: Integer,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.0.variations(checked(number)?).map(|line| records::to_python(py, line)).collect()
    }

    fn evaluation_svg(&self) -> String {
        self.0.evaluation_svg()
    }

    fn with_comment(&self, number: Integer, text: Text) -> PyResult<Self> {
        self.edited(number, |record, number| record.add_comment(number, &text.0))
    }

    fn with_mark(&self, number: Integer, mark: Text) -> PyResult<Self> {
        self.edited(number, |record, number| record.add_mark(number, &mark.0))
    }

    fn with_variation(&self, number: Integer, line: &Self) -> PyResult<Self> {
        self.edited(number, |record, number| record.add_variation(number, &line.0))
    }

    fn without(&self, number: Integer) -> PyResult<Self> {
        self.edited(number, |record, number| {
            record.remove_notes(number);
            Ok(())
        })
    }

    fn with_notes_of(&self, other: &Self) -> PyResult<Self> {
        let mut record = self.0.clone();
        record.copy_notes(&other.0).or_raise()?;
        Ok(Self(record))
    }

    fn with_seed(&self, is_written: bool) -> Self {
        let mut record = self.0.clone();
        record.origin_mut().with_seed = Some(is_written);
        Self(record)
    }

    fn with_origin(&self, origin: PickledOrigin) -> Self {
        let (with_seed, read_seed, candidates, line) = origin;
        let mut record = self.0.clone();
        *record.origin_mut() = deskovky::Origin { with_seed, read_seed, candidates, line };
        Self(record)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (String, PickledOrigin))> {
        let mut record = self.0.clone();
        let deskovky::Origin { with_seed, read_seed, candidates, line } =
            mem::take(record.origin_mut());
        let state = (record.to_json().or_raise()?, (with_seed, read_seed, candidates, line));
        Ok((python::import(py, "deskovky._records", "_read_notes")?, state))
    }
}

type PickledOrigin = (Option<bool>, Option<u64>, Vec<String>, usize);
