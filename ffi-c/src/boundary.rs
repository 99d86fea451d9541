//! The conventions of the C boundary, each written once: panics, null pointers, text and buffers.

use std::alloc::Layout;
use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use deskovky::Language;

use crate::errors::{DSK_OK, Failure, dsk_status};
use crate::inline::c_string;

pub type Fallible<T> = Result<T, Failure>;

/// Runs the body of a call, and turns its failure or panic into a status and the last error.
#[inline(always)]
pub fn guard(body: impl FnOnce() -> Fallible<()>) -> dsk_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => DSK_OK,
        Ok(Err(failure)) => failure.report(),
        Err(panic) => Failure::panic(&*panic).report(),
    }
}

/// Runs a call that has one output, which is checked before any work is done.
#[inline(always)]
pub fn give<T>(out: Option<&mut MaybeUninit<T>>, body: impl FnOnce() -> Fallible<T>) -> dsk_status {
    guard(|| {
        required(out, "the output")?.write(body()?);
        Ok(())
    })
}

/// Runs a call whose output the caller may decline.
pub fn offer<T>(
    out: Option<&mut MaybeUninit<T>>,
    body: impl FnOnce() -> Fallible<T>,
) -> dsk_status {
    give(Some(out.unwrap_or(&mut MaybeUninit::uninit())), body)
}

/// Runs a call that creates a handle.
pub fn give_handle<T>(
    out: Option<&mut MaybeUninit<*mut T>>,
    body: impl FnOnce() -> Fallible<T>,
) -> dsk_status {
    give_optional_handle(out, || body().map(Some))
}

/// Runs a call that creates a handle, or succeeds with null.
pub fn give_optional_handle<T>(
    mut out: Option<&mut MaybeUninit<*mut T>>,
    body: impl FnOnce() -> Fallible<Option<T>>,
) -> dsk_status {
    if let Some(out) = &mut out {
        out.write(ptr::null_mut());
    }
    give(out, || Ok(body()?.map_or(ptr::null_mut(), |made| Box::into_raw(Box::new(made)))))
}

/// Runs a call that fills a list.
///
/// # Safety
///
/// As for [`fill`].
pub unsafe fn give_list<T, List: IntoIterator<Item = T, IntoIter: ExactSizeIterator>>(
    buffer: *mut T,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    body: impl FnOnce() -> Fallible<List>,
) -> dsk_status {
    // SAFETY: the caller's promise is the same.
    guard(|| unsafe { fill(buffer, capacity, count, body()?.into_iter()) })
}

/// Runs a call that fills a text.
///
/// # Safety
///
/// As for [`fill`].
pub unsafe fn give_text(
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    body: impl FnOnce() -> Fallible<String>,
) -> dsk_status {
    guard(|| {
        let text = c_string(&body()?);
        let mut ignored = MaybeUninit::uninit();
        // With neither a buffer nor a size, the call could tell nothing.
        let needed = needed.or((!buffer.is_null()).then_some(&mut ignored));
        let bytes = text.as_bytes_with_nul().iter().copied();
        // SAFETY: the caller's promise is the same.
        unsafe { fill(buffer.cast(), capacity, needed, bytes) }
    })
}

/// Tells the number of items, and writes them if there is a buffer and they all fit.
///
/// # Safety
///
/// `buffer` is null, or has room for `capacity` items.
#[inline(always)]
pub unsafe fn fill<T>(
    buffer: *mut T,
    capacity: usize,
    size: Option<&mut MaybeUninit<usize>>,
    items: impl ExactSizeIterator<Item = T>,
) -> Fallible<()> {
    if buffer.is_null() && capacity != 0 {
        return Err(Failure::null("a buffer whose capacity is not 0"));
    }
    let size = *required(size, "the output for the size")?.write(items.len());
    if buffer.is_null() {
        return Ok(());
    }
    if capacity < size {
        return Err(Failure::short_buffer(capacity, size));
    }
    for (index, item) in (0..size).zip(items) {
        // SAFETY: `index < size <= capacity`.
        unsafe { buffer.add(index).write(item) };
    }
    Ok(())
}

#[inline(always)]
pub fn required<T>(pointer: Option<T>, name: &str) -> Fallible<T> {
    pointer.ok_or_else(|| Failure::null(name))
}

/// # Safety
///
/// `text` is null, or ends in a NUL and outlives the result.
pub unsafe fn optional_text<'a>(text: *const c_char, name: &str) -> Fallible<Option<&'a str>> {
    // SAFETY: the pointer is not null, and the caller vouches for the rest.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) });
    text.map(CStr::to_str).transpose().map_err(|error| Failure::not_utf8(name, error))
}

/// # Safety
///
/// As for [`optional_text`].
pub unsafe fn required_text<'a>(text: *const c_char, name: &str) -> Fallible<&'a str> {
    // SAFETY: the caller's promise is the same.
    required(unsafe { optional_text(text, name) }?, name)
}

/// A list of the caller's, which may be null if it is empty.
///
/// # Safety
///
/// `items` is null, or has `count` items that outlive the result.
pub unsafe fn given_list<'a, T>(items: *const T, count: usize, name: &str) -> Fallible<&'a [T]> {
    if count == 0 {
        Ok(&[])
    } else if items.is_null() {
        Err(Failure::null(name))
    } else if Layout::array::<T>(count).is_err() {
        // Most likely a negative number, such as that of a failed `ftell`.
        Err(Failure::invalid(format_args!("{name} cannot have the size {count}")))
    } else {
        // SAFETY: the pointer is not null, the size is possible, and the caller vouches for it.
        Ok(unsafe { std::slice::from_raw_parts(items, count) })
    }
}

/// The item at an index that came from C.
pub fn nth<T>(
    mut items: impl ExactSizeIterator<Item = T>,
    index: usize,
    name: &str,
) -> Fallible<T> {
    let count = items.len();
    let missing = || format!("there is no {name} {index}: the index must be below {count}");
    items.nth(index).ok_or_else(|| Failure::invalid(missing()))
}

/// A boolean that came in as an integer.
pub fn flag(value: u32, name: &str) -> Fallible<bool> {
    match value {
        0 | 1 => Ok(value == 1),
        _ => Err(Failure::invalid(format_args!("{name} must be 0 or 1, not {value}"))),
    }
}

/// Reads an options struct. Null stands for the defaults.
///
/// # Safety
///
/// `T` starts with a `usize` and may be all zeros. `options` is null, or has as many bytes as that
/// first field says.
pub unsafe fn read_options<T>(options: *const T, name: &str) -> Fallible<T> {
    if options.is_null() {
        // SAFETY: the caller promises that zeros are a `T`.
        return Ok(unsafe { std::mem::zeroed() });
    }
    // SAFETY: the struct starts with its size.
    let (size, known) = (unsafe { options.cast::<usize>().read() }, size_of::<T>());
    if size != known {
        let message = format!("{name}.size must be sizeof({name}), which is {known}, not {size}");
        return Err(Failure::invalid(message));
    }
    // SAFETY: the caller's struct has all of these bytes.
    Ok(unsafe { options.read() })
}

/// # Safety
///
/// `tag` is null, or ends in a NUL.
pub unsafe fn required_language(tag: *const c_char) -> Fallible<Language> {
    // SAFETY: the caller's promise is the same.
    Ok(unsafe { required_text(tag, "language") }?.parse()?)
}
