//! A caller's arrays as slices to write in.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::errors;

pub type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// An array that no other loan overlaps, in any thread.
///
/// The `numpy` crate compares only arrays that have one base object, and two results of
/// `numpy.frombuffer` each have their own. So the addresses are compared here.
pub struct Loan<'py, T: Element> {
    array: PyReadwriteArrayDyn<'py, T>,
    addresses: Range<usize>,
}

fn lent() -> MutexGuard<'static, Vec<Range<usize>>> {
    static LENT: Mutex<Vec<Range<usize>>> = Mutex::new(Vec::new());
    LENT.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'py, T: Element> Loan<'py, T> {
    pub fn new(array: &Array<'py, T>) -> PyResult<Self> {
        let refuse =
            || errors::invalid("the arrays of out overlap, or another step is using them".into());
        let start = array.data().addr();
        let addresses = start..start + array.len() * size_of::<T>();
        let array = array.try_readwrite().map_err(|_| refuse())?;
        let mut lent = lent();
        if lent.iter().any(|other| other.start.max(start) < other.end.min(addresses.end)) {
            return Err(refuse());
        }
        lent.push(addresses.clone());
        Ok(Self { array, addresses })
    }

    /// Fails unless the array is contiguous, so the slice lies at the addresses that were compared.
    pub fn slice(&mut self) -> PyResult<&mut [T]> {
        Ok(self.array.as_slice_mut()?)
    }
}

impl<T: Element> Drop for Loan<'_, T> {
    fn drop(&mut self) {
        lent().retain(|other| *other != self.addresses);
    }
}
