//! Versions
//!
//! A program runs with any library that has the ABI version of its header and is no older. For a
//! library with another ABI version, compile the program again.

use std::ffi::c_char;

/// The ABI version of this header. Within one, things are only ever added.
pub const DSK_ABI_VERSION: u32 = 2;

/// The ABI version of the library, to compare with `DSK_ABI_VERSION`.
///
/// Ownership: borrows. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_abi_version() -> u32 {
    DSK_ABI_VERSION
}

/// The release of the library, as "major.minor.patch".
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
