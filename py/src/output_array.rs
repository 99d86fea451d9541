//! A caller's arrays as slices to write in.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::errors;

pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// An array that no other output array overlaps, in any thread.
///
/// The `numpy` crate compares only arrays that have one base object, and two results of
/// `numpy.frombuffer` each have their own. So the addresses are compared here.
pub struct OutputArray<'py, T: Element> {
    array: PyReadwriteArrayDyn<'py, T>,
    addresses: Range<usize>,
}

fn in_use() -> MutexGuard<'static, Vec<Range<usize>>> {
    static IN_USE: Mutex<Vec<Range<usize>>> = Mutex::new(Vec::new());
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'py, T: Element> OutputArray<'py, T> {
    pub fn new(array: &Array<'py, T>) -> PyResult<Self> {
        let refuse =
            || errors::invalid("the arrays of out overlap, or another step is using them".into());
        let start = array.data().addr();
        let addresses = start..start + array.len() * size_of::<T>();
        let array = array.try_readwrite().map_err(|_| refuse())?;
        let mut in_use = in_use();
        if in_use.iter().any(|other| other.start.max(start) < other.end.min(addresses.end)) {
            return Err(refuse());
        }
        in_use.push(addresses.clone());
        Ok(Self { array, addresses })
    }

    /// Fails unless the array is contiguous, so the slice lies at the addresses that were compared.
    pub fn slice(&mut self) -> PyResult<&mut [T]> {
        Ok(self.array.as_slice_mut()?)
    }
}

impl<T: Element> Drop for OutputArray<'_, T> {
    fn drop(&mut self) {
        in_use().retain(|other| *other != self.addresses);
    }
}
