//! Tells the crate which kind of Python it is built for, as `cfg`s such as `Py_GIL_DISABLED`.

fn main() {
    pyo3_build_config::use_pyo3_cfgs();
}
