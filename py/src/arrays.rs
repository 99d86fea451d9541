//! numpy arrays. Every way in goes through [`require_numpy`].

use deskovky::Symmetry;
use numpy::{Element, IntoPyArray, PyArrayMethods};
use pyo3::prelude::*;

use crate::python;
use crate::values::{Object, make};

/// Raises a helpful `ImportError`, where the `numpy` crate would panic.
pub fn require_numpy(py: Python<'_>) -> PyResult<()> {
    python::call(&python::import(py, "deskovky._extras", "require")?, ("numpy", "numpy")).map(drop)
}

pub fn array<T: Element>(py: Python<'_>, values: Vec<T>) -> Object<'_> {
    require_numpy(py)?;
    Ok(values.into_pyarray(py).into_any())
}

pub fn indexes(py: Python<'_>, values: Vec<usize>) -> Object<'_> {
    array(py, signed(values))
}

fn signed(values: Vec<usize>) -> Vec<i64> {
    values.into_iter().map(|index| index as i64).collect()
}

pub fn shaped<T: Element>(py: Python<'_>, values: Vec<T>, shape: [usize; 3]) -> Object<'_> {
    require_numpy(py)?;
    Ok(values.into_pyarray(py).reshape(shape)?.into_any())
}

pub fn symmetry(py: Python<'_>, symmetry: Symmetry, shape: [usize; 3]) -> Object<'_> {
    let planes = shaped(py, signed(symmetry.planes), shape)?;
    let (observation, actions) = (symmetry.observation, symmetry.actions);
    make(py, "Symmetry", (indexes(py, observation)?, indexes(py, actions)?, planes))
}
