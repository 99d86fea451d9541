//! How much memory is free, and taking some of it without an abort.

use alloc::vec::Vec;

use crate::error::Error;
use crate::language::TablesFault;

/// Linux promises memory that it does not have, and later kills the process. So it is asked first.
#[cfg(target_os = "linux")]
pub(super) fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let in_container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(in_container.unwrap_or(u64::MAX))).filter(|&free| free > 0)
}

#[cfg(not(target_os = "linux"))]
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
