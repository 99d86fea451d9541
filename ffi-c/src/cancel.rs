//! Watching and stopping a long call

use std::ffi::c_void;
use std::mem::MaybeUninit;

use deskovky::CancelToken;

use crate::boundary::{give, give_handle, guard, required};
use crate::errors::dsk_status;

/// A flag that stops long calls from another thread. Once set, it stays set.
pub struct dsk_cancel_token(CancelToken);

/// Is told the work done and the work in all, on the calling thread. It must return: it may neither
/// throw nor `longjmp`.
pub type dsk_progress_function =
    Option<unsafe extern "C" fn(context: *mut c_void, done: u64, total: u64)>;

/// # Safety
///
/// `progress` may be called with `context` for as long as the result lives.
pub(crate) unsafe fn reporter(
    progress: dsk_progress_function,
    context: *mut c_void,
) -> impl FnMut(u64, u64) {
    move |done, total| {
        if let Some(progress) = progress {
            // SAFETY: the caller vouches for the function and its context.
            unsafe { progress(context, done, total) }
        }
    }
}

/// The token for a long call. With none given, nothing can stop it.
pub(crate) fn token(cancel: Option<&dsk_cancel_token>) -> CancelToken {
    cancel.map(|cancel| cancel.0.clone()).unwrap_or_default()
}

/// Makes a token that is not cancelled.
///
/// Ownership: creates. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_cancel_token_new(
    out: Option<&mut MaybeUninit<*mut dsk_cancel_token>>,
) -> dsk_status {
    give_handle(out, || Ok(dsk_cancel_token(CancelToken::new())))
}

/// Asks every call that holds this token to stop.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_cancel_token_cancel(token: Option<&dsk_cancel_token>) -> dsk_status {
    guard(|| required(token, "token").map(|token| token.0.cancel()))
}

/// Whether the token has been cancelled.
///
/// Ownership: borrows. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_cancel_token_is_cancelled(
    token: Option<&dsk_cancel_token>,
    is_cancelled: Option<&mut MaybeUninit<bool>>,
) -> dsk_status {
    give(is_cancelled, || Ok(required(token, "token")?.0.is_cancelled()))
}

/// Frees a token, after the calls that hold it have returned.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_cancel_token_free(token: Option<Box<dsk_cancel_token>>) {
    drop(token);
}
