//! Saved games. `Record` itself is a Python dataclass, which these functions fill and write.

use std::io::{self, BufReader, Read};
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyString};

use crate::arguments::Text;
use crate::errors::{self, OrRaise};
use crate::game::Game;
use crate::notes::Notes;
use crate::python;
use crate::values::Object;

/// A record as `str`, or as bytes in any encoding that the core reads.
pub struct Data {
    bytes: Vec<u8>,
    is_text: bool,
}

impl<'py> FromPyObject<'_, 'py> for Data {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            return Ok(Self { bytes: object.extract::<Text>()?.0.into_bytes(), is_text: true });
        }
        let Ok(buffer) =
            python::call(&python::import(object.py(), "builtins", "memoryview")?, (object,))
        else {
            let found = object.get_type().name()?;
            return Err(PyTypeError::new_err(format!(
                "expected a record as str or bytes, not {found}; read_records reads a file"
            )));
        };
        let bytes = python::call(&buffer.getattr("tobytes")?, ())?.extract::<&[u8]>()?.to_vec();
        Ok(Self { bytes, is_text: false })
    }
}

fn options<'a>(spec: &'a Option<Text>, encoding: &'a Option<Text>) -> deskovky::ReadOptions<'a> {
    let [spec, encoding] = [spec, encoding].map(|text| text.as_ref().map(|text| &*text.0));
    deskovky::ReadOptions { spec, encoding }
}

/// Reads one record without the GIL. The limits on a record keep that short.
pub fn parse(
    py: Python<'_>,
    data: Data,
    spec: Option<Text>,
    encoding: Option<Text>,
) -> PyResult<deskovky::Record> {
    let encoding = encoding.filter(|_| !data.is_text);
    let record = py.detach(|| deskovky::Record::parse_with(data.bytes, &options(&spec, &encoding)));
    python::check_signals(py)?;
    record.or_raise()
}

pub fn to_python(py: Python<'_>, record: deskovky::Record) -> Object<'_> {
    let tags = record.tags().into_py_dict(py)?;
    let declared_result = record.declared_result().map(str::to_owned);
    let fields = (Game::wrap(py, record.game().clone())?, tags, declared_result);
    let made = python::call(&python::import(py, "deskovky._records", "Record")?, fields)?;
    made.setattr("_notes", Notes(record))?;
    Ok(made)
}

#[pyfunction]
pub fn _parse_record(
    py: Python<'_>,
    data: Data,
    spec: Option<Text>,
    encoding: Option<Text>,
) -> Object<'_> {
    to_python(py, parse(py, data, spec, encoding)?)
}

/// A copy of a Python `Record`, or the record of a `Game`.
pub fn from_python(source: &Bound<'_, PyAny>) -> PyResult<deskovky::Record> {
    let py = source.py();
    if let Ok(game) = source.cast::<Game>() {
        return Ok(Notes::new(py, game.get(), None)?.0);
    }
    let class = python::import(py, "deskovky._records", "Record")?;
    if !source.get_type().is_subclass(&class)? {
        let found = source.get_type().name()?;
        return Err(PyTypeError::new_err(format!("expected a Game or a Record, not {found}")));
    }
    let notes = python::call(&source.getattr("_current")?, ())?;
    let tags = python::iterate(&python::call(&source.getattr("tags")?.getattr("items")?, ())?)?;
    let tags = tags.map(|tag| tag?.extract()).collect::<PyResult<_>>()?;
    let declared_result = source.getattr("declared_result")?.extract()?;
    completed(notes.cast::<Notes>()?.get().0.clone(), tags, declared_result)
}

/// A record with the fields that Python keeps beside it.
fn completed(
    mut record: deskovky::Record,
    tags: Vec<(Text, Text)>,
    declared_result: Option<Text>,
) -> PyResult<deskovky::Record> {
    for (name, value) in tags {
        if record.tag(&name.0).is_some() {
            return Err(errors::invalid(format!("two tags are named {}, in some case", name.0)));
        }
        record.set_tag(&name.0, &value.0).or_raise()?;
    }
    if let Some(result) = declared_result {
        record.set_declared_result(&result.0).or_raise()?;
    }
    Ok(record)
}

#[pyfunction]
pub fn _write_record(
    py: Python<'_>,
    game: &Game,
    tags: Vec<(Text, Text)>,
    declared_result: Option<Text>,
    notes: Option<&Notes>,
    json: bool,
) -> PyResult<String> {
    let record = completed(Notes::new(py, game, notes)?.0, tags, declared_result)?;
    record.require_known_game().or_raise()?;
    if json { record.to_json().or_raise() } else { Ok(record.to_string()) }
}

/// A Python function that gives up to so many bytes, as a reader. Each call takes the GIL, which
/// is the moment to look for Ctrl-C.
struct Source {
    read: Py<PyAny>,
    raised: Arc<Mutex<Option<PyErr>>>,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let filled = Python::try_attach(|py| {
            python::check_signals(py)?;
            let chunk = python::call(self.read.bind(py), (buffer.len(),))?;
            let chunk = chunk.extract::<&[u8]>()?;
            let too_much = || errors::invalid("the file's read gave more than was asked".into());
            buffer.get_mut(..chunk.len()).ok_or_else(too_much)?.copy_from_slice(chunk);
            Ok(chunk.len())
        });
        // There is no interpreter to attach to once it has begun to exit.
        filled.ok_or(io::ErrorKind::Other)?.map_err(|error| {
            *self.raised.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
            io::ErrorKind::Other.into()
        })
    }
}

/// Yields a `Record` or a `ParseError` for each game, and raises what the file raises.
#[pyclass(module = "deskovky._native", name = "_Records")]
pub struct Records {
    records: deskovky::Records<BufReader<Source>>,
    raised: Arc<Mutex<Option<PyErr>>>,
}

#[pymethods]
impl Records {
    #[new]
    fn new(read: Py<PyAny>, spec: Option<Text>, encoding: Option<Text>) -> PyResult<Self> {
        const CHUNK: usize = 1 << 16;
        let raised = Arc::default();
        let source = BufReader::with_capacity(CHUNK, Source { read, raised: Arc::clone(&raised) });
        let records = deskovky::read_records_with(source, &options(&spec, &encoding));
        Ok(Self { records: records.or_raise()?, raised })
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let next = py.detach(|| self.records.next());
        if let Some(error) = self.raised.lock().unwrap_or_else(PoisonError::into_inner).take() {
            return Err(error);
        }
        let item = next.map(|record| match record {
            Ok(record) => to_python(py, record),
            Err(error) => Ok(errors::exception(&error).into_value(py).into_bound(py).into_any()),
        });
        item.transpose()
    }
}
