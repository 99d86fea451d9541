//! How much memory is free, and taking some of it without an abort.

use alloc::vec::Vec;

use crate::error::Error;
use crate::language::TablesFault;

/// Linux promises memory that it does not have, and later kills the process. So it is asked first.
#[cfg(target_os = "linux")]
pub(super) fn free_memory() -> Option<u64> {
    super::linux_memory::free(&|path| std::fs::read_to_string(path).ok())
}

/// macOS grants any reservation. It makes room by compressing other programs' memory, so the bound
/// is all that the machine has.
#[cfg(target_os = "macos")]
pub(super) fn free_memory() -> Option<u64> {
    use sysctl::Sysctl;
    sysctl::Ctl::new("hw.memsize").and_then(|total| total.value_string()).ok()?.parse().ok()
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(super) fn free_memory() -> Option<u64> {
    None
}

pub(super) fn reserve<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut cells = Vec::new();
    cells.try_reserve_exact(len).map(|()| cells).map_err(|_| {
        let need = (len as u64).saturating_mul(size_of::<T>() as u64);
        TablesFault::Memory { need, free: None }.into()
    })
}

/// A large array of default values, or an error in place of an abort.
pub(super) fn allocate<T: Clone + Default>(len: usize) -> Result<Vec<T>, Error> {
    let mut cells = reserve(len)?;
    cells.resize(len, T::default());
    Ok(cells)
}
