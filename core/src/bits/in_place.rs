//! Returning a large value without copying it.
#![allow(unsafe_code)]

use core::mem::MaybeUninit;

/// A default value after `fill`, made where the caller keeps it.
///
/// The optimiser drops the copy of a returned value only if a single call has done all the writing,
/// and a caller's loop would make two calls of one. So neither function may be inlined. For a list
/// of moves, the copy takes as long as filling it.
#[inline(never)]
pub(crate) fn filled<T: Default>(fill: impl FnOnce(&mut T)) -> T {
    #[inline(never)]
    fn write<T: Default>(room: &mut MaybeUninit<T>, fill: impl FnOnce(&mut T)) {
        fill(room.write(T::default()));
    }
    let mut room = MaybeUninit::uninit();
    write(&mut room, fill);
    // SAFETY: `write` has put a value there.
    unsafe { room.assume_init() }
}
