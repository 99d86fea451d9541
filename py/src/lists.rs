//! Lists of shared objects, which a program's hottest loop makes for every move.

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyList;

/// `[objects[index] for index in indexes]`.
#[inline(always)]
pub fn select<'py, T>(
    py: Python<'py>,
    objects: &[Py<T>],
    indexes: &[usize],
) -> PyResult<Bound<'py, PyList>> {
    // SAFETY: `py` shows that the thread is attached. Each slot of the new list is in range and is
    // given a reference of its own, before any Python code can see it.
    unsafe {
        let list = Bound::from_owned_ptr_or_err(py, ffi::PyList_New(indexes.len() as isize))?;
        for (slot, &index) in indexes.iter().enumerate() {
            let object = objects[index].as_ptr();
            add_reference(object);
            ffi::PyList_SetItem(list.as_ptr(), slot as isize, object);
        }
        Ok(list.cast_into_unchecked())
    }
}

/// `Py_INCREF` as the stable ABI of 3.10 defines it, which every later CPython honours. pyo3 calls
/// a function of the interpreter for it, which cost that loop 4%.
///
/// # Safety
///
/// The object must be alive, and the thread attached.
#[inline(always)]
unsafe fn add_reference(object: *mut ffi::PyObject) {
    // SAFETY: the caller promises a live object, and holds the GIL if the count needs one.
    unsafe {
        #[cfg(all(Py_LIMITED_API, not(any(Py_GIL_DISABLED, py_sys_config = "Py_REF_DEBUG"))))]
        {
            (*object).ob_refcnt += 1;
        }
        #[cfg(any(not(Py_LIMITED_API), Py_GIL_DISABLED, py_sys_config = "Py_REF_DEBUG"))]
        ffi::Py_INCREF(object);
    }
}
