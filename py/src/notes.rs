//! A record's comments, marks and variations. Python's `Record` has a game that anybody may change,
//! so its notes are kept here beside the moves that they were made for.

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
    /// Those of the `earlier` notes that belong to moves of this game.
    #[new]
    pub fn new(py: Python<'_>, game: &Game, earlier: Option<&Self>) -> PyResult<Self> {
        let mut record = deskovky::Record::new(game.snapshot(py)).or_raise()?;
        earlier.map_or(Ok(()), |earlier| record.copy_notes(&earlier.0)).or_raise()?;
        Ok(Self(record))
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

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((python::import(py, "deskovky._records", "_read_notes")?, (self.0.to_json(),)))
    }
}
