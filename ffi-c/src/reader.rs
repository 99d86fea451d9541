//! Files of many games
//!
//! They are read one game at a time, in memory that does not grow with the file.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::{io, ptr};

use deskovky::{Records, read_records_with};

use crate::boundary::{give_handle, give_optional_handle, required};
use crate::errors::dsk_status;
use crate::records::{dsk_record, read_options};

/// Puts up to `capacity` bytes into `buffer`. Returns how many, 0 at the end, or -1 on a failure.
/// It must return: it may neither throw nor `longjmp`.
pub type dsk_read_function = Option<
    unsafe extern "C" fn(context: *mut c_void, buffer: *mut c_void, capacity: usize) -> isize,
>;

/// The games of a file.
pub struct dsk_records(Records<Source>);

struct Source {
    read: unsafe extern "C" fn(*mut c_void, *mut c_void, usize) -> isize,
    context: *mut c_void,
}

impl io::Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the caller of `dsk_read_records` vouches for the function and its context.
        let result = unsafe { (self.read)(self.context, buffer.as_mut_ptr().cast(), buffer.len()) };
        let count = usize::try_from(result).ok().filter(|&count| count <= buffer.len());
        count.ok_or_else(|| io::Error::other(format!("the read function returned {result}")))
    }
}

/// Starts to read the games that `read` supplies. It is given `context`, and is called only inside
/// this call and `dsk_records_next`. `spec` may be null.
///
/// Ownership: creates, and keeps `read` and `context` until the handle is freed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_read_records(
    read: dsk_read_function,
    context: *mut c_void,
    spec: *const c_char,
    out: Option<&mut MaybeUninit<*mut dsk_records>>,
) -> dsk_status {
    // SAFETY: the caller's promise is the same.
    unsafe { dsk_read_records_with(read, context, spec, ptr::null(), out) }
}

/// The same for a file in an encoding such as "windows-1250". Null means UTF-8.
///
/// Ownership: creates, and keeps `read` and `context` until the handle is freed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsk_read_records_with(
    read: dsk_read_function,
    context: *mut c_void,
    spec: *const c_char,
    encoding: *const c_char,
    out: Option<&mut MaybeUninit<*mut dsk_records>>,
) -> dsk_status {
    give_handle(out, || {
        let source = Source { read: required(read, "read")?, context };
        // SAFETY: the caller vouches for the texts.
        Ok(dsk_records(read_records_with(source, &unsafe { read_options(spec, encoding) }?)?))
    })
}

/// Loads the next game. At the end of the file it succeeds, and gives null.
///
/// A bad game fails with `DSK_ERROR_PARSE` and is skipped, so the next call gives the one after it.
/// After `DSK_ERROR_IO` the file has ended.
///
/// Ownership: creates. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_records_next(
    records: Option<&mut dsk_records>,
    out: Option<&mut MaybeUninit<*mut dsk_record>>,
) -> dsk_status {
    give_optional_handle(out, || {
        Ok(required(records, "records")?.0.next().transpose()?.map(dsk_record))
    })
}

/// Frees a reader. The records that it gave stay valid.
///
/// Ownership: frees. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn dsk_records_free(records: Option<Box<dsk_records>>) {
    drop(records);
}
