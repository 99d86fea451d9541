//! Every way in which this crate runs Python code. `clippy.toml` forbids the others.
//!
//! Python code can lose the GIL at any moment. If the interpreter exits meanwhile, CPython before
//! 3.14 ends a daemon thread with `pthread_exit`, which unwinds its stack. In Rust frames that
//! would release objects without the GIL, and then abort the process. So these calls stop the
//! unwinding at the first Rust frame and leave the thread asleep, as 3.14 itself does.

use std::{hint, iter, mem, thread};

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use pyo3::{BoundObject, ffi};

use crate::values::Object;

struct SleepIfUnwound;

impl Drop for SleepIfUnwound {
    fn drop(&mut self) {
        loop {
            thread::park();
        }
    }
}

/// Calls a function of CPython that takes objects.
macro_rules! enter {
    (@pointer $object:ident) => { *mut ffi::PyObject };
    ($function:ident($($object:ident),*) -> $result:ty) => {{
        type Declared = unsafe extern "C" fn($(enter!(@pointer $object)),*) -> $result;
        type Unwinding = unsafe extern "C-unwind" fn($(enter!(@pointer $object)),*) -> $result;
        // pyo3 declares that the function never unwinds. An optimizer that saw which function
        // this is would believe it, and remove the guard.
        let function = hint::black_box(mem::transmute::<Declared, Unwinding>(ffi::$function));
        let guard = SleepIfUnwound;
        let result = function($($object.as_ptr()),*);
        mem::forget(guard);
        result
    }};
}

/// Likewise, for a function that gives a new reference or raises.
macro_rules! object {
    ($function:ident($first:ident $(, $other:ident)*)) => {
        // SAFETY: a `Bound` is a live object, and shows that the thread is attached.
        unsafe {
            let result = enter!($function($first $(, $other)*) -> *mut ffi::PyObject);
            Bound::from_owned_ptr_or_err($first.py(), result)
        }
    };
}

/// `function(*arguments)`.
pub fn call<'py>(
    function: &Bound<'py, PyAny>,
    arguments: impl IntoPyObject<'py, Target = PyTuple>,
) -> Object<'py> {
    let arguments = arguments.into_pyobject(function.py()).map_err(Into::into)?.into_bound();
    object!(PyObject_CallObject(function, arguments))
}

/// `from module import name`.
pub fn import<'py>(py: Python<'py>, module: &str, name: &str) -> Object<'py> {
    let module = PyString::new(py, module);
    object!(PyImport_Import(module))?.getattr(name)
}

/// `str(object)`.
pub fn str<'py>(object: &Bound<'py, PyAny>) -> Object<'py> {
    object!(PyObject_Str(object))
}

/// `operator.index(object)`.
pub fn index<'py>(object: &Bound<'py, PyAny>) -> Object<'py> {
    object!(PyNumber_Index(object))
}

/// Any real number as a float.
pub fn float(object: &Bound<'_, PyAny>) -> PyResult<f64> {
    // SAFETY: a `Bound` is a live object, and shows that the thread is attached.
    let value = unsafe { enter!(PyFloat_AsDouble(object) -> f64) };
    PyErr::take(object.py()).map_or(Ok(value), Err)
}

/// `iter(object)`.
pub fn iterate<'py>(
    object: &Bound<'py, PyAny>,
) -> PyResult<impl Iterator<Item = Object<'py>> + use<'py>> {
    let (py, iterator) = (object.py(), object!(PyObject_GetIter(object))?);
    Ok(iter::from_fn(move || {
        // SAFETY: the iterator is a live one, which gives a new reference or else null.
        let item = unsafe {
            Bound::from_owned_ptr_or_opt(py, enter!(PyIter_Next(iterator) -> *mut ffi::PyObject))
        };
        item.map(Ok).or_else(|| PyErr::take(py).map(Err))
    }))
}

/// Runs the handlers of the signals that have come, such as Ctrl-C.
pub fn check_signals(py: Python<'_>) -> PyResult<()> {
    // SAFETY: `py` shows that the thread is attached.
    let status = unsafe { enter!(PyErr_CheckSignals() -> std::ffi::c_int) };
    if status == 0 { Ok(()) } else { Err(PyErr::fetch(py)) }
}
